// The game lives in the browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { serve, visit } from './support.js';

visit('a reload in mid-game loses nothing, and tabs keep their own games', async (you) => {
  await you.start({ variant: 'dynamo', opponent: 'friend', clock: '30+0' });
  await you.play('b1/d2f3 b8c6 g1f3/f3e5');
  const men = await you.men();

  const other = await you.inNewTab();
  await other.arrive();
  await other.seePly(3);
  await other.play('a7a6');

  await you.page.reload();
  await you.seePly(3);
  assert.equal(await you.men(), men);
  await you.page.locator('#far .clock.running', { hasText: /^2\d:/ }).waitFor();
  await you.play('c6b4');
  assert.equal((await other.moves()).at(-1), 'a6');
});

visit('a game that the first release has stored goes on', async (you) => {
  const stored = readFileSync(new URL('../../formats/1/browser.json', import.meta.url), 'utf8');
  await you.page.addInitScript(`localStorage.setItem('match', ${JSON.stringify(stored)})`);
  await you.arrive();
  await you.seePly(3);
  await you.play('c6b4');
});

visit(
  'a move waits for a server that is restarted',
  async (you) => {
    let server = await serve();
    try {
      you.url = server.url;
      await you.start({ variant: 'normal', level: 0 });
      await server.stop();
      await you.gesture('e2e4');
      await you.see('The server is not answering');
      server = await serve(new URL(server.url).port);
      await you.seePly(2);
      assert(await you.page.isHidden('#offline'));
    } finally {
      await server.stop();
    }
  },
  { allowed: /net::ERR_CONNECTION_(REFUSED|RESET)/ },
);

visit('a reload keeps the lesson and the position being set up', async (you) => {
  await you.arrive();
  await you.press('Learn the rules');
  await you.press('Next');
  await you.page.locator('.steps :nth-child(2)[aria-current]').waitFor();
  await you.page.reload();
  await you.page.locator('.steps :nth-child(2)[aria-current]').waitFor();

  await you.press('Set up');
  await you.click('e4');
  const men = await you.men();
  assert.match(men, /Pe4/);
  await you.page.reload();
  await you.page.locator('.editor').waitFor();
  assert.equal(await you.men(), men);
});

visit(
  'on a small phone, the reason for a refusal is on the screen',
  async (you) => {
    await you.start({ variant: 'dynamo', opponent: 'friend' });
    await you.click('a1', 'a8');
    const notice = you.page.locator('.status .notice', { hasText: 'blocked' });
    const { y, height } = await notice.boundingBox();
    assert(y >= 0 && y + height <= 640);
  },
  { viewport: { width: 360, height: 640 } },
);
