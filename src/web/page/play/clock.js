// Runs the clocks. They stand still while the page is closed or the server is away.

/** @import {Match, Side} from '../types.js' */
/** @import {Table} from './table.js' */
import { connection } from '../api.js';
import { other } from '../squares.js';
import { UNTIMED_PLIES } from './table.js';

const TICK_MILLISECONDS = 100;

/** @param {number} milliseconds */
export function tellTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : '';
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${tenths}`;
}

/** @param {Table} table @param {(running: Side | undefined) => void} show */
export function runClocks(table, show) {
  /** @type {{clock: NonNullable<Match['clock']>, side: Side, since: number} | null} */
  let running = null;
  const tick = () => {
    const [{ clock }, side, now] = [table.match, table.turn, performance.now()];
    if (running) {
      const left = running.clock[running.side] - (now - running.since);
      running.clock[running.side] = Math.max(0, left);
    }
    const runs = table.isRunning && connection.isUp && table.length >= UNTIMED_PLIES;
    running = clock && runs ? { clock, side, since: now } : null;
    show(running?.side);
    if (running?.clock[side] === 0) table.update({ end: { winner: other(side), ending: 'time' } });
  };
  table.watch(tick);
  setInterval(tick, TICK_MILLISECONDS);
  addEventListener('pagehide', () => table.match.clock && table.save());
}
