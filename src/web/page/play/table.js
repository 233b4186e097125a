// The game in hand, and the place in it that is being looked at. It fires `change`.

/** @import {Game, Match, Move, Outcome, Side, View} from '../types.js' */
import * as api from '../api.js';
import { keep } from '../storage.js';

/** Each side has made a move. Only then do the clocks run. */
export const UNTIMED_PLIES = 2;

/** A game at which people move for both sides. @param {Game} game @returns {Match} */
export function freeMatch(game) {
  return { game, levels: { white: null, black: null }, bottom: 'white', tags: {}, comments: {} };
}

export class Table extends EventTarget {
  /** While the board is used for something else, nobody moves and no clock runs. */
  isAway = false;
  isSaved = true;
  /** @type {Move[]} The moves of the position shown, once they are known. */
  legal;

  /** @param {Match} match @param {View} view */
  constructor(match, view) {
    super();
    this.match = match;
    this.view = view;
    this.ply = view.moves.length;
    this.legal = view.legal;
  }

  get length() {
    return this.view.moves.length;
  }

  get position() {
    return this.view.positions[this.ply];
  }

  /** Whose move it is in the game itself, whatever is shown. */
  get turn() {
    return this.view.positions[this.length].turn;
  }

  /** @returns {Outcome | null} */
  get outcome() {
    return this.view.outcome ?? this.match.end ?? null;
  }

  get isRunning() {
    return !this.outcome && !this.match.paused && !this.isAway;
  }

  /** @returns {Side[]} */
  get people() {
    return /** @type {Side[]} */ (['white', 'black']).filter(
      (it) => this.match.levels[it] === null,
    );
  }

  /** A move in an earlier position, or after the end, starts a side line. */
  get isAside() {
    return this.ply < this.length || this.match.end !== undefined;
  }

  get mayMove() {
    return this.isAside || (this.people.includes(this.turn) && !this.view.outcome);
  }

  /** @param {number} ply @returns {Game} */
  gameAt(ply) {
    return { ...this.match.game, moves: this.match.game.moves.slice(0, ply) };
  }

  /** @param {() => void} listener */
  watch(listener) {
    this.addEventListener('change', listener);
  }

  save() {
    this.isSaved = keep('match', this.match);
  }

  /** @param {Partial<Match>} changes */
  update(changes = {}) {
    Object.assign(this.match, changes);
    this.save();
    this.dispatchEvent(new Event('change'));
  }

  /** Starts on another game. The one that it replaces can be had back. @param {Match} match */
  async open(match) {
    const view = await api.view(match.game);
    if (this.length > 0) keep('previous', this.match);
    this.#adopt(match, view, view.moves.length);
  }

  /** @param {number} wanted */
  async goTo(wanted) {
    const [{ game }, ply] = [this.match, Math.max(0, Math.min(wanted, this.length))];
    [this.ply, this.legal] = [ply, ply === this.length ? this.view.legal : []];
    this.update();
    if (ply === this.length) return;
    const { legal } = await api.view(this.gameAt(ply));
    if (game !== this.match.game || ply !== this.ply) return;
    this.legal = legal;
    this.update();
  }

  /** A person's move, in the position shown. @param {string} text */
  async play(text) {
    if (!this.isAside) return this.append(text);
    const { match, ply } = this;
    const view = await this.#after(ply, text);
    if (!view) return;
    if (view.moves[ply].id === this.view.moves[ply]?.id) return this.goTo(ply + 1);
    const { bottom, analysing, trunk = { match, ply } } = match;
    this.#adopt({ ...freeMatch(match.game), bottom, analysing, trunk }, view, ply + 1);
  }

  /** The game's next move. @param {string} text */
  async append(text) {
    const { match, length, turn } = this;
    const view = await this.#after(length, text);
    if (!view || match.end) return;
    if (match.clock && length >= UNTIMED_PLIES) match.clock[turn] += match.clock.increment;
    if (this.people.includes(turn)) match.paused = false;
    this.#adopt(match, view, this.ply === length ? length + 1 : this.ply);
  }

  /** The ply of a person's last decision, or -1. Resigning is one. */
  get lastDecision() {
    if (this.match.end?.ending === 'resignation') return this.length;
    const earlier = this.view.positions.slice(0, -1);
    return earlier.findLastIndex(({ turn }) => this.people.includes(turn));
  }

  async takeBack() {
    const { match, lastDecision: ply } = this;
    const { game } = match;
    const view = await api.view(this.gameAt(ply));
    if (game !== this.match.game) return;
    const comments = Object.entries(match.comments).filter(([at]) => Number(at) <= ply);
    // A fallen flag would fall again at once.
    const clock = match.end?.ending === 'time' ? undefined : match.clock;
    const rest = { end: undefined, closing: undefined, comments: Object.fromEntries(comments) };
    this.#adopt({ ...match, ...rest, clock }, view, ply);
  }

  async leaveSideLine() {
    const { trunk, analysing, bottom } = this.match;
    if (!trunk) return this.goTo(this.length);
    const view = await api.view(trunk.match.game);
    const isOver = view.outcome ?? trunk.match.end;
    this.#adopt(
      { ...trunk.match, analysing, bottom },
      view,
      isOver ? trunk.ply : view.moves.length,
    );
  }

  /** Null if the game has changed meanwhile. @param {number} ply @param {string} text */
  async #after(ply, text) {
    const { game } = this.match;
    const view = await api.view({ ...game, moves: [...game.moves.slice(0, ply), text] });
    return game === this.match.game ? view : null;
  }

  /** @param {Match} match @param {View} view @param {number} ply */
  #adopt(match, view, ply) {
    match.game = { ...match.game, moves: view.moves.map(({ id }) => id) };
    [this.match, this.view] = [match, view];
    this.goTo(ply);
  }
}
