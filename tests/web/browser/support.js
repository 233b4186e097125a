// A server and a browser for the tests, each of which fails on any error in the console. If `SITE`
// names a folder that wasm/build has written, they visit that.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, describe, test } from 'node:test';
import { chromium, firefox } from 'playwright-core';
import { host } from '../site/host.js';
import { serve } from './server.js';
import { Visitor } from './visitor.js';

// playwright-core is pinned, since 1.66 sends a command that Firefox ESR 153 does not know.
const program = process.argv[2] ?? 'chromium';
const isFirefox = program.startsWith('firefox');
const folders = process.env.PATH.split(delimiter);
const executablePath = folders.map((folder) => join(folder, program)).find(existsSync);
assert(executablePath, `${program} is not on the PATH`);
const browser = await (isFirefox
  ? firefox.launch({
      executablePath,
      channel: 'moz-firefox',
      firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
    })
  : chromium.launch({ executablePath, args: ['--disable-gpu'] }));
// Firefox cannot be told by context, and has a preference above.
const reducedMotion = isFirefox ? null : 'reduce';
const { SITE } = process.env;
const server = await (SITE ? host(SITE) : serve());
after(() => Promise.all([browser.close(), server.stop()]));

const visits = [];

/** Two at a time, since each mostly waits for a frame or an answer. In Firefox, windows would take
 * the focus from each other. */
export const runVisits = () =>
  describe(program, { concurrency: isFirefox ? 1 : 2 }, () => {
    for (const [name, run] of visits) test(name, run);
  });

/** A test by a first-time visitor. Firefox runs only the main paths, and the other `options` are
 * for the browser's context. */
export function visit(name, body, { allowed = /$^/, isMainPath = false, ...options } = {}) {
  if (isFirefox && !isMainPath) return;
  const run = async () => {
    const context = await browser.newContext({ locale: 'en', reducedMotion, ...options });
    const faults = [];
    // A browser asks for that icon by itself, where a test opens a picture to reach the storage.
    const isFault = (it) => it.type() === 'error' && !it.location().url.endsWith('/favicon.ico');
    context.on('console', (it) => isFault(it) && faults.push(it.text()));
    context.on('weberror', (it) => faults.push(it.error().stack));
    context.on(
      'request',
      (it) => /^(http:\/\/127\.0\.0\.1:|data:)/.test(it.url()) || faults.push(it.url()),
    );
    try {
      await body(new Visitor(await context.newPage(), server.url));
    } finally {
      await context.close();
    }
    assert.deepEqual(
      faults.filter((fault) => !allowed.test(fault)),
      [],
    );
  };
  visits.push([name, run]);
}

/** Such a test with a server of its own, which it can stop and start again. */
export function visitFickleServer(name, body, options) {
  const run = async (you) => {
    let own = await serve();
    you.url = own.url;
    const start = async () => (own = await serve(new URL(own.url).port));
    try {
      await body(you, { stop: () => own.stop(), start });
    } finally {
      await own.stop();
    }
  };
  visit(name, run, { allowed: /net::ERR_/, ...options });
}

/** Such a test with a static host of its own. */
export function visitSite(name, body, options) {
  const run = async (you) => {
    const site = await host(SITE);
    you.url = site.url;
    await body(you, site).finally(site.stop);
  };
  visit(name, run, options);
}

export const MAIN_PATH = { isMainPath: true };

/** A phone of this size. */
export const phone = (width, height) => ({
  hasTouch: true,
  isMobile: true,
  viewport: { width, height },
});
