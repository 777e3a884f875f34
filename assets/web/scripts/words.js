/** The page's own strings, which game/wording/page.py writes. */

import { NUMBER } from "./constants.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Catalogue
 * @property {string} code
 * @property {"ltr" | "rtl"} direction
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} reactions
 * @property {Record<string, string>} portraits
 * @property {Record<string, string>} strings
 */

const CODES = ["en", "fa", "th"];

/** @type {Catalogue} */
export const catalogue = {
  code: "en",
  direction: "ltr",
  languages: {},
  reactions: {},
  portraits: {},
  strings: {},
};

export function preferredLanguage() {
  const wishes = [recall("language"), ...navigator.languages].map((tag) => tag.split("-")[0] ?? "");
  return wishes.find((code) => CODES.includes(code)) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  const response = await fetch(`words/${code}.json`);
  if (!response.ok) throw new Error(`The words did not load: ${response.status}.`);
  Object.assign(catalogue, await response.json());
  remember("language", code);
  Object.assign(document.documentElement, { lang: code, dir: catalogue.direction });
  document.title = say("title");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = localized(say(element.getAttribute("data-text") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} fields
 */
export function say(key, fields = {}) {
  return (catalogue.strings[key] ?? key).replace(/\{(\w+)\}/g, (_, field) => {
    const value = String(fields[field] ?? "");
    return field === "name" ? isolated(value) : value;
  });
}

/** Marks a name, so that it keeps its own direction and digits in a sentence that runs from the right. */
export const isolated = (name = "") => (name && catalogue.direction === "rtl" ? `\u2068${name}\u2069` : name);

/**
 * @param {"card" | "point"} noun
 * @param {number} count
 */
export const counted = (noun, count) => say(count === 1 ? noun : `${noun}s`, { count });

/** @param {(string | false | undefined)[]} parts Empty ones are left out. */
export const listed = (parts) => parts.filter(Boolean).join(say("comma"));

/**
 * Returns a text with the digits of the language in use. A sign stays on the left of its number.
 * @param {string} text
 */
export function localized(text) {
  if (catalogue.direction !== "rtl") return text;
  // A middle dot looks like the Persian zero.
  return text.replaceAll(" · ", " – ").replace(NUMBER, (whole, /** @type {string | undefined} */ number) => {
    if (!number) return whole;
    const persian = number.replace(/\d/g, (digit) => String.fromCharCode(0x6f0 + Number(digit)));
    return /^\d+$/.test(number) ? persian : `\u2066${persian}\u2069`;
  });
}
