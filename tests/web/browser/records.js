// Opening, setting up and sharing.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { visit } from './support.js';

const sample = (name) => fileURLToPath(new URL(`../../records/samples/${name}`, import.meta.url));

visit(
  'a Russian reader opens a Russian record',
  async (you) => {
    await you.start({ opponent: 'friend' });
    await you.type('e4');
    await you.see('Сейчас нулевой ход');
    await you.press('Открыть');
    await you.page.setInputFiles('[type=file]', sample('nuclear-russian-cp1251.txt'));
    await you.see('Король чёрных погиб.');
    await you.see('центр занят');
    assert.deepEqual((await you.moves()).slice(-3), ['Сd3', 'Фb6', 'Сxf5#']);
    await you.press('English');
    await you.see('Bxf5#');
  },
  { locale: 'ru-RU' },
);

visit('names and comments stay text, and come back in the PGN', async (you) => {
  const markup = '<img src=x onerror=alert(1)>';
  await you.start({ opponent: 'friend' });
  await you.press('Open');
  await you.page.fill('textarea', '1. e4 e5 2. Ke3');
  await you.page.click('dialog .primary');
  await you.see('illegal move 2. Ke3');
  await you.page.fill('textarea', `[White "${markup}"]\n\n1. Nb1/d2f3 {${markup}} e5 *`);
  await you.submit();
  assert.equal(await you.page.getByText(markup).count(), 2);
  assert.equal(await you.page.locator('main img').count(), 0);

  await you.press('Share');
  const download = you.page.waitForEvent('download');
  await you.page.getByText('Download PGN').click();
  const pgn = await readFile(await (await download).path(), 'utf8');
  assert(pgn.includes(`[White "${markup}"]`) && pgn.includes(`1. Nb1/d2f3 {${markup}}`), pgn);
});

visit('one of several games is chosen, and the game before can be had back', async (you) => {
  await you.start({ variant: 'normal', opponent: 'friend' });
  await you.play('d2d4');
  await you.press('Open');
  await you.page.setInputFiles('[type=file]', sample('two-games.pgn'));
  await you.page.locator('.entries button').nth(1).click();
  await you.see('Nb1/d2E');
  await you.press('New game');
  await you.press('Return to the previous game');
  await you.seePly(1);
  assert.deepEqual(await you.moves(), ['d4']);
});

visit('a position is set up, played from, and passed on in a link', async (you) => {
  await you.start({ variant: 'dynamo', opponent: 'friend' });
  await you.press('Set up');
  await you.press('Clear');
  await you.see('White has 0 kings');
  assert(await you.button('Play from here').isDisabled());
  for (const [man, square] of [
    ['K', 'e1'],
    ['k', 'e8'],
    ['R', 'a1'],
    ['q', 'c4'],
  ]) {
    await you.page.check(`[name=brush][value="${man}"]`);
    await you.click(square);
  }
  await you.square('c4').dragTo(you.square('h6'));
  await you.page.check('[name=turn][value=b]');
  await you.press('Play from here');
  await you.submit();
  await you.see('Black to move');
  assert.equal(await you.men(), 'Ke1 Ra1 ke8 qh6');

  await you.play('h6h7');
  await you.press('Share');
  const link = await you.page.getByLabel('Link to this position').inputValue();
  const friend = await you.inNewTab();
  await friend.page.goto(link);
  await friend.page.locator('.moves:empty').waitFor();
  await friend.see('Dynamo chess');
  assert.equal(await friend.men(), 'Ke1 Ra1 ke8 qh7');
});
