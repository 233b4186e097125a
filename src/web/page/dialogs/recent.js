// The list of recent games and set-up positions.

/** @import {Draft, Match} from '../types.js' */
import { button, fill, h, tool } from '../dom.js';
import { tellGame } from '../games.js';
import { nameOf } from '../play/match.js';
import { SIDES } from '../squares.js';
import { discard, recent } from '../store/shelf.js';
import { language, t } from '../text/language.js';

/** @param {Match | Draft} item */
function title(item) {
  if ('draft' in item) return t.recent.draft;
  const players = SIDES.map((side) => nameOf(item, side)).join(' – ');
  const isPosition = item.tree.length === 1 && item.game.fen;
  return [isPosition ? t.recent.position : players, item.caption].filter(Boolean).join(' · ');
}

/** @param {Match | Draft} item @param {() => unknown} open @param {() => void} remove */
function row(item, open, remove) {
  const date = new Date(item.saved ?? 0);
  const when = date.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const entry = button('', open);
  const men = 'draft' in item && item.game.fen?.split(' ')[0];
  const details = [tellGame(item.game), men, when].filter(Boolean).join(' · ');
  entry.append(h('b', {}, title(item)), h('small', {}, details));
  const really = button(t.recent.really, remove, { class: 'primary', hidden: true });
  const cross = tool('cross', t.recent.remove, () => (really.hidden = !really.hidden));
  return h('li', {}, entry, really, cross);
}

/** It follows what other tabs store. @param {(item: Match | Draft) => unknown} open */
export function recentList(open) {
  const list = h('ul', { class: 'recent' });
  const element = h('section', {}, h('h3', {}, t.recent.title), list);
  const show = () => {
    const remove = (/** @type {Match | Draft} */ item) => () => {
      discard(item);
      show();
    };
    // This tab's game goes on behind the list.
    const choose = (/** @type {Match | Draft} */ item) => () =>
      open(recent().find(({ id }) => id === item.id) ?? item);
    fill(list, ...recent().map((item) => row(item, choose(item), remove(item))));
    element.hidden = list.childElementCount === 0;
  };
  const follow = () => (element.isConnected ? show() : removeEventListener('storage', follow));
  addEventListener('storage', follow);
  show();
  return element;
}
