// Joins the game in hand to the board and to the panel beside it.

/** @import {Stage} from '../board/stage.js' */
/** @import {Table} from './table.js' */
import { attempt } from '../api.js';
import { h } from '../dom.js';
import { t } from '../text/language.js';
import { analysis } from './analysis.js';
import { actions, navigation } from './controls.js';
import { moveList } from './moves.js';
import { runOpponent } from './opponent.js';
import { showPlayers } from './players.js';
import { statusCard } from './status.js';

/** @param {Table} table @param {Stage} stage @param {() => void} newGame */
export function playPanel(table, stage, newGame) {
  /** Whether the move was made. @param {string} text */
  const play = async (text) => {
    const { fen } = table.position;
    if (table.mayMove) await attempt(() => table.play(text), tell);
    else tell(table.outcome ? t.status.over : t.status.notYours);
    return fen !== table.position.fen;
  };

  // The board comes first, since the others draw on it and wait for it.
  table.watch(() => {
    if (table.isAway) return;
    const { view, ply, match, legal, position } = table;
    stage.present(view, ply, match.game.variant, match.bottom);
    stage.offer(table.mayMove ? { turn: position.turn, legal, play, tell } : null);
  });
  const { element: status, tell } = statusCard(table, play, newGame);
  showPlayers(table);
  runOpponent(table, stage, tell);
  const parts = [analysis(table, stage, play), moveList(table), navigation(table, play)];
  return {
    element: h('div', { class: 'play' }, status, ...parts, actions(table, stage, tell)),
    tell,
  };
}
