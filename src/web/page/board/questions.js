// The questions that a move can raise: push or pull, and which piece.

/** @import {Move, Square} from '../types.js' */
/** @import {Chooser} from './chooser.js' */
import { figure } from '../dom.js';
import { manOf, sideOf } from '../squares.js';
import { t } from '../text/language.js';
import { nameOption, pieceName } from '../text/story.js';
import { diagram } from './diagram.js';

const PROMOTIONS = ['Q', 'R', 'B', 'N'];

/** Pushes come before pulls, and following before staying. @param {Move} move */
const order = ({ kind, slides }) => 2 * Number(kind === 'pull') - slides.length;

/**
 * @param {Chooser} chooser @param {Move[]} moves Of one mover on one target.
 * @param {object} answers
 * @param {(move: Move | null) => void} answers.preview
 * @param {(moves: Move[]) => unknown} answers.choose These differ only in their promotion.
 * @param {() => void} [answers.instead] For a target that the player may have meant to move.
 */
export function askHow(chooser, moves, { preview, choose, instead }) {
  const sorted = moves.toSorted((a, b) => order(a) - order(b));
  const ways = [...Map.groupBy(sorted, nameOption)].map(([label, like]) => ({
    id: like[0].id,
    picture: diagram(chooser.board, like[0]),
    label,
    notation: like.length > 1 ? '' : like[0].notation,
    preview: () => preview(like[0]),
    choose: () => choose(like),
  }));
  const other = { id: 'instead', label: t.options.instead, preview: () => preview(null) };
  const options = instead ? [...ways, { ...other, choose: instead }] : ways;
  chooser.open(t.options.how, [moves[0].mover, moves[0].aim], options);
}

/**
 * @param {Chooser} chooser @param {Square} pawn @param {(string | undefined)[]} pieces
 * @param {(piece: string) => unknown} choose
 */
export function askPiece(chooser, pawn, pieces, choose) {
  const owner = sideOf(chooser.board.men.get(pawn) ?? 'P');
  const options = PROMOTIONS.filter((piece) => pieces.includes(piece)).map((piece) => ({
    id: piece,
    picture: figure(manOf(owner, piece)),
    label: pieceName(piece),
    choose: () => choose(piece),
  }));
  chooser.open(t.options.promote, [pawn], options);
}
