// A server and a browser for the tests, each of which fails on any error in the console.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { Visitor } from './visitor.js';

export async function serve(port = 0) {
  const flags = ['serve', '--no-open', '--port', String(port)];
  const child = spawn(process.env.TURBINE, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const [line] = await once(child.stdout, 'data');
  process.on('exit', () => child.kill());
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url: String(line).match(/http\S+/)[0], stop };
}

const folders = process.env.PATH.split(delimiter);
const executablePath = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
assert(executablePath, 'chromium is not on the PATH');
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
const server = await serve();
after(() => Promise.all([browser.close(), server.stop()]));

/** A test by a first-time visitor. `options` are for the browser's context. */
export function visit(name, body, { allowed = /$^/, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: 'en', reducedMotion: 'reduce', ...options });
    const faults = [];
    context.on('console', (it) => it.type() === 'error' && faults.push(it.text()));
    context.on('weberror', (it) => faults.push(it.error().stack));
    context.on(
      'request',
      (it) => /^(http:\/\/127\.0\.0\.1:|data:)/.test(it.url()) || faults.push(it.url()),
    );
    try {
      await body(new Visitor(await context.newPage(), server.url));
    } finally {
      await context.close();
      assert.deepEqual(
        faults.filter((fault) => !allowed.test(fault)),
        [],
      );
    }
  });
}
