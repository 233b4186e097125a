// The games, as the server describes them.

/** @import {Descriptor, Game, Variant} from './types.js' */
import { giveUp } from './banner.js';
import { ask } from './server.js';
import { language, t } from './text/language.js';

/** @type {Descriptor[]} In the order of menus. */
export const games = await ask('games', {}).catch(giveUp);

/** @param {Variant} variant */
export const gameOf = (variant) => games.find(({ name }) => name === variant);

/** @param {Variant} variant */
export const titleOf = (variant) => gameOf(variant)?.title[language];

/** @type {[Variant, string][]} */
export const titles = games.map(({ name, title }) => [name, title[language]]);

/** A game's name, and the rule options in force. @param {Game} game */
export function tellGame({ variant, rules = {} }) {
  const options = gameOf(variant)?.rules ?? [];
  const changed = options.flatMap(({ name, values, labels }) => {
    const choice = values.indexOf(rules[name]);
    const [label, value] = [labels[0][language], labels[choice + 1]?.[language]];
    return choice > 0 ? [value ? `${label}: ${value.toLowerCase()}` : label] : [];
  });
  const usual = options.length > 0 && changed.length === 0 ? [t.usualRules] : [];
  return [titleOf(variant) ?? variant, ...changed, ...usual].join(' · ');
}
