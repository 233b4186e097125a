// A modal dialog, and the fields that forms are made of.

/** @import {Child} from '../dom.js' */
import { h, tool } from '../dom.js';
import { t } from '../text/language.js';

/** @param {string} title @param {Child[]} content */
export function showDialog(title, ...content) {
  const dialog = h('dialog', { 'aria-label': title });
  const close = () => {
    dialog.close();
    dialog.remove();
  };
  dialog.append(
    h('div', {}, h('header', {}, h('h2', {}, title), tool('cross', t.close, close)), ...content),
  );
  dialog.addEventListener('close', close);
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return close;
}

/** @param {string} label @param {Child[]} controls */
export const field = (label, ...controls) =>
  h('label', { class: 'field' }, h('span', {}, label), ...controls);

/** @param {string} label @param {string} name @param {boolean} checked */
export const checkbox = (label, name, checked) =>
  h(
    'label',
    { class: 'checkbox' },
    h('input', { type: 'checkbox', name, value: 'true', checked }),
    label,
  );

/** @param {string} legend @param {string} name @param {string} chosen
 * @param {[string, ...Child[]][]} options Each value, with what shows it. */
export function radios(legend, name, chosen, options) {
  const labels = options.map(([value, ...look]) =>
    h('label', {}, h('input', { type: 'radio', name, value, checked: value === chosen }), ...look),
  );
  return h(
    'fieldset',
    { class: `radios ${name}` },
    h('legend', {}, legend),
    h('div', {}, ...labels),
  );
}

/** @param {HTMLFormElement} form */
export const valuesOf = (form) =>
  /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

/** @param {(values: Record<string, string>) => unknown} submit @param {Child[]} content */
export function form(submit, ...content) {
  const element = h('form', {}, ...content);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    submit(valuesOf(element));
  });
  return element;
}
