// The puzzle trainer: the solver plays the winning side, and the page the longest defence.

/** @import {Game, Mode, Puzzle, Side, Variant} from '../types.js' */
/** @import {Stage} from '../board/stage.js' */
/** @import {Judge} from './exercise.js' */
import * as api from '../api.js';
import { radios } from '../dialogs/dialog.js';
import { button, h, tool, write } from '../dom.js';
import { gameOf, titles } from '../games.js';
import { sleep } from '../server.js';
import { AWAY, keep, recall, tab } from '../store/storage.js';
import { say, t } from '../text/language.js';
import { Exercise } from './exercise.js';

const PAUSE_MILLISECONDS = 400;
const GRADES = [1, 2, 3, 4, 5];

/** @param {Variant} variant @returns {string[]} The FENs of the puzzles that are solved. */
const solvedIn = (variant) => [recall(`puzzles.${variant}`) ?? []].flat();

/**
 * @param {Stage} stage @param {Variant} wanted @param {AbortSignal} leaving
 * @param {{analyse: (game: Game) => unknown, leave: () => void}} exits @returns {Mode}
 */
export function puzzleTrainer(stage, wanted, leaving, exits) {
  const resumed = tab.recall(AWAY)?.puzzle;
  const offered = titles.filter(([name]) => gameOf(name)?.puzzles);
  let [variant] = offered.find(([name]) => name === (resumed?.variant ?? wanted)) ?? offered[0];
  /** @type {Puzzle[]} */
  let puzzles = [];
  let [index, ply] = [0, 0];
  const exercise = new Exercise(stage, { variant, moves: [] }, leaving);
  const [title, task, tally] = [h('h2'), h('p'), h('p', { class: 'help' })];

  const gameAt = (/** @type {number} */ plies) => {
    const { fen, moves } = puzzles[index];
    return { variant, fen, moves: moves.slice(0, plies) };
  };
  const isSolved = (/** @type {Puzzle} */ { fen }) => solvedIn(variant).includes(fen);
  /** The first that is unsolved, or else the first. @param {Puzzle[]} list */
  const due = (list) => puzzles.indexOf(list.find((it) => !isSolved(it)) ?? list[0]);

  const help = button(t.learn.show, () => exercise.suggest(puzzles[index].moves[ply]));
  const again = button(t.learn.again, () => exercise.run((signal) => pose(index, ply, signal)));
  const analyse = button(t.editor.analyse, () => exits.analyse(gameAt(Infinity)));
  const go = (/** @type {number} */ to) => exercise.run((signal) => pose(to, 0, signal));
  const previous = button(t.puzzles.previous, () => go(index - 1));
  const next = button(t.learn.next, () => go((index + 1) % puzzles.length));
  const grades = GRADES.map((grade) =>
    button(`${grade}★`, () => go(due(puzzles.filter((it) => it.grade === grade))), {
      'aria-label': say(t.puzzles.grade, { grade }),
    }),
  );
  const footer = h('footer', { hidden: true }, previous, help, again, analyse, next);

  /** @param {'posed' | 'wrong' | 'solved'} state */
  const show = (state) => {
    const [puzzle, all] = [puzzles[index], puzzles.length];
    write(title, say(t.puzzles.title, { number: index + 1 }) + (isSolved(puzzle) ? ' ✓' : ''));
    write(tally, say(t.puzzles.tally, { solved: puzzles.filter(isSolved).length, all }));
    [help.hidden, again.hidden] = [state !== 'posed', state !== 'wrong'];
    [analyse.hidden, previous.disabled] = [state !== 'solved', index === 0];
    next.className = state === 'solved' ? 'primary' : '';
    grades.forEach((it, at) => (it.ariaCurrent = GRADES[at] === puzzle.grade ? 'step' : null));
    footer.hidden = false;
  };

  /** @param {Side} turn @param {number} plies Those that are still to come. */
  const tellTask = (turn, plies) => {
    const moves = Math.ceil(plies / 2);
    write(task, say(moves > 1 ? t.puzzles.task : t.puzzles.last, { side: t.sides[turn], moves }));
  };

  /** @type {Judge} */
  const judge = async (after, signal) => {
    const { fen, moves } = puzzles[index];
    if (after.outcome?.winner === after.positions[0].turn) {
      keep(`puzzles.${variant}`, [...new Set([...solvedIn(variant), fen])]);
      exercise.judge(t.puzzles.solved, true);
      tellTask(after.positions[0].turn, moves.length);
      return show('solved');
    }
    if (after.moves[ply].id !== moves[ply]) {
      show('wrong');
      return exercise.reject(after, signal, t.puzzles.wrong);
    }
    exercise.judge(t.learn.right, true);
    await sleep(Math.max(0, stage.settles - performance.now()) + PAUSE_MILLISECONDS);
    await pose(index, ply + 2, signal);
    exercise.judge(t.puzzles.goOn, true);
  };

  /** @param {number} chosen @param {number} plies @param {AbortSignal} signal */
  const pose = async (chosen, plies, signal) => {
    const { fen, moves } = puzzles[chosen];
    const view = await exercise.pose({ variant, fen, moves: moves.slice(0, plies) }, signal, judge);
    [index, ply] = [chosen, plies];
    tab.keep(AWAY, { puzzle: { variant, fen } });
    tellTask(view.positions[0].turn, moves.length - plies);
    show('posed');
  };

  /** @param {Variant} chosen @param {string} [fen] */
  const choose = (chosen, fen) =>
    exercise.run(async (signal) => {
      footer.hidden = true;
      for (const grade of grades) grade.disabled = true;
      [{ puzzles }, variant] = [await api.puzzles(chosen, signal), chosen];
      grades.forEach(
        (it, at) => (it.disabled = puzzles.every(({ grade }) => grade !== GRADES[at])),
      );
      const known = puzzles.findIndex((it) => it.fen === fen);
      await pose(known < 0 ? due(puzzles) : known, 0, signal);
    });

  const choice = radios(t.newGame.game, 'course', variant, offered);
  choice.addEventListener('change', ({ target }) =>
    choose(/** @type {HTMLInputElement} */ (target).value),
  );
  const element = h(
    'div',
    { class: 'school' },
    choice,
    h('div', { class: 'steps' }, ...grades),
    h('header', {}, title, tool('cross', t.status.back, exits.leave)),
    task,
    exercise.verdict,
    exercise.notice,
    tally,
    footer,
  );
  choose(variant, resumed?.fen);
  return { element, sight: () => exercise.sight() };
}
