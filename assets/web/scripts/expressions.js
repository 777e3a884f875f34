/** The faces that gloat and wince for a moment. The host says which, so the page holds no rule for it. */

import { EXPRESSION_MS } from "./constants.js";
import { faceOf } from "./seats.js";

/** @import {Position} from "./protocol.js" */

/** @type {Map<number, number>} */
const timers = new Map();

/** @param {Position} state */
export function showExpressions(state) {
  state.words.seats.forEach(({ expression }, seat) => {
    // The seat's element outlasts its plate, which is made anew whenever its count changes.
    const element = faceOf(seat)?.closest("[data-seat]");
    if (!expression || !(element instanceof HTMLElement)) return;
    element.style.setProperty("--expression", `url("${new URL(`art/${expression}.svg`, document.baseURI)}")`);
    clearTimeout(timers.get(seat));
    timers.set(
      seat,
      setTimeout(() => element.style.removeProperty("--expression"), EXPRESSION_MS),
    );
  });
}
