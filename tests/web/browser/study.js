// The game is a tree, which can be edited and is saved whole.

import assert from 'node:assert/strict';
import { MAIN_PATH, visit } from './support.js';

const TAGS = '[White "Ann"]\n[Black "Ben"]\n\n';
const MOVES = '1. e4 $1 e5 ({Or} 1... c5 2. c3 (2. d4)) 2. Nf3 {Black gives up} 1-0';

visit(
  'a variation joins the record, and Take back deletes nothing of it',
  async (you) => {
    await you.open(TAGS + MOVES);
    await you.press('Take back');
    await you.goTo('e4');
    await you.press('Take back');
    await you.see('White wins, 1–0');
    assert.equal((await you.shared()).moves, MOVES);

    await you.play('d2d4 d7d5');
    await you.reload();
    await you.seePly(2);
    const { pgn, moves, fen } = await you.shared();
    assert(pgn.includes(TAGS.trim()), pgn);
    assert.equal(moves, MOVES.replace('e5', '(1. d4 d5) 1... e5'));
    assert.match(fen, /3p4\/3P4/);
  },
  MAIN_PATH,
);

visit('variations are promoted, deleted and restored, and moves are annotated', async (you) => {
  await you.open('1. e4 e5 (1... c5 2. c3 (2. d4)) 2. Nf3 *');
  const moves = async () => (await you.shared()).moves;
  await you.goTo('d4');
  await you.press('Promote');
  assert.equal(await moves(), '1. e4 e5 (1... c5 2. d4 (2. c3)) 2. Nf3 *');
  await you.press('Make main line');
  assert.deepEqual(await you.moves(), ['e4', 'c5', 'd4']);

  await you.page.locator('.moves button', { hasText: 'c5' }).click({ button: 'right' });
  for (const mark of ['Mistake', 'Interesting move', 'Unclear']) await you.press(mark);
  await you.page.getByLabel('Comment', { exact: true }).pressSequentially('a b');
  await you.page.keyboard.press('ArrowLeft');
  await you.seePly(2);
  await you.press('Delete from here');
  assert.deepEqual(await you.moves(), ['e4', 'e5', 'Nf3']);
  await you.press('Undo the deletion');
  await you.goTo('c3');
  await you.press('Delete from here');
  await you.reload();
  assert.equal(await moves(), '1. e4 c5 $5 $13 {a b} (1... e5 2. Nf3) 2. d4 *');
});

visit('moves that are taken back stay as a variation', async (you) => {
  await you.open('1. f3 e5 2. g4 {oh}');
  await you.play('d8h4');
  await you.press('Take back');
  await you.see('Black to move');
  assert.equal((await you.shared()).moves, '1. f3 e5 2. g4 {oh} (2. g4 Qh4#) *');
  await you.play('d7d5');
  assert.equal((await you.shared()).moves, '1. f3 e5 2. g4 {oh} 2... d5 (2... Qh4#) *');
});

visit('the clocks wait while a variation is shown', async (you) => {
  await you.start({ variant: 'normal', level: 0, clock: '30+0' });
  await you.type('e4');
  await you.seePly(2);
  await you.press('To the start');
  await you.play('d2d4 d7d5');
  assert.equal(await you.page.locator('.clock.running').count(), 0);
  await you.press('Back to the game');
  await you.page.locator('#near .clock.running').waitFor();
  assert.equal((await you.moves()).length, 2);
});

visit('what is deleted stays among the recent games', async (you) => {
  await you.open('1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0');
  const [whole, stump] = ['White – Black · 4. Qxf7#, 1–0', 'White – Black · 1. e4'];
  await you.press('Comment and mark');
  await you.goTo('e5');
  await you.press('Delete from here');
  await you.type('Ke3');
  await you.page.locator('.status .notice:not(:empty)').waitFor();
  await you.press('Undo the deletion');
  assert.deepEqual(await you.recent(), [whole]);
  await you.press('Close');

  for (const move of ['Nc6', 'e5']) {
    await you.goTo(move);
    await you.press('Delete from here');
  }
  await you.reload();
  assert.equal((await you.shared()).moves, '1. e4 *');
  assert.deepEqual(await you.recent(), [stump, whole]);
  await you.reopen('Qxf7#');
  assert.equal((await you.moves()).length, 7);
});

visit('a result belongs to its line', async (you) => {
  const moves = async () => (await you.shared()).moves;
  const promote = async (move) => {
    await you.goTo(move);
    await you.press('Make main line');
  };
  await you.open('1. f3 e5 2. g4 (2. e4 Nc6) d5 0-1');
  await promote('Nc6');
  await you.play('d2d4 d7d6');
  await you.press('Resign');
  await you.submit();
  assert.equal(await moves(), '1. f3 e5 2. e4 (2. g4 d5) 2... Nc6 3. d4 d6 {White resigns.} 0-1');
  await you.reload();
  await promote('g4');
  assert.equal(await moves(), '1. f3 e5 2. g4 (2. e4 Nc6 3. d4 d6 {White resigns.}) 2... d5 0-1');
  await you.press('Comment and mark');
  await you.goTo('d5');
  await you.press('Delete from here');
  assert.match(await moves(), / \*$/);
});
