// Brings what format 1 has stored onto the shelf: the game, the one before it, and a set-up.

/** @import {Match, Note} from '../types.js' */
import { Slot } from './shelf.js';
import { AWAY, GAME, shared, tab } from './storage.js';

/** Adds what is missing of a line, and gives the index of each of its nodes.
 * @param {Note[]} tree @param {string[]} moves */
function follow(tree, moves) {
  const line = [0];
  for (const move of moves) {
    const parent = line.at(-1);
    const known = tree.findIndex((it) => it.parent === parent && it.move === move);
    line.push(known < 0 ? tree.push({ parent, move }) - 1 : known);
  }
  return line;
}

/** @param {any} stored @returns {Match} */
function matchOf(stored) {
  // A side line was a game of its own, which held the real one.
  const old = stored.trunk?.match ?? stored;
  const { game, levels, tags, clock, end, paused, comments, closing } = old;
  /** @type {Match['tree']} */
  const tree = [{}];
  const line = follow(tree, game.moves);
  const head = line[game.moves.length];
  for (const [ply, node] of line.entries()) {
    if (comments?.[ply]) tree[node].comments = [comments[ply]];
  }
  if (closing) tree[head].comments = [...(tree[head].comments ?? []), closing];
  if (clock) tree[0].clock = { white: clock.white, black: clock.black };
  const shown = follow(tree, stored.game.moves).at(-1);
  const { bottom, analysing } = stored;
  const setting = { levels, tags, end, paused, bottom, analysing, increment: clock?.increment };
  return { ...setting, game: { ...game, moves: [] }, tree, head, shown };
}

/** @param {any} old */
const isMatch = (old) => Array.isArray(old?.game?.moves) && old.levels && old.tags;

/** An old key goes only once what it held is on the shelf. The tab's own come last, and so win. */
export function migrate() {
  const isNewTab = !tab.recall(GAME);
  for (const store of [shared, tab]) {
    for (const key of ['previous', 'match']) {
      const old = store.recall(key);
      if (!isMatch(old) || (old.trunk && !isMatch(old.trunk.match))) continue;
      const [match, slot] = [matchOf(old), new Slot({})];
      if (slot.put(match)) store.forget(key);
      if (key === 'match' && isNewTab) tab.keep(GAME, { ...match, ...slot.label });
    }
    const { board, lesson } = store.recall('away') ?? {};
    const [draft, slot] = [{ draft: /** @type {const} */ (true), game: board }, new Slot({})];
    if (board ? slot.put(draft) : lesson) store.forget('away');
    if (board || lesson)
      tab.keep(AWAY, board ? { draft: { ...draft, ...slot.label } } : { lesson });
  }
}
