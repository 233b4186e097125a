// The list of moves, with a record's comments.

/** @import {View} from '../types.js' */
/** @import {Table} from './table.js' */
import { button, fill, h } from '../dom.js';
import { t } from '../text/language.js';

/** @param {Table} table */
function rows(table) {
  const { view, match } = table;
  const comment = (/** @type {string | undefined} */ text) => text && h('p', {}, text);
  const moves = view.moves.flatMap(({ notation }, ply) => {
    const { turn, number } = view.positions[ply];
    const startsRow = turn === 'white' || ply === 0 || Boolean(match.comments[ply]);
    const attributes = { class: turn, 'data-ply': ply + 1, tabindex: -1 };
    return [
      startsRow && h('span', {}, String(number)),
      button(notation, () => table.goTo(ply + 1), attributes),
      comment(match.comments[ply + 1]),
    ];
  });
  return [comment(match.comments[0]), ...moves, comment(match.closing)];
}

/** @param {Table} table */
export function moveList(table) {
  const list = h('div', {
    class: 'moves',
    role: 'group',
    'aria-label': t.tools.moves,
    tabindex: 0,
  });
  /** @type {View | null} */
  let listed = null;
  table.watch(() => {
    if (listed !== table.view) fill(list, ...rows(table));
    listed = table.view;
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const current = /** @type {HTMLElement | null} */ (
      list.querySelector(`[data-ply="${table.ply}"]`)
    );
    current?.setAttribute('aria-current', 'step');
    // `scrollIntoView` would scroll the page too, away from the board.
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
  });
  return list;
}
