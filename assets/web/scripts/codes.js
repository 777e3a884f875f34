/** A table's code, and the link that carries it. */

import { LONG_CODE_LENGTH } from "./constants.js";

/** The address at which this browser found the table is the likeliest to work for the next one. */
export const address = new URL(".", location.href).href;

/** @param {string} code */
export const linkTo = (code) => `${address}#${code}`;

/**
 * Returns whether a table is one of many on a server, which has a front page.
 * @param {string} code
 */
export const isOnServer = (code) => code.length === LONG_CODE_LENGTH;

/**
 * Returns a code as the host reads it: in capitals and Latin digits, without spaces or dashes.
 * @param {string} typed
 */
function cleanCode(typed) {
  // The Arabic, Persian and Thai digits each begin at a multiple of 16.
  const latin = typed.normalize("NFKC").replace(/[٠-٩۰-۹๐-๙]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return latin.toUpperCase().replace(/[^0-9A-Z]/g, "");
}

/**
 * Returns the code that was typed, or that of a link, which may stand in a sentence.
 * @param {string} text
 */
export function codeIn(text) {
  const linked = /(?:#|%23)([0-9a-z-]+)/i.exec(text.replaceAll("%20", ""));
  return cleanCode(linked?.[1] ?? text);
}

/**
 * Returns the link in a text if it leads to a table of another host, and otherwise nothing.
 * @param {string} text
 */
export function linkElsewhereIn(text) {
  try {
    const link = new URL(/https?:\/\/[^\s#]+#[0-9a-z-]+/i.exec(text)?.[0] ?? address);
    return new URL(".", link).href === address ? "" : link.href;
  } catch {
    return "";
  }
}
