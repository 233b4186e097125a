// The buttons and keys of a game, and the box for typing a move.

/** @import {Stage} from '../board/stage.js' */
/** @import {Table} from './table.js' */
import { attempt, search } from '../api.js';
import { h, tool } from '../dom.js';
import { other } from '../squares.js';
import { say, t } from '../text/language.js';

const HINT_MILLISECONDS = 800;

/** @param {Table} table @param {(text: string) => Promise<boolean>} play */
export function navigation(table, play) {
  const first = tool('first', t.tools.first, () => table.goTo(0));
  const previous = tool('previous', t.tools.previous, () => table.goTo(table.ply - 1));
  const next = tool('next', t.tools.next, () => table.goTo(table.ply + 1));
  const last = tool('last', t.tools.last, () => table.goTo(table.length));
  const label = { placeholder: t.tools.type, 'aria-label': t.tools.type };
  const box = h('input', {
    ...label,
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  box.addEventListener('keydown', async ({ key }) => {
    if (key === 'Enter' && box.value.trim() && (await play(box.value))) box.value = '';
  });

  /** @type {Record<string, HTMLButtonElement | undefined>} */
  const keys = { Home: first, ArrowLeft: previous, ArrowRight: next, End: last };
  addEventListener('keydown', (event) => {
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    const isBusy =
      table.isAway || document.querySelector('dialog') || (event.target === box && box.value);
    if (isTaken || isBusy || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.click();
  });
  table.watch(() => {
    first.disabled = previous.disabled = table.ply === 0;
    next.disabled = last.disabled = table.ply === table.length;
  });
  return h('div', { class: 'navigation' }, box, first, previous, next, last);
}

/** @param {Table} table @param {Stage} stage @param {(text: string) => void} tell */
export function actions(table, stage, tell) {
  let asking = new AbortController();
  const advise = async () => {
    asking.abort();
    asking = new AbortController();
    const [{ fen }, game] = [table.position, table.gameAt(table.ply)];
    const report = await search(
      { game, milliseconds: HINT_MILLISECONDS, book: true },
      asking.signal,
    );
    if (!report || fen !== table.position.fen || table.isAway) return;
    stage.suggest(report.lines[0].first);
    tell(say(t.status.hint, { move: report.lines[0].first.notation }));
  };
  const giveUp = () => {
    const loser = table.people.length === 1 ? table.people[0] : table.turn;
    table.update({ end: { winner: other(loser), ending: 'resignation' } });
    table.goTo(table.length);
  };

  const undo = tool('undo', t.tools.undo, () => table.takeBack());
  const hint = tool('hint', t.tools.hint, () => attempt(advise, tell));
  const pause = tool('pause', t.tools.pause, () => table.update({ paused: !table.match.paused }));
  const flip = tool('flip', t.tools.flip, () =>
    table.update({ bottom: other(table.match.bottom) }),
  );
  const resign = tool('flag', t.tools.resign, giveUp);
  const analyse = tool('graph', t.tools.analyse, () =>
    table.update({ analysing: !table.match.analysing }),
  );
  table.watch(() => {
    const { match, outcome } = table;
    const isWatched = table.people.length === 0;
    undo.hidden = hint.hidden = resign.hidden = isWatched;
    pause.hidden = !isWatched;
    undo.disabled = table.lastDecision < 0;
    hint.disabled = !table.mayMove || table.legal.length === 0;
    pause.disabled = resign.disabled = outcome !== null || match.trunk !== undefined;
    pause.ariaPressed = String(Boolean(match.paused));
    analyse.ariaPressed = String(Boolean(match.analysing));
  });
  return h('div', { class: 'actions' }, undo, hint, pause, flip, resign, analyse);
}
