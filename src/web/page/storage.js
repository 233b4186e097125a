// What outlives a reload. A tab has its own copy, and a new tab starts from the latest of any.

/** @typedef {'match' | 'previous' | 'away' | 'solved' | 'choices' | 'language' | 'theme'} Key */

/** @param {Key} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {Key} key @param {unknown} value @returns {boolean} Whether the browser took it. */
export function keep(key, value) {
  try {
    const json = JSON.stringify(value);
    sessionStorage.setItem(key, json);
    localStorage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}
