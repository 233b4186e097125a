// Animates a move on a board that already shows its result, so it can be cut short at any time.

/** @import {Men, Move, Slide, Square} from '../types.js' */
/** @import {Board} from './board.js' */
import { figure, h } from '../dom.js';
import { course } from './arrows.js';

const STEP = 220;
const SHOVE = 420;
const WAVE = 270;
const FLASH = 620;
const FALL = 320;
const EASING = 'cubic-bezier(.3, 0, .2, 1)';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Board} board */
export function stopMotion(board) {
  for (const animation of board.field.getAnimations({ subtree: true })) animation.cancel();
  for (const leftover of board.field.querySelectorAll('.effect')) leftover.remove();
}

/** @param {Board} board @param {Slide} slide @param {number} sign */
function offset(board, slide, sign) {
  const [[x, y], [endX, endY]] = course(board, slide, 0.55);
  return `${sign * (endX - x) * 100}% ${sign * (endY - y) * 100}%`;
}

/**
 * Puts something on a square for as long as its animation lasts.
 * @param {Board} board @param {Square} square @param {Element} element
 * @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing
 */
function effect(board, square, element, frames, timing) {
  element.classList.add('effect');
  board.cell(square).append(element);
  const animation = element.animate(frames, timing);
  animation.onfinish = () => element.remove();
}

/** @param {Board} board @param {Square} square @param {number} delay */
function flash(board, square, delay) {
  const frames = [
    { scale: 0.15, opacity: 1 },
    { scale: 0.95, opacity: 0.95, offset: 0.35 },
    { scale: 1.15, opacity: 0 },
  ];
  const timing = { delay, duration: FLASH, easing: 'ease-out' };
  effect(board, square, h('div', { class: 'flash' }), frames, timing);
}

/**
 * @param {Board} board @param {Move} move @param {Men} before
 * @param {boolean} wasDragged The mover is there already.
 * @returns {number} The milliseconds that it takes.
 */
export function animate(board, move, before, wasDragged) {
  if (reducedMotion.matches) return 0;
  const travel = move.kind !== 'plain' ? SHOVE : wasDragged ? 0 : STEP;
  const timing = { duration: travel, easing: EASING };
  for (const slide of move.slides) {
    if (!slide.to || move.removed.includes(slide.from)) continue;
    const frames = { translate: [offset(board, slide, -1), '0 0'], zIndex: [3, 3] };
    board.figureOn(slide.to)?.animate(frames, timing);
  }
  for (const square of move.removed) {
    const ghost = figure(before.get(square) ?? 'P', board.bombs);
    const slide = move.slides.find(({ from }) => from === square);
    const wave = move.blast.findIndex(({ removed }) => removed.includes(square));
    const delay = travel + Math.max(wave, 0) * WAVE + (wave < 0 ? 0 : 90);
    const isTaken = !slide && wave < 0;
    const gone = { opacity: 0, scale: wave < 0 ? 0.4 : 1.35, rotate: isTaken ? '0deg' : '25deg' };
    effect(board, square, ghost, [{}, gone], {
      delay: isTaken ? travel / 2 : delay,
      duration: FALL,
    });
    if (slide)
      ghost.animate(
        { translate: ['0 0', offset(board, slide, 1)] },
        { ...timing, fill: 'forwards' },
      );
  }
  move.blast.forEach(({ pawns }, wave) => {
    for (const pawn of pawns) flash(board, pawn, travel + wave * WAVE);
  });
  return travel + move.blast.length * WAVE + (move.removed.length > 0 ? FALL : 0);
}
