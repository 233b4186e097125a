// The switches for language and for light or dark.

import { button, byId, tool } from './dom.js';
import { keep, recall } from './store/storage.js';
import { language, t } from './text/language.js';

export function offerPreferences() {
  const root = document.documentElement;
  root.lang = language;
  root.style.colorScheme = recall('theme') ?? '';
  const switchTheme = () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    root.style.colorScheme = (root.style.colorScheme || system) === 'dark' ? 'light' : 'dark';
    keep('theme', root.style.colorScheme);
  };
  const lang = language === 'en' ? 'ru' : 'en';
  const switchLanguage = () => {
    // Where nothing is stored, a reload would only lose the game.
    if (keep('language', lang)) location.reload();
  };
  const attributes = { class: 'tool', lang, title: t.otherLanguage, 'aria-label': t.otherLanguage };
  const tongue = button(lang.toUpperCase(), switchLanguage, attributes);
  byId('preferences').append(tongue, tool('theme', t.theme, switchTheme));
}
