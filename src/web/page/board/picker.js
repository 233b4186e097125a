// Makes a move out of gestures, from among the legal moves that the server has listed.

/** @import {Choice, Move, Side, Square} from '../types.js' */
/** @import {Board, Mark} from './board.js' */
/**
 * @typedef {object} Offer
 * @property {Side} turn
 * @property {Move[]} legal
 * @property {boolean} shoves Whether going for a man means pushing it, not capturing it.
 * @property {(text: string) => Promise<unknown>} play
 * @property {(text: string) => void} tell
 */
import { coordinates, manOf, sideOf, squareAt } from '../squares.js';
import { t } from '../text/language.js';
import { Chooser } from './chooser.js';
import { askHow, askPiece } from './questions.js';

/** The marks of all that a move would remove. @param {Move} move @returns {Mark[]} */
export function dooms(move) {
  const reach = move.blast.flatMap(({ pawns }) => pawns);
  const mark = (/** @type {string} */ name) => (/** @type {Square} */ square) =>
    /** @type {Mark} */ ([square, name]);
  return [...move.removed.map(mark('doomed')), ...reach.map(mark('fuse'))];
}

export class Picker {
  /** Whether the move now being made was dragged. */
  isDropping = false;
  /** @type {Offer | null} */
  #offer = null;
  /** @type {Square | null} */
  #selected = null;
  /** @type {Square | null} The square whose moves are being shown. */
  #aim = null;
  /** @type {Choice | null} */
  #choice = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.chooser = new Chooser(board);
  }

  /** @param {Offer | null} offer */
  offer(offer) {
    [this.#offer, this.#choice] = [offer?.legal.length ? offer : null, null];
    this.#select(null);
  }

  cancel() {
    this.#select(null);
  }

  /** @param {Square} square */
  lift(square) {
    if (!this.#isOwn(square) || this.#isChoiceDue()) return false;
    this.#select(square);
    return true;
  }

  /** @param {Square | null} square */
  hover(square) {
    if (this.chooser.isOpen || square === this.#aim) return;
    this.#aim = square;
    const [move] = square ? this.#movesTo(square) : [];
    this.#preview(move?.kind === 'plain' && move.blast.length === 0 ? null : move);
  }

  /** @param {Square} square @param {boolean} byTouch */
  tap(square, byTouch) {
    if (this.#isChoiceDue()) return;
    const [move] = this.#movesTo(square);
    if (square === this.#choice?.square && square === this.#selected) {
      this.offer(this.#offer);
    } else if (square === this.#selected) {
      this.#select(null);
    } else if (this.#isOwn(square) && (!move || (this.chooser.isOpen && square === this.#aim))) {
      this.#select(square);
    } else if (!move && this.chooser.isOpen) {
      this.#select(null);
    } else if (byTouch && move?.blast.length && square !== this.#aim) {
      // A finger cannot point without pressing.
      this.hover(square);
      this.#offer?.tell(t.status.tapAgain);
    } else {
      this.#go(square);
    }
  }

  /** @param {Square} from @param {Square | null} to */
  async drop(from, to) {
    if (!to || to === from) return this.#select(to);
    this.isDropping = true;
    await this.#go(to);
    this.isDropping = false;
  }

  /** @param {Square} square */
  #isOwn(square) {
    const man = this.board.men.get(square);
    return man !== undefined && sideOf(man) === this.#offer?.turn;
  }

  #isChoiceDue() {
    return !this.#choice && this.#offer?.legal[0].choice !== undefined;
  }

  /** The selected man's moves, each with the square that stands for it. A swap goes both ways. */
  #aims() {
    const legal = this.#offer?.legal.filter((it) => it.choice?.piece === this.#choice?.piece);
    return (legal ?? []).flatMap((move) => {
      if (move.mover === this.#selected) return [{ aim: move.aim, move }];
      return move.kind === 'swap' && move.aim === this.#selected ? [{ aim: move.mover, move }] : [];
    });
  }

  /** @param {Square} square */
  #movesTo(square) {
    return this.#aims().flatMap(({ aim, move }) => (aim === square ? [move] : []));
  }

  /** @param {Square | null} square */
  #select(square) {
    [this.#selected, this.#aim] = [square, null];
    this.chooser.close();
    /** @type {Mark[]} */
    const marks = [...new Set(this.#aims().map(({ aim }) => aim))].map((aim) => [
      aim,
      this.board.men.has(aim) ? 'target' : 'step',
    ]);
    this.board.mark('pick', square ? [[square, 'selected'], ...marks] : []);
    this.#preview(null);
    if (this.#isChoiceDue()) this.#askChoice();
  }

  /** @param {Move | null | undefined} move */
  #preview(move) {
    this.board.mark('preview', move ? dooms(move) : [], move ? [[move, 'option']] : []);
  }

  /** @param {Square} square */
  async #go(square) {
    const [from, moves] = [this.#selected, this.#movesTo(square)];
    if (!from) return;
    this.#aim = square;
    if (moves.length === 0) await this.#play(this.#spell(from, square));
    else if (['plain', 'swap'].includes(moves[0].kind)) await this.#promote(moves);
    else this.#askHow(moves);
  }

  /** A move that is not listed goes to the server too, which knows why not.
   * @param {Square} from @param {Square} to */
  #spell(from, to) {
    const choice = this.#choice ? `${this.#choice.piece}@${this.#choice.square},` : '';
    if (!this.#offer?.shoves || !this.board.men.has(to)) return `${choice}${from}${to}`;
    const [[file, rank], [toFile, toRank]] = [coordinates(from), coordinates(to)];
    return `${choice}${from}${to}/${to}${squareAt(2 * toFile - file, 2 * toRank - rank) ?? 'E'}`;
  }

  /** @param {string} text */
  async #play(text) {
    this.#select(null);
    await this.#offer?.play(text);
  }

  /** @param {Move[]} moves Of one mover on one target. */
  #askHow(moves) {
    const { aim } = moves[0];
    askHow(this.chooser, moves, {
      preview: (move) => this.#preview(move),
      choose: (like) => this.#promote(like),
      instead: this.#isOwn(aim) ? () => this.#select(aim) : undefined,
    });
  }

  /** @param {Move[]} moves They differ only in what a pawn becomes. */
  async #promote(moves) {
    if (moves.length === 1) return this.#play(moves[0].id);
    const pawn = moves[0].slides.findLast(({ to }) => to)?.from ?? moves[0].mover;
    const pieces = moves.map(({ promotion }) => promotion);
    askPiece(this.chooser, pawn, pieces, (piece) => this.#play(moves[pieces.indexOf(piece)].id));
  }

  /** Under `OwnerPromotes`, a turn can start with a pawn that waits on its last rank. */
  #askChoice() {
    const choices = this.#offer?.legal.flatMap(({ choice }) => choice ?? []) ?? [];
    const [{ square }, pieces] = [choices[0], choices.map(({ piece }) => piece)];
    askPiece(this.chooser, square, pieces, (piece) => {
      const man = manOf(this.#offer?.turn ?? 'white', piece);
      this.#choice = { square, piece };
      this.board.show(new Map(this.board.men).set(square, man));
      this.#select(null);
    });
  }
}
