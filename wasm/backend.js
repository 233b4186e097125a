// Reaches the engine in the browser's own workers. The site has this in place of the page's file.

import { Unloaded, lines } from './engine/turbine.js';

/** The copy for offline use waits, so that the first moves have the connection to themselves. */
const COPY_AFTER_MILLISECONDS = 5000;

/** @type {'offline' | 'unloaded'} The text for when it cannot be reached. */
export const ABSENCE = 'unloaded';

/** @type {string | null} The file that last failed to load. */
let missing = null;
/** @type {number | undefined} */
let copying;

/** Throws while that file is out of reach. */
export async function pulse() {
  if (missing && !(await fetch(missing, { method: 'HEAD' })).ok) throw new Error(missing);
  missing = null;
}

function keepCopy() {
  if (Reflect.get(navigator, 'connection')?.saveData) return;
  // There is none without HTTPS, and a browser may refuse one. The site then works online.
  navigator.serviceWorker?.register('offline.js').catch(() => {});
}

/** @param {string} route @param {Blob} body
 * @param {{language: 'en' | 'ru', signal?: AbortSignal}} options */
export async function* answerLines(route, body, options) {
  try {
    yield* lines(route, body, options);
    // The page may have gone on to a game that does not need the file. If not, it asks again.
    missing = null;
    copying ??= setTimeout(keepCopy, COPY_AFTER_MILLISECONDS);
  } catch (error) {
    if (error instanceof Unloaded) missing = error.url;
    if (error instanceof Unloaded || options.signal?.aborted) throw error;
    yield JSON.stringify({ error: `${error}` });
  }
}
