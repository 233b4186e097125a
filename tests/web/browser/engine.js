// Playing, watching and analysing with the engine.

import assert from 'node:assert/strict';
import { MAIN_PATH, visit } from './support.js';

visit(
  'the engine replies and advises, and a move or a resignation is taken back',
  async (you) => {
    await you.start({ variant: 'dynamo', level: 0, colour: 'black' });
    await you.seePly(1);
    assert.equal(await you.page.locator('[data-square]').first().getAttribute('data-square'), 'h1');
    await you.press('Hint');
    await you.see(/^Try /);
    assert.equal(await you.page.locator('.arrows.best').count(), 1);
    await you.type((await you.page.textContent('.status .notice')).slice('Try '.length, -1));
    await you.seePly(3);
    await you.press('Hint');
    await you.see(/^Try /);
    await you.press('Resign');
    await you.press('Cancel');
    await you.see('Your move');
    await you.press('Resign');
    await you.submit();
    await you.see('Black resigns.');
    assert.equal(await you.page.textContent('.status .notice'), '');
    assert.equal(await you.page.locator('.arrows.best').count(), 0);
    await you.press('Take back');
    await you.see('Your move');
    await you.press('Take back');
    await you.seePly(1);
    assert.equal((await you.moves()).length, 1);
    await you.press('Flip');
    assert.equal(await you.page.locator('[data-square]').first().getAttribute('data-square'), 'a8');
  },
  MAIN_PATH,
);

visit('two levels play each other', async (you) => {
  await you.start({ variant: 'normal', opponent: 'watch', white: 4, black: 6, clock: '1+0' });
  await you.page.locator('[data-ply="3"]').waitFor();
  await you.press('Pause');
  await you.see('Paused');
  const moves = await you.moves();
  await you.page.waitForTimeout(2000);
  assert.deepEqual(await you.moves(), moves);
  assert.match(await you.page.textContent('#far'), /level 6/);
});

visit('analysis has a bar, lines with arrows, and a graph', async (you) => {
  await you.follow({ variant: 'dynamo', fen: '7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1' });
  await you.play('h8g8');
  await you.press('Analysis');
  await you.page.locator('#bar', { hasText: '+#1' }).waitFor();
  assert.equal(await you.page.locator('.arrows.best, .arrows.other').count(), 3);
  // Each position has a point, and two more close the shape.
  await you.page.waitForFunction(
    () => document.querySelector('.graph polygon')?.points.length === 4,
  );
  await you.page.locator('button.line', { hasText: '2. Ra8#' }).first().click();
  await you.see('White wins');
});

visit('what is proved about each zero move is shown on request', async (you) => {
  await you.start({ variant: 'nuclear', opponent: 'friend' });
  await you.press('Keep the array');
  await you.seePly(1);
  await you.press('What is proved?');
  const ordinary = you.page.locator('.proofs button', { hasText: /^AH/ });
  assert.match(await ordinary.textContent(), /^AH(White wins within \d+ moves|open, [+−]?\d)/);
  assert.equal(await you.page.locator('.proofs button').count(), 26);
  await ordinary.click();
  await you.seePly(2);
  assert.deepEqual(await you.moves(), ['AH', 'AH']);
});

visit('a proof is stepped through to its end, and Hint follows it', async (you) => {
  await you.start({ variant: 'nuclear', opponent: 'friend' });
  await you.play('e1g1 a8d8');
  await you.press('Step through the proof');
  const first = you.page.locator('.walk button').first();
  const bound = Number(/within (\d+) moves/.exec(await first.textContent())[1]);
  for (let ply = 2; ply < 2 * bound + 1; ply += 1) {
    const isWhites = ply % 2 === 0;
    await you.see(isWhites ? 'The proof plays:' : 'Every defence loses.');
    if (isWhites && ply < 2 * bound) {
      await you.press('Hint');
      await you.page
        .locator('.notice', { hasText: await first.locator('b').innerText() })
        .waitFor();
    }
    await first.click();
    await you.seePly(ply + 1);
  }
  await you.see('White wins, 1');
  await first.waitFor({ state: 'hidden' });
});

visit('a score that rounds to nothing has no sign', async (you) => {
  await you.arrive();
  const tell = async () => {
    const { tellScore } = await import(`${location.href}text/story.js`);
    return [-4, 0, 4, -6, 125].map((centipawns) => tellScore({ centipawns }));
  };
  assert.deepEqual(await you.page.evaluate(tell), ['0.0', '0.0', '0.0', '−0.1', '+1.3']);
});
