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

/**
 * A proxy can offer several tables under one origin, each at its own path.
 * @param {"token" | "device" | "tab" | "closed" | "code"} kind
 */
export const tableKey = (kind, code = "") => `${kind}:${new URL(".", location.href).pathname}${code}`;

/**
 * Returns the secret by which one table knows this browser, whichever tab asks and however often.
 * @param {string} code
 */
export function deviceSecret(code) {
  const key = tableKey("device", code);
  if (!recall(key)) remember(key, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return recall(key);
}
