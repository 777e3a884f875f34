/** Sees to it that no card is blank: fetches every face in the background, and again if it failed. */

import { cardArt } from "./dom.js";

const FIRST_PAUSE_MS = 1500;
const PAUSE_MS = 50;
const RETRY_MS = 2000;
const FACES = [..."RYGB"].flatMap((color) => [..."0123456789SRD"].map((rank) => color + rank));

/**
 * The browser reuses a picture without asking the host again, for as long as an element holds it.
 * @type {HTMLImageElement[]}
 */
const held = [];

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One at a time, which leaves the other connections free for moves. */
export async function preloadCards() {
  await pause(FIRST_PAUSE_MS);
  for (const face of ["W", "W4", ...FACES]) {
    const picture = cardArt(face);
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
