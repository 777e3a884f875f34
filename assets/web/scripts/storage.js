/** What the browser remembers. Where it refuses to store anything, values last until the page is closed. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`down-to-one:${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value An empty one forgets the key.
 */
export function remember(key, value) {
  try {
    if (value) localStorage.setItem(`down-to-one:${key}`, value);
    else localStorage.removeItem(`down-to-one:${key}`);
  } catch {
    unsaved.set(key, value);
  }
}

/** Returns every key that has a value. */
export function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => /^down-to-one:(.+)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}
