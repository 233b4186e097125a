// Opening, setting up and sharing.

import assert from 'node:assert/strict';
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
  await you.menu('Open');
  await you.page.fill('dialog textarea', '1. e4 e5 2. Ke3');
  await you.page.click('dialog .primary');
  await you.see('illegal move 2. Ke3');
  await you.page.fill('dialog textarea', `[White "${markup}"]\n\n1. Nb1/d2f3 {${markup}} e5 *`);
  await you.submit();
  assert.equal(await you.page.getByText(markup).count(), 2);
  assert.equal(await you.page.locator('main img').count(), 0);

  await you.press('Share');
  const pgn = await you.download('Download PGN');
  assert(pgn.includes(`[White "${markup}"]`) && pgn.includes(`1. Nb1/d2f3 {${markup}}`), pgn);
});

visit('one of several games is chosen', async (you) => {
  await you.start({ opponent: 'friend' });
  await you.menu('Open');
  await you.page.setInputFiles('[type=file]', sample('two-games.pgn'));
  await you.page.locator('.entries button').nth(1).click();
  await you.see('Nb1/d2E');
});

visit('a record is of its own game and rules, which are shown', async (you) => {
  await you.arrive();
  await you.page.check('[name=variant][value=dynamo]');
  await you.page.click('dialog summary');
  await you.page.check('[name=StationaryPull][value=none]');
  await you.submit();
  const game = () => you.page.textContent('.status > small');
  assert.match(await game(), /^Dynamo chess · .*: no/);

  await you.open('1. Nb1/d2E e5');
  assert.equal(await game(), 'Dynamo chess · usual rules');
  assert.doesNotMatch((await you.shared()).pgn, /StationaryPull/);
  await you.open('[EnPassant "true"]\n\n1. e4 *');
  assert.match(await game(), /^Dynamo chess · .*en passant/i);
  await you.open('1. e4 e5 2. Nf3');
  assert.equal(await game(), 'Orthodox chess');
});

visit('a game from a linked position keeps its game and its rules', async (you) => {
  await you.start({ variant: 'nuclear', opponent: 'friend' });
  const fen = '4k3/8/8/8/1p6/8/P7/6K1 w - - 0 1';
  await you.follow({ variant: 'dynamo', EnPassant: 'true', fen });
  await you.menu('New game');
  await you.page.check('[name=variant][value=nuclear]');
  await you.page.check('[name=fromHere]');
  await you.submit();
  assert.match((await you.shared()).pgn, /"dynamo"]\n\[EnPassant "true"]\n.*\n\[FEN "4k3/);
});

visit(
  'a bad link is explained in the language of the page',
  async (you) => {
    for (const [fields, reason] of [
      ['variant=go', 'В ссылке указана игра'],
      ['variant=dynamo&EnPassant=maybe', '«EnPassant=maybe»'],
      ['variant=chess&fen=8/8/8/8/8/8/8/K7+w', 'у чёрных нет короля'],
    ]) {
      await you.page.goto(`${you.url}#${fields}`);
      await you.see(reason);
    }
    assert.equal(await you.men(), 'Ka1');
  },
  { locale: 'ru', allowed: /status of 400/ },
);

visit('the page and its links work under a sub-path', async (you) => {
  const [top, strays] = [you.url, []];
  await you.page.route('**', async (route) => {
    const url = route.request().url();
    if (!url.startsWith(you.url)) strays.push(url);
    await route.fulfill({ response: await route.fetch({ url: url.replace(you.url, top) }) });
  });
  you.url = `${top}chess/`;
  await you.follow({ variant: 'dynamo', fen: '4k3/8/8/8/8/8/8/R3K3 w - - 0 1' });
  await you.play('a1a2');
  assert((await you.shared()).link.startsWith(`${you.url}#variant=dynamo`));
  assert.deepEqual([you.page.url(), strays], [you.url, []]);
  await you.page.unrouteAll({ behavior: 'ignoreErrors' });
});

visit('what is shared follows an edit of the main line', async (you) => {
  await you.open('[Termination "time forfeit"]\n[PlyCount "1"]\n\n1. e4 1-0');
  await you.press('Comment and mark');
  await you.press('Delete from here');
  assert.match((await you.shared()).pgn, /"\*"]\n\[PlyCount "0"]\n\n/);
});

visit('a move that was taken back is not in a game given up at the start', async (you) => {
  await you.start({ variant: 'normal', opponent: 'friend' });
  await you.play('e2e4');
  await you.press('Take back');
  await you.press('Resign');
  await you.submit();
  assert.equal((await you.shared()).moves, '{White resigns.} 0-1');
});

visit(
  "behind a proxy whose server is away, the page says so, and starts when it's back",
  async (you) => {
    await you.page.route(/api\/|logo/, (it) => it.fulfill({ status: 502, body: 'Bad Gateway' }));
    await you.page.goto(you.url, { waitUntil: 'commit' });
    await you.page.locator('#offline').waitFor();
    await you.page.unrouteAll();
    await you.see('Learn the rules');
  },
  { allowed: /502/ },
);
