// A game with its players, to and from the record that PGN holds.

/** @import {Extras, Game, GameRecord, Match, Note, Setting, Side, Sight} from '../types.js' */
/** @import {Table} from './table.js' */
import { other } from '../squares.js';
import { t } from '../text/language.js';
import { tellEnding } from '../text/story.js';
import { bare, lineTo, nodesOf, notesOf } from './tree.js';

/** A game at which people move for both sides. @param {Game} game @returns {Match} */
export function freeMatch(game) {
  const tree = [{}, ...game.moves.map((move, parent) => ({ parent, move }))];
  const levels = { white: null, black: null };
  return { game: { ...game, moves: [] }, tree, levels, bottom: 'white', tags: {} };
}

/** @param {GameRecord} record @param {Note[]} tree @returns {Match} */
export function recordedMatch({ game, tags = {}, result }, tree) {
  const match = { ...freeMatch(game), tags, tree };
  if (result) match.end = { winner: result === 'draw' ? null : result, ending: 'recorded' };
  return match;
}

/** @param {Setting} setting @param {Side} side */
export function nameOf({ levels, tags }, side) {
  if (levels[side] !== null) return t.players.engine;
  if (levels[other(side)] !== null) return t.players.you;
  const tag = tags[side === 'white' ? 'White' : 'Black'];
  return tag && tag !== '?' ? tag : t.sides[side];
}

/** A line that was given up, or lost on time, says so wherever it stands.
 * @param {Note & Extras} note @returns {Note} */
function closed(note) {
  const { end, comments = [] } = note;
  const isTold = end && end.ending !== 'recorded';
  return bare(isTold ? { ...note, comments: [...comments, tellEnding(end)] } : note);
}

/** PGN has no moves after a game's last, so those become a variation that repeats that move.
 * @param {Table} table @returns {Note[]} */
function recordedTree({ root, head }) {
  const [notes, last] = [notesOf(nodesOf(root)).map(closed), lineTo(head).length - 1];
  // A game that ended before its first move has none to repeat.
  if (head === root && root.end) return notes.slice(0, 1);
  if (head === root || head.children.length === 0) return notes;
  const { parent, move } = notes[last];
  return notes
    .toSpliced(last + 1, 0, { parent, move })
    .map((it) => ((it.parent ?? 0) < last ? it : { ...it, parent: Number(it.parent) + 1 }));
}

/** @param {Table} table @returns {Sight} */
export function sightOf(table) {
  const { setting, outcome, people, node } = table;
  const { game, levels } = setting;
  const name = (/** @type {Side} */ side) => {
    if (levels[side] !== null) return `Turbine, level ${levels[side]}`;
    return people.length === 1 ? 'Player' : '?';
  };
  /** @type {Record<string, string>} */
  const tags = { White: name('white'), Black: name('black'), ...setting.tags };
  // The main line may have been edited since these were read.
  if (tags.PlyCount) tags.PlyCount = String(lineTo(table.head).length - 1);
  if (!outcome && tags.Termination !== 'unterminated') delete tags.Termination;
  const record = {
    game,
    tags,
    tree: recordedTree(table),
    result: outcome && (outcome.winner ?? /** @type {const} */ ('draw')),
  };
  return { game: table.gameAt(node), fen: node.position.fen, record };
}
