// The bars above and below the board: who plays, what they have lost, and their clocks.

/** @import {Match, Side} from '../types.js' */
/** @import {Table} from './table.js' */
import { byId, figure, fill, h, write } from '../dom.js';
import { manOf, menBefore, other, sideOf } from '../squares.js';
import { say, t } from '../text/language.js';
import { manName } from '../text/story.js';
import { runClocks, tellTime } from './clock.js';

const SHORT_MILLISECONDS = 10_000;

/** @param {Match} match @param {Side} side */
function nameOf({ levels, tags }, side) {
  if (levels[side] !== null) return t.players.engine;
  if (levels[other(side)] !== null) return t.players.you;
  const tag = tags[side === 'white' ? 'White' : 'Black'];
  return tag && tag !== '?' ? tag : t.sides[side];
}

/** @param {Table} table */
function losses({ view, ply }) {
  const lost = view.moves.slice(0, ply).flatMap((move, index) => {
    const men = move.removed.length > 0 ? menBefore(view.positions[index].fen, move) : null;
    return move.removed.flatMap((square) => men?.get(square) ?? []);
  });
  const worth = (/** @type {string} */ man) => 'KQRBNP'.indexOf(man.toUpperCase());
  return lost.sort((a, b) => worth(a) - worth(b));
}

/** @param {Table} table */
export function showPlayers(table) {
  const clock = () => h('div', { class: 'clock', role: 'timer' });
  const clocks = { white: clock(), black: clock() };
  table.watch(() => {
    const { match } = table;
    const lost = losses(table);
    for (const side of [match.bottom, other(match.bottom)]) {
      const [level, own] = [match.levels[side], lost.filter((man) => sideOf(man) === side)];
      const label = `${t.players.lost}: ${own.map(manName).join(', ')}`;
      const attributes = { class: 'lost', role: 'img', 'aria-label': label, title: label };
      fill(
        byId(side === match.bottom ? 'near' : 'far'),
        h('span', { class: 'badge' }, figure(manOf(side, 'K'))),
        h('b', {}, nameOf(match, side)),
        level !== null && h('small', {}, say(t.players.level, { level })),
        own.length > 0 && h('span', attributes, ...own.map((man) => figure(man))),
        match.clock && clocks[side],
      );
    }
  });
  runClocks(table, (running) => {
    for (const side of /** @type {Side[]} */ (['white', 'black'])) {
      const left = table.match.clock?.[side] ?? 0;
      write(clocks[side], tellTime(left));
      clocks[side].classList.toggle('running', side === running);
      clocks[side].classList.toggle('short', left < SHORT_MILLISECONDS);
    }
  });
}
