// What only the static site does. `SITE` is its folder, and the argument names the browser.

import assert from 'node:assert/strict';
import { serve } from '../browser/server.js';
import { MAIN_PATH, runVisits, visitSite } from '../browser/support.js';

const MOST_BYTES = 1_500_000;

visitSite('the first move takes at most 1.5 MB, and the reply one network', async (you, site) => {
  // Else the copy for offline use would start, on a slow machine before the count is taken.
  await you.page.addInitScript(() =>
    Object.defineProperty(navigator.connection, 'saveData', { value: true }),
  );
  const large = () => [...site.sent.keys()].filter((path) => /^engine\/.*\//.test(path));
  await you.start({ variant: 'nuclear' });
  await you.seeMovesOffered();
  const bytes = site.bytes();
  assert(bytes <= MOST_BYTES, `${bytes} bytes`);
  assert.deepEqual(large(), []);
  await you.press('Keep the array');
  await you.page.locator('[data-ply="2"]').waitFor();
  assert(large().includes('engine/networks/nuclear.nnue'));
  assert.equal(large().filter((path) => path.endsWith('.nnue')).length, 1);
  console.log(`${bytes} bytes before the first move`);
});

visitSite(
  'after the first visit, all works offline',
  async (you, site) => {
    await you.arrive();
    await you.page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();

    await you.reload();
    await you.menu('New game');
    await you.page.check('[name=variant][value=dynamo]');
    await you.submit();
    await you.gesture('b1/d2f3');
    await you.seePly(2);
    await you.press('Review');
    await you.page.locator('.review progress').waitFor({ state: 'hidden' });
    await you.page.locator('.graph').waitFor();
    await you.menu('Learn');
    await you.see('Show me');
    await you.menu('Puzzles');
    await you.see('Puzzle 1');

    const friend = await you.inNewTab();
    await friend.follow({ variant: 'normal', fen: 'k7/8/2K5/8/8/8/8/7R w - - 0 1' });
    await friend.press('Analysis');
    await friend.page.locator('#bar', { hasText: '+#2' }).waitFor();
    await friend.open('[Variant "nuclear"]\n\n0. EG AD');
    await friend.see('Step through the proof');
  },
  { ...MAIN_PATH, allowed: /net::ERR_/ },
);

visitSite('a search leaves the page free, and its worker ends when it is stopped', async (you) => {
  await you.follow({ variant: 'normal', fen: '4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1' });
  await you.press('Analysis');
  await you.see(/^Depth \d\d/);
  await you.play('e2e4');
  await you.see(/^Depth \d\d/);
  const ended = Promise.race(you.page.workers().map((it) => it.waitForEvent('close')));
  await you.press('Analysis');
  await ended;
  await you.play('e7e5');
});

visitSite(
  'a network that cannot be had is waited for, and never done without',
  async (you, site) => {
    site.changes.set('engine/networks/dynamo.nnue', null);
    await you.start({ variant: 'dynamo', colour: 'black' });
    await you.see('cannot be downloaded now');
    assert.deepEqual(await you.moves(), []);
    site.changes.clear();
    await you.seePly(1);
    assert(await you.page.isHidden('#offline'));
  },
  { allowed: /404|fetching the script/ },
);

visitSite(
  'another game does not wait for that network',
  async (you, site) => {
    site.changes.set('engine/networks/dynamo.nnue', null);
    await you.start({ variant: 'dynamo', colour: 'black' });
    await you.see('cannot be downloaded now');
    await you.menu('New game');
    await you.page.check('[name=variant][value=normal]');
    await you.submit();
    await you.seePly(1);
    await you.page.waitForTimeout(2000);
    assert(await you.page.isHidden('#offline'));
  },
  { allowed: /404|fetching the script/ },
);

visitSite('a new version takes over once its tabs are closed', async (you, site) => {
  await you.arrive();
  await you.page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const [path, from, to] of [
    ['offline.js', /VERSION = '\d+'/, "VERSION = '2'"],
    ['index.html', '<title>', '<title>New '],
  ]) {
    site.changes.set(path, String(site.sent.get(path)).replace(from, to));
  }
  await you.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((wake) => setTimeout(wake, 50));
  });
  await you.reload();
  assert.equal(await you.page.title(), 'Turbine');
  const activated = you.page
    .context()
    .serviceWorkers()
    .at(-1)
    .evaluate(async () => {
      while (self.serviceWorker.state !== 'activated')
        await new Promise((wake) => setTimeout(wake, 50));
    });
  await you.page.goto('about:blank');
  await activated;
  await you.arrive();
  assert.equal(await you.page.title(), 'New Turbine');
  assert.equal((await you.page.evaluate(() => caches.keys())).length, 1);
});

visitSite(
  'a page of another origin may ask a server that allows it',
  async (you, site) => {
    await you.page.goto(`${site.url}logo.svg`);
    const ask = async (url) => {
      const headers = { 'Content-Type': 'application/json' };
      const request = { method: 'POST', headers, body: '{"variant": "normal"}' };
      return (await (await fetch(`${url}api/game`, request)).json()).legal.length;
    };
    const [open, closed] = [
      await serve(0, '--allow-origin', new URL(site.url).origin),
      await serve(),
    ];
    try {
      assert.equal(await you.page.evaluate(ask, open.url), 20);
      await assert.rejects(you.page.evaluate(ask, closed.url), /Failed to fetch/);
    } finally {
      await Promise.all([open.stop(), closed.stop()]);
    }
  },
  { allowed: /CORS|net::ERR_FAILED/ },
);

runVisits();
