/** Short messages: the ones that pass over the screen, and the ones that only a screen reader says. */

import { byId, make } from "./dom.js";
import { aSheetIsOpen } from "./sheets.js";
import { playSound } from "./sound.js";

const MOST_ANNOUNCEMENTS = 12;
let timer = 0;
let newsTimer = 0;

/** @param {string} text */
export function notify(text, kind = "") {
  // At the table it takes the place of the prompt, where it hides no card.
  const line = byId("table").hidden || aSheetIsOpen() ? null : byId("status").getBoundingClientRect();
  const { left, right, bottom } = line ?? new DOMRect(0, 0, innerWidth, 0.7 * innerHeight);
  byId("notice").style.inset = `auto ${innerWidth - right}px ${innerHeight - bottom}px ${left}px`;
  byId("notice").replaceChildren(make("p", kind, text));
  clearTimeout(timer);
  timer = setTimeout(clearNotice, readingTime(text));
}

/** @param {string} text */
const readingTime = (text) => 2400 + 45 * text.length;

/**
 * Tells what has happened around the game. Unlike a notice, it outlasts the next move.
 * @param {string[]} sentences
 */
export function tellNews(sentences) {
  if (!sentences.length) return;
  byId("news").replaceChildren(...sentences.map((text) => make("p", "", text)));
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => byId("news").replaceChildren(), readingTime(sentences.join(" ")));
}

export function clearNotice() {
  byId("notice").replaceChildren();
}

/** @param {string | undefined} text */
export function refuse(text) {
  if (!text) return;
  notify(text, "refusal");
  void playSound("refuse");
}

/** @param {string[]} sentences */
export function announce(sentences) {
  const region = byId("announcements");
  region.append(...sentences.filter(Boolean).map((text) => make("p", "", text)));
  while (region.children.length > MOST_ANNOUNCEMENTS) region.firstElementChild?.remove();
}
