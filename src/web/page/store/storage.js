// What outlives a reload. A browser may refuse to store anything, and the page then still works.

/** @param {() => Storage} area */
function store(area) {
  /** @template R @param {() => R} use @param {R} refused */
  const guard = (use, refused) => {
    try {
      return use();
    } catch {
      return refused;
    }
  };
  return {
    /** @param {string} key @returns {any} */
    recall: (key) => guard(() => JSON.parse(area().getItem(key) ?? 'null'), null),
    /** @param {string} key @param {unknown} value @returns {boolean} Whether the browser took it. */
    keep: (key, value) => guard(() => (area().setItem(key, JSON.stringify(value)), true), false),
    /** @param {string} key */
    forget: (key) => guard(() => area().removeItem(key), undefined),
    keys: () => guard(() => Object.keys(area()), []),
  };
}

/** What all tabs share. */
export const shared = store(() => localStorage);

/** A choice or an achievement. Other sites may share the storage, but format 1 had bare names.
 * @param {string} name */
export const recall = (name) => shared.recall(`turbine.${name}`) ?? shared.recall(name);
/** @param {string} name @param {unknown} value */
export const keep = (name, value) => shared.keep(`turbine.${name}`, value);

/** This tab's own. */
export const tab = store(() => sessionStorage);
/** Its keys: the game in hand, and any other use that the board is put to. */
export const [GAME, AWAY] = ['turbine.game', 'turbine.away'];
