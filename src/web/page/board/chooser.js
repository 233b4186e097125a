// A question on the board, with a card for each answer.

/** @import {Square} from '../types.js' */
/** @import {Board} from './board.js' */
/**
 * @typedef {object} Option
 * @property {string} id
 * @property {Element} [picture]
 * @property {string} label
 * @property {string} [notation]
 * @property {() => void} [preview]
 * @property {() => unknown} choose
 */
import { fill, h } from '../dom.js';

export class Chooser {
  /** @type {HTMLElement | null} */
  #element = null;
  /** @type {Element | null} Where the keyboard was before. */
  #origin = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  get isOpen() {
    return this.#element !== null;
  }

  /** @param {string} question @param {Square[]} clear The squares to keep in sight. @param {Option[]} options */
  open(question, clear, options) {
    this.close();
    const cards = options.map(({ id, picture, label, notation, preview, choose }) => {
      const card = h('button', { type: 'button', 'data-option': id, onfocus: () => preview?.() });
      fill(card, picture, h('b', {}, label), h('small', {}, notation));
      card.addEventListener('pointermove', () => card.focus({ preventScroll: true }));
      card.addEventListener('click', choose);
      return card;
    });
    const isInFarHalf = (/** @type {number} */ axis) =>
      clear.reduce((sum, square) => sum + this.board.point(square)[axis] - 3.5, 0) > 0;
    const corner = `${isInFarHalf(1) ? 'top' : 'bottom'} ${isInFarHalf(0) ? 'left' : 'right'}`;
    const attributes = { class: `chooser ${corner}`, role: 'group', 'aria-label': question };
    this.#element = h('div', attributes, ...cards);
    const pictured = options.filter(({ picture }) => picture);
    this.#element.style.setProperty('--cards', String(pictured.length));
    this.#element.addEventListener('keydown', (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      cards.at((cards.findIndex((card) => card === event.target) + step) % cards.length)?.focus();
    });
    this.#origin = document.activeElement;
    this.board.element.append(this.#element);
    cards[0].focus({ preventScroll: true });
    options[0].preview?.();
  }

  close() {
    const hadFocus = this.#element?.contains(document.activeElement);
    this.#element?.remove();
    this.#element = null;
    if (hadFocus && this.#origin instanceof HTMLElement)
      this.#origin.focus({ preventScroll: true });
  }
}
