// The games live in the browser, and none is lost.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { MAIN_PATH, visit } from './support.js';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../formats/${name}`, import.meta.url)));

visit(
  'tabs keep their own games, and share the list of recent ones',
  async (you) => {
    await you.start({ variant: 'dynamo', opponent: 'friend', clock: '30+0' });
    await you.play('b1/d2f3 b8c6 g1f3/f3e5');
    const men = await you.men();

    const other = await you.inNewTab();
    await other.arrive();
    await other.see('Paused');
    await other.play('a7a6');

    await you.page.bringToFront();
    await you.reload();
    assert.equal(await you.men(), men);
    await you.page.locator('#far .clock.running', { hasText: /^2\d:/ }).waitFor();
    await you.play('c6b4');
    const titles = ['White – Black · 2… Nb4', 'White – Black · 2… a6'];
    assert.deepEqual(await you.recent(), titles);
    await other.page.bringToFront();
    await other.recent();
    await other.see(titles[0]);
    assert.deepEqual(await other.page.locator('.recent b').allTextContents(), titles);
    assert.equal((await other.moves()).at(-1), 'a6');
  },
  MAIN_PATH,
);

visit('new games and records push neither a game nor a set-up out', async (you) => {
  await you.start({ variant: 'normal', opponent: 'friend' });
  await you.play('d2d4');
  for (let game = 0; game < 2; game += 1) {
    await you.menu('New game');
    await you.submit();
  }
  await you.menu('Set up');
  await you.click('e4');
  await you.menu('Set up');
  await you.reload();
  assert.match(await you.men(), /Pe4/);
  await you.open('1. c4 1-0');
  await you.open('1. c4 1-0');
  assert.deepEqual(await you.recent(), [
    'White – Black · 1. c4, 1–0',
    'A position being set up',
    'White – Black · 1. d4',
  ]);
  await you.reopen('being set up');
  assert.match(await you.men(), /Pe4/);
  await you.menu('New game');
  await you.press('Recent games');
  await you.reopen('d4');
  await you.play('d7d5');

  await you.recent();
  await you.press('Remove from the list');
  await you.press('Remove');
  assert.equal(await you.page.locator('.recent b').count(), 2);
});

visit('a game of format 1 goes on, with its rules and its clocks', async (you) => {
  await you.arriveWith({ match: sample('1/browser.json') });
  await you.seePly(3);
  assert.match((await you.clocks()).join(), /^29:[2-5]\d,29:50$/);
  await you.play('c6b4');
  await you.reload();
  assert.match((await you.shared()).pgn, /2026.12.25[^]*EnPassant[^]*Nb4/);
  assert.equal((await you.recent()).length, 1);
});

visit(
  'format 1 gives up its side line, its comments, its previous game and its set-up',
  async (you) => {
    const free = { levels: { white: null, black: null }, bottom: 'white', tags: {}, comments: {} };
    const game = (moves) => ({ variant: 'normal', moves: moves.split(' ') });
    const record = {
      ...free,
      game: game('e2e4 e7e5'),
      tags: { White: 'Ann' },
      comments: { 1: '!', 2: '(1... c5 sharp)' },
      closing: 'Enough',
      end: { winner: 'white', ending: 'recorded' },
    };
    const match = { ...free, game: game('e2e4 e7e6'), trunk: { match: record, ply: 1 } };
    const previous = { ...free, game: game('d2d4'), comments: { 0: 'First', 1: 'Second' } };
    const away = { board: { variant: 'dynamo', fen: '8/8/8/8/8/8/8/K7 w - - 0 1', moves: [] } };
    await you.arriveWith({ match, previous, away }, { match, away });
    assert.equal(await you.men(), 'Ka1');
    await you.press('Back to the game');
    assert.match(await you.men(), /pe6/);
    assert.equal(
      (await you.shared()).moves,
      '1. e4 {!} 1... e5 {(1... c5 sharp)} {Enough} (1... e6) 1-0',
    );
    assert.equal((await you.recent()).length, 3);
    await you.reopen('White – Black');
    assert.equal((await you.shared()).moves, '{First} 1. d4 {Second} *');
  },
);

visit('what format 2 has stored opens whole', async (you) => {
  await you.arriveWith(sample('2/browser.json'));
  await you.seePly(2);
  await you.see('This is a variation');
  assert.deepEqual(await you.clocks(), ['2:30', '2:52']);
  const { pgn, moves } = await you.shared();
  assert.match(pgn, /level 3[^]*EnPassant/);
  assert.equal(moves, '1. Nb1/d2f3 $5 Nc6 {Solid} (1... e5) 2. e4 {Black resigns.} 1-0');
  await you.recent();
  await you.reopen('being set up');
  assert.equal(await you.men(), 'Ka1');
});

visit('a game that cannot be played or stored is said to be so', async (you) => {
  const [key, match] = Object.entries(sample('2/browser.json'))[0];
  match.tree[1].move = 'a1a8';
  await you.arriveWith({ [key]: match, 'turbine.recent.torn': { format: 2 } });
  await you.see('stays among the recent ones');
  await you.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await you.open('1. e4');
  await you.see('The browser will not store this game');
  assert.equal((await you.recent()).length, 1);
});

visit('a watched game is not set back by the list, nor played on by another tab', async (you) => {
  await you.start({ variant: 'normal', opponent: 'watch', white: 0, black: 0 });
  await you.page.locator('[data-ply="1"]').waitFor();
  await you.recent();
  const plies = (await you.moves()).length + 1;
  await you.page.locator(`[data-ply="${plies}"]`).waitFor();
  await you.reopen('Turbine');
  assert((await you.moves()).length >= plies);
  const other = await you.inNewTab();
  await other.arrive();
  await other.see('Paused');
});

visit("format 1's choices hold, and other sites' keys are left alone", async (you) => {
  await you.arriveWith({ theme: 'dark', away: { mine: 1 } });
  await you.press('Close');
  const scheme = () => you.page.evaluate(() => document.documentElement.style.colorScheme);
  assert.equal(await scheme(), 'dark');
  await you.page.click('#preferences button:last-child');
  await you.reload();
  assert.equal(await scheme(), 'light');
  const kept = await you.page.evaluate(() => [localStorage.theme, localStorage.away]);
  assert.deepEqual(kept, ['"dark"', '{"mine":1}']);
});
