// Reaches the engine at the server. The static site has wasm/backend.js in place of this file.

const PATIENCE_MILLISECONDS = 8000;
const BUSY = 429;
/** From here on, it is a proxy that answers, since the server does not. */
const BAD_GATEWAY = 502;

/** @type {'offline' | 'unloaded'} The text for when it cannot be reached. */
export const ABSENCE = 'offline';

/** @param {string} path @param {RequestInit} request */
async function reach(path, request) {
  const response = await fetch(path, request);
  if (response.status >= BAD_GATEWAY) throw new Error(response.statusText);
  return response;
}

/** Throws if the engine is away. */
export const pulse = () =>
  reach('logo.svg', {
    method: 'HEAD',
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  });

/** Gives nothing if the engine is too busy, and throws if it is away.
 * @param {string} route @param {Blob} body
 * @param {{language: 'en' | 'ru', signal?: AbortSignal}} options */
export async function* answerLines(route, body, { language, signal }) {
  const request = { method: 'POST', headers: { 'Accept-Language': language }, body, signal };
  const response = await reach(`api/${route}`, request);
  if (response.status === BUSY || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
