// Says when the engine is away, even while the page waits for its first answer.

import { ABSENCE } from './backend.js';
import { byId } from './dom.js';
import { connection, watchConnection } from './server.js';
import { say, t } from './text/language.js';

const banner = byId('offline');
banner.textContent = t[ABSENCE];
connection.addEventListener('change', () => (banner.hidden = connection.isUp));
watchConnection();

/** For a fault that keeps the page from starting. @param {Error} error @returns {never} */
export function giveUp(error) {
  [banner.textContent, banner.hidden] = [say(t.unstartable, { fault: error.message }), false];
  throw error;
}
