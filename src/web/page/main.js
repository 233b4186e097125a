// Starts the page, and goes between playing, learning and setting up.

/** @import {Game, Match, Variant} from './types.js' */
import { attempt, connection, view } from './api.js';
import { Stage } from './board/stage.js';
import { FIRST_CHOICES, askNewGame, matchOf } from './dialogs/new-game.js';
import { askToOpen } from './dialogs/open.js';
import { share } from './dialogs/share.js';
import { byId, fill, loadArt, tool } from './dom.js';
import { editor } from './editor.js';
import { loadLessons, school } from './learn.js';
import { takeLinkedGame } from './link.js';
import { playPanel } from './play/panel.js';
import { Table, freeMatch } from './play/table.js';
import { offerPreferences } from './preferences.js';
import { keep, recall } from './storage.js';
import { t } from './text/language.js';

/** The saved game, unless there is none that this server can play. */
async function resume() {
  /** @type {Match | null} */
  const saved = recall('match');
  /** @type {Table | undefined} */
  let table;
  if (saved?.game && saved.levels && saved.tags && saved.comments) {
    const load = async () => (table = new Table(saved, await view(saved.game)));
    await attempt(load, () => keep('previous', saved));
  }
  return table;
}

/** @param {(() => HTMLElement) | null} build Another use of the board, or null for the game. */
function enter(build) {
  stage.clear();
  if (!build) keep('away', null);
  table.isAway = build !== null;
  document.body.classList.toggle('away', table.isAway);
  fill(byId('panel'), build ? build() : panel.element);
  table.update();
}

const leave = () => enter(null);

/** @returns {Game} */
const shownPosition = () => ({ ...table.match.game, fen: table.position.fen, moves: [] });

/** @param {Match} match */
async function open(match, warning = '') {
  await table.open(match);
  leave();
  panel.tell(warning);
}

/** @param {Variant} variant */
function learn(variant) {
  const play = (/** @type {Variant} */ chosen) =>
    askNewGame({ preset: { variant: chosen }, open, learn });
  enter(() => school(stage, lessons, variant, { play, leave }));
}

function newGame() {
  askNewGame({ board: table.isAway ? undefined : shownPosition(), open, learn });
}

function setUp(start = shownPosition()) {
  const analyse = (/** @type {Game} */ game) => open({ ...freeMatch(game), analysing: true });
  const play = (/** @type {Game} */ board) =>
    askNewGame({
      board,
      preset: { ...board.rules, variant: board.variant, fromHere: 'true' },
      open,
      learn,
    });
  enter(() => editor(stage, start, { analyse, play, leave }));
}

/** Whether the address held a position. */
async function followLink() {
  const game = takeLinkedGame();
  if (game) await attempt(() => open(freeMatch(game)), panel.tell);
  return game !== null;
}

offerPreferences();
byId('offline').textContent = t.offline;
connection.addEventListener('change', () => (byId('offline').hidden = connection.isUp));

const [resumed, lessons] = await Promise.all([resume(), loadLessons(), loadArt()]);
const first = matchOf(FIRST_CHOICES);
const table = resumed ?? new Table(first, await view(first.game));
const stage = new Stage(byId('board'));
const panel = playPanel(table, stage, newGame);
byId('menu').append(
  tool('plus', t.menu.newGame, newGame),
  tool('book', t.menu.learn, () => learn(table.match.game.variant)),
  tool('pencil', t.menu.setUp, () => setUp()),
  tool('folder', t.menu.open, () => askToOpen(table.match.game, open)),
  tool('share', t.menu.share, () => attempt(() => share(table), panel.tell)),
);
const away = recall('away');
if (away?.lesson) learn(table.match.game.variant);
else if (away?.board) setUp(away.board);
else leave();
addEventListener('hashchange', followLink);
if (!(await followLink()) && !resumed) askNewGame({ open, learn });
