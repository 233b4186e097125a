// The score over the game, filled in by a short search of each position.

/** @import {Game, Outcome, Score} from '../types.js' */
/** @import {Table} from './table.js' */
import { Refusal, search } from '../api.js';
import { fill, svg } from '../dom.js';
import { t } from '../text/language.js';

const MILLISECONDS = 120;
/** The lead that fills about three quarters of the bar. */
const CLEAR_CENTIPAWNS = 350;

/** From 0 to 1. @param {Score} score */
export function whitesShare(score) {
  if ('winner' in score) return Number(score.winner === 'white');
  return 0.03 + 0.94 / (1 + Math.exp(-score.centipawns / CLEAR_CENTIPAWNS));
}

/** @param {Outcome} outcome @returns {Score} */
export const finalScore = ({ winner }) => (winner ? { winner, moves: 0 } : { centipawns: 0 });

export class Graph {
  element = svg('svg', {
    class: 'graph',
    viewBox: '0 0 1 1',
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': t.analysis.graph,
  });
  /** @type {Map<string, Score>} */
  #scores = new Map();
  /** @type {Game | null} */
  #swept = null;
  #sweeping = new AbortController();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.element.addEventListener('click', ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      table.goTo(Math.round(((clientX - left) / width) * table.length));
    });
  }

  /** @param {number} ply @param {Score} score */
  note(ply, score) {
    this.#scores.set(this.#key(ply), score);
    this.#draw();
  }

  /** @param {boolean} isWanted */
  follow(isWanted) {
    if (isWanted) this.#draw();
    const wanted = isWanted ? this.table.match.game : null;
    if (wanted === this.#swept) return;
    this.#sweeping.abort();
    [this.#swept, this.#sweeping] = [wanted, new AbortController()];
    if (wanted) this.#sweep(this.#sweeping.signal);
  }

  /** @param {AbortSignal} signal */
  async #sweep(signal) {
    for (let ply = 0; ply <= this.table.length && !signal.aborted; ply++) {
      if (this.#score(ply)) continue;
      const order = { game: this.table.gameAt(ply), milliseconds: MILLISECONDS };
      // A record may go on past a draw, and such a position is refused.
      const report = await search(order, signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      if (report && !this.#score(ply)) this.note(ply, report.lines[0].score);
    }
  }

  /** @param {number} ply */
  #key(ply) {
    const { variant, rules } = this.table.match.game;
    return JSON.stringify([variant, rules, this.table.view.positions[ply].fen]);
  }

  /** @param {number} ply */
  #score(ply) {
    const { outcome } = this.table.view;
    return outcome && ply === this.table.length
      ? finalScore(outcome)
      : this.#scores.get(this.#key(ply));
  }

  #draw() {
    const x = (/** @type {number} */ ply) => ply / Math.max(1, this.table.length);
    const points = this.table.view.positions.flatMap((_, ply) => {
      const score = this.#score(ply);
      return score ? [[x(ply), 1 - whitesShare(score)]] : [];
    });
    const outline = [[points[0]?.[0] ?? 0, 1], ...points, [points.at(-1)?.[0] ?? 0, 1]];
    fill(
      this.element,
      svg('polygon', { points: outline.join(' ') }),
      svg('path', { class: 'even', d: 'M0 .5H1' }),
      svg('path', { class: 'now', d: `M${x(this.table.ply)} 0V1` }),
    );
  }
}
