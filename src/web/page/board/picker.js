// Makes a move out of gestures, from among the legal moves that the server has listed.

/** @import {Choice, Descriptor, Move, Side, Square} from '../types.js' */
/** @import {Board, Mark} from './board.js' */
/**
 * @typedef {object} Offer
 * @property {Side} turn
 * @property {Move[]} legal
 * @property {(text: string) => Promise<unknown>} play
 * @property {(text: string) => void} tell
 * @property {() => string} excuse Why there are no moves.
 */
import { coordinates, isExit, manOf, sideOf, squareAt } from '../squares.js';
import { say, t } from '../text/language.js';
import { pieceName, tellTurn } from '../text/story.js';
import { Chooser } from './chooser.js';
import { OFF, askHow, askPiece, preview } from './questions.js';

/** Besides its aim: the rook in castling, and in en passant both the pawn and the skipped square.
 * @param {Move} move */
function aliases({ kind, mover, slides, removed, blast }) {
  if (kind === 'enPassant') return slides.flatMap(({ from, to }) => (from === mover && to) || []);
  if (kind !== 'plain' || blast.length > 0) return [];
  return [...slides.map(({ from }) => from), ...removed].filter((square) => square !== mover);
}

export class Picker {
  /** Whether the move now being made was dragged. */
  isDropping = false;
  /** @type {Descriptor | undefined} */
  game;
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
    const isNew = offer?.legal !== this.#offer?.legal;
    this.#offer = offer;
    if (!isNew) return;
    // A man that was chosen before its moves were known stays chosen.
    const kept = this.#selected && this.#isOwn(this.#selected) ? this.#selected : null;
    this.#choice = null;
    this.#select(kept);
  }

  cancel() {
    this.#select(null);
  }

  /** @param {Square} square */
  lift(square) {
    if (square === this.chooser.question?.actor) return true;
    if (this.chooser.option(square) || !this.#isOwn(square) || this.#isChoiceDue()) return false;
    this.#select(square);
    return true;
  }

  /** @param {Square | null} square */
  hover(square) {
    if (this.chooser.question) return this.chooser.option(square)?.preview?.();
    if (square === this.#aim) return;
    this.#aim = square;
    const moves = square ? this.#movesTo(square) : [];
    const isTelling = moves[0]?.kind !== 'plain' || moves[0].blast.length > 0;
    preview(this.board, isTelling ? moves[0] : null);
  }

  /** @param {Square} square @param {boolean} byTouch */
  tap(square, byTouch) {
    if (this.#isChoiceDue()) return;
    const [[move], { question }] = [this.#movesTo(square), this.chooser];
    const option = this.chooser.option(square);
    if (option) {
      option.choose();
    } else if (square === this.#choice?.square && square === this.#selected) {
      this.#choice = null;
      this.#select(null);
    } else if (square === this.#selected) {
      this.#select(null);
    } else if (this.#isOwn(square) && (!move || (question && square === this.#aim))) {
      const castling = !move && this.#castlingWith(square);
      this.#select(square);
      if (castling) this.#offer?.play(castling);
    } else if (!this.#selected) {
      this.#explain(square);
    } else if (!move && question) {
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
    if (from === this.chooser.question?.actor) return this.chooser.option(to ?? OFF)?.choose();
    if (!to || to === from) return this.#select(to || this.#exit() ? from : null);
    this.isDropping = true;
    await this.#go(to);
    this.isDropping = false;
  }

  /** @param {Square} square */
  #isOwn(square) {
    const man = this.board.men.get(square);
    return man !== undefined && sideOf(man) === this.#offer?.turn && !this.#offer.excuse();
  }

  #isChoiceDue() {
    return !this.#choice && this.#offer?.legal[0]?.choice !== undefined;
  }

  /** Says why a man cannot be chosen. @param {Square} square */
  #explain(square) {
    const [man, offer] = [this.board.men.get(square), this.#offer];
    if (!man || !offer) return;
    const words = { sides: t.ofSide[sideOf(man)], turn: tellTurn(offer.turn) };
    offer.tell(offer.excuse() || say(t.status.theirs, words));
  }

  /** The selected man's moves. A swap belongs to both of its men. */
  #moves() {
    const isOwn = (/** @type {Move} */ { mover, kind, aim }) =>
      mover === this.#selected || (kind === 'swap' && aim === this.#selected);
    const legal = this.#offer?.legal ?? [];
    return legal.filter((it) => it.choice?.piece === this.#choice?.piece && isOwn(it));
  }

  #exit() {
    return this.#moves().find(isExit);
  }

  /** The square that stands for a move. @param {Move} move */
  #aimOf({ mover, aim }) {
    return aim === this.#selected ? mover : aim;
  }

  /** @param {Square} square */
  #movesTo(square) {
    const moves = this.#moves().filter((it) => !isExit(it));
    const aimed = moves.filter((it) => this.#aimOf(it) === square);
    return aimed.length > 0 ? aimed : moves.filter((it) => aliases(it).includes(square));
  }

  /** @param {Square | null} square */
  #select(square) {
    [this.#selected, this.#aim] = [square, null];
    this.chooser.close();
    const aims = this.#moves().flatMap((it) => (isExit(it) ? [] : this.#aimOf(it)));
    /** @type {Mark[]} */
    const marks = [...new Set(aims)].map((aim) => [
      aim,
      this.board.men.has(aim) ? 'target' : 'step',
    ]);
    this.board.mark('pick', square ? [[square, 'selected'], ...marks] : []);
    preview(this.board, null);
    if (this.#isChoiceDue()) this.#askChoice();
    else this.#offerExit();
  }

  #offerExit() {
    const exit = this.#exit();
    if (!exit) return;
    const text = say(t.options.orLeave, {
      piece: pieceName(this.board.men.get(exit.mover) ?? 'P'),
    });
    const option = { id: OFF, label: t.options.leave, choose: () => this.#play(exit.id) };
    this.chooser.show({ text, options: [{ ...option, preview: () => preview(this.board, exit) }] });
  }

  /** @param {Square} square */
  async #go(square) {
    const [from, moves] = [this.#selected, this.#movesTo(square)];
    if (!from) return;
    this.#aim = square;
    const isPlain = ['plain', 'swap'].includes(moves[0]?.kind);
    if (moves.length === 0) await this.#play(this.#spell(from, square));
    else if (isPlain || moves[0].aim !== square) await this.#promote(moves);
    else this.#askHow(moves);
  }

  /** What going from the king to a rook in its corner means. @param {Square} square */
  #castlingWith(square) {
    const [{ men }, turn] = [this.board, this.#offer?.turn ?? 'white'];
    const rank = turn === 'white' ? 1 : 8;
    const isKing = this.#selected === `e${rank}` && men.get(this.#selected) === manOf(turn, 'K');
    const mayBeMeant = this.game?.castling && isKing && men.get(square) === manOf(turn, 'R');
    return mayBeMeant ? { [`h${rank}`]: 'O-O', [`a${rank}`]: 'O-O-O' }[square] : undefined;
  }

  /** A move that is not listed goes to the server too, which knows why not.
   * @param {Square} from @param {Square} to */
  #spell(from, to) {
    const choice = this.#choice ? `${this.#choice.piece}@${this.#choice.square},` : '';
    const plain = this.#castlingWith(to) ?? `${from}${to}`;
    if (this.game?.captures || !this.board.men.has(to) || plain[0] === 'O') return choice + plain;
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
    const { mover, aim } = moves[0];
    /** @param {'back' | 'instead'} id @param {Square} square */
    const exit = (id, square) => ({ id, label: t.options[id], choose: () => this.#select(square) });
    const others = [exit('back', mover), ...(this.#isOwn(aim) ? [exit('instead', aim)] : [])];
    askHow(this.chooser, moves, { choose: (like) => this.#promote(like), others });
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
