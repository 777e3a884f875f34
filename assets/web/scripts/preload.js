/** Sees to it that no card is blank: fetches every face of the deck in use in the background, and again if it failed. */

import { cardArt } from "./dom.js";

const FIRST_PAUSE_MS = 1500;
const PAUSE_MS = 50;
const RETRY_MS = 2000;

/**
 * The browser reuses a picture without asking the host again, for as long as an element holds it.
 * @type {HTMLImageElement[]}
 */
const held = [];
let wanted = "";

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * One at a time, which leaves the other connections free for moves.
 * @param {string} deck
 */
export async function preloadCards(deck) {
  if (deck === wanted) return;
  wanted = deck;
  await pause(FIRST_PAUSE_MS);
  /** @type {string[]} */
  const sides = await fetch(`decks/${deck}.json`)
    .then((response) => response.json())
    .catch(() => []);
  // The next state tries again.
  if (!sides.length) wanted = "";
  const faces = sides.flatMap((side, index) => side.split(" ").map((face) => ({ face, night: index > 0 })));
  for (const { face, night } of faces) {
    if (deck !== wanted) return;
    const picture = cardArt(face, night);
    held.push(picture);
    await new Promise((resolve) => Object.assign(picture, { onload: resolve, onerror: resolve }));
    await pause(PAUSE_MS);
  }
}

document.addEventListener(
  "error",
  async ({ target }) => {
    if (!(target instanceof HTMLImageElement)) return;
    await pause(RETRY_MS);
    if (target.isConnected) target.setAttribute("src", target.src);
  },
  true,
);
