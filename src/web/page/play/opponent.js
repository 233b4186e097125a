// Has the engine move whenever it is its turn.

/** @import {Game} from '../types.js' */
/** @import {Stage} from '../board/stage.js' */
/** @import {Table} from './table.js' */
import { attempt, search, sleep } from '../api.js';

const UNTIMED_MILLISECONDS = 1500;
const LONGEST_MILLISECONDS = 30_000;
/** An instant reply would hide the move before it. */
const PAUSE_MILLISECONDS = { playing: 300, watching: 700 };
/** The share of its time that the engine may spend on such a pause. */
const PAUSE_SHARE = 1 / 60;

/** @param {Table} table @param {Stage} stage @param {(reason: string) => void} tell */
export function runOpponent(table, stage, tell) {
  /** @type {Game | null} */
  let pondered = null;
  let thinking = new AbortController();

  const move = async (/** @type {number} */ level, /** @type {AbortSignal} */ signal) => {
    const { game, clock } = table.match;
    const left = clock ? Math.floor(clock[table.turn]) : Infinity;
    const pause = PAUSE_MILLISECONDS[table.people.length > 0 ? 'playing' : 'watching'];
    const showing = Math.max(0, stage.settles - performance.now());
    const rest = sleep(Math.min(showing + pause, left * PAUSE_SHARE));
    const time = clock
      ? {
          milliseconds: LONGEST_MILLISECONDS,
          clock: { remaining: left, increment: clock.increment },
        }
      : { milliseconds: UNTIMED_MILLISECONDS };
    const report = await search({ game, level, book: true, ...time }, signal);
    await rest;
    if (report && !signal.aborted) await table.append(report.lines[0].first.id);
  };

  table.watch(() => {
    const level = table.match.levels[table.turn];
    const wanted = level !== null && table.isRunning ? table.match.game : null;
    if (wanted === pondered) return;
    thinking.abort();
    [pondered, thinking] = [wanted, new AbortController()];
    if (wanted && level !== null) attempt(() => move(level, thinking.signal), tell);
  });
}
