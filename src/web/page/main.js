// Starts the page, and goes between the game and the other uses of the board.

/** @import {Draft, Game, Match, Mode, Node, Variant} from './types.js' */
import { Latest, attempt, tree } from './api.js';
import { Stage } from './board/stage.js';
import { closeDialog } from './dialogs/dialog.js';
import { FIRST_CHOICES, askNewGame, matchOf } from './dialogs/new-game.js';
import { askToOpen } from './dialogs/open.js';
import { share } from './dialogs/share.js';
import { byId, fill, ignoreEchoes, loadArt, tool } from './dom.js';
import { checkNames, takeLinkedGame } from './link.js';
import { freeMatch } from './play/match.js';
import { playPanel } from './play/panel.js';
import { Table, unpack } from './play/table.js';
import { offerPreferences } from './preferences.js';
import { editor } from './setup/editor.js';
import { migrate } from './store/migrate.js';
import { isWhole, recent } from './store/shelf.js';
import { AWAY, GAME, tab } from './store/storage.js';
import { say, t } from './text/language.js';
import { school } from './train/lessons.js';
import { retryMistakes } from './train/mistakes.js';
import { puzzleTrainer } from './train/puzzles.js';

/** A game from the shelf may be going on in another tab, so it must not run by itself.
 * @param {Match} match */
function shelved(match) {
  const isWatched = match.levels.white !== null && match.levels.black !== null;
  return isWatched || match.tree[0]?.clock ? { ...match, paused: true } : match;
}

/** This tab's game, or else the latest of any, with the reason if it cannot be played. */
async function resume() {
  migrate();
  const [own, items] = [tab.recall(GAME), recent()];
  const latest = items.find((it) => 'tree' in it);
  const saved = isWhole(own) && 'tree' in own ? own : latest && shelved(latest);
  if (!own && items[0] && 'draft' in items[0])
    tab.keep(AWAY, tab.recall(AWAY) ?? { draft: items[0] });
  let fault = '';
  const unpacked =
    saved &&
    (await attempt(
      () => unpack(saved),
      (reason) => (fault = reason),
    ));
  const table = new Table(unpacked ?? (await unpack(matchOf(FIRST_CHOICES))));
  return { table, isNewcomer: !saved, fault };
}

/** @param {((leaving: AbortSignal) => Mode) | null} build Null for the game. */
function enter(build) {
  const leaving = stay.renew();
  stage.clear();
  table.isAway = build !== null;
  document.body.classList.toggle('away', table.isAway);
  mode = build ? build(leaving) : panel;
  fill(byId('panel'), mode.element);
  byId('panel').scrollTop = 0;
  table.update();
}

function leave() {
  tab.forget(AWAY);
  enter(null);
}

/** The position on the board, as a game with no moves. @returns {Game} */
function board() {
  const { game, fen } = mode.sight();
  return { ...game, fen, moves: [] };
}

/** @param {Match | Draft} item */
async function open(item, warning = '') {
  if ('draft' in item) return setUp(item);
  await table.open(item.id && item.id !== table.slot.label.id ? shelved(item) : item);
  leave();
  panel.tell(warning);
}

/** @param {Game} game */
const analyse = (game) => attempt(() => open({ ...freeMatch(game), analysing: true }));

const openRecord = () => askToOpen(board().variant, open);

/** @param {{board?: Game, preset?: Record<string, string>}} wish */
const newGame = (wish = { board: board(), preset: { variant: board().variant } }) =>
  askNewGame({ ...wish, open, learn: beginCourse, recent: openRecord });

/** @param {Variant} variant */
function learn(variant) {
  const play = (/** @type {Variant} */ chosen) => newGame({ preset: { variant: chosen } });
  enter((leaving) => school(stage, variant, leaving, { play, leave }));
}

/** @param {Variant} variant */
function beginCourse(variant) {
  tab.forget(AWAY);
  learn(variant);
}

/** @param {Variant} variant */
const puzzles = (variant) =>
  enter((leaving) => puzzleTrainer(stage, variant, leaving, { analyse, leave }));

/** @param {Node[]} mistakes @param {Node} first */
const retry = (mistakes, first) =>
  enter((leaving) => retryMistakes(stage, table, mistakes, first, leaving, leave));

/** @param {Draft} draft */
function setUp(draft) {
  const play = (/** @type {Game} */ board) => newGame({ board, preset: { fromHere: 'true' } });
  enter((leaving) => editor(stage, draft, leaving, { analyse, play, leave }));
}

/** An impossible position opens in Set up, where it can be mended. @param {Game} linked */
async function follow(linked) {
  closeDialog();
  await checkNames(linked);
  const { game } = await tree({ ...linked, fen: undefined }, [{}]);
  const position = { ...game, fen: linked.fen };
  await attempt(
    () => open(freeMatch(position)),
    () => setUp({ draft: true, game: position }),
  );
}

/** Whether the address held a position. */
async function followLink() {
  const game = takeLinkedGame();
  const tell = (/** @type {string} */ reason) => {
    leave();
    panel.tell(reason);
  };
  if (game) await attempt(() => follow(game), tell);
  return game !== null;
}

offerPreferences();
ignoreEchoes();

const [{ table, isNewcomer, fault }] = await Promise.all([resume(), loadArt()]);
const [stage, stay] = [new Stage(byId('board')), new Latest()];
const panel = playPanel(table, stage, { newGame: () => newGame(), retry });
/** @type {Mode} */
let mode = panel;
byId('menu').append(
  tool('plus', t.menu.newGame, () => newGame()),
  tool('book', t.menu.learn, () => learn(board().variant)),
  tool('target', t.menu.puzzles, () => puzzles(board().variant)),
  tool('pencil', t.menu.setUp, () => {
    if (!mode.element.matches('.editor')) setUp({ draft: true, game: board() });
  }),
  tool('folder', t.menu.open, openRecord),
  tool('share', t.menu.share, () => share(mode.sight(), stage.board.bottom === 'black')),
);
const away = tab.recall(AWAY);
if (away?.lesson) learn(board().variant);
else if (away?.puzzle) puzzles(board().variant);
else if (isWhole(away?.draft)) setUp(away.draft);
else leave();
if (fault) panel.tell(say(t.recent.unplayable, { fault }));
addEventListener('hashchange', followLink);
if (!(await followLink()) && isNewcomer && mode === panel) newGame({});
