/** Asks for a hint, and marks what it names: cards, a button, UNO!, and a color or a seat in the picker. */

import { byId } from "./dom.js";
import { pointOutCard } from "./hand.js";
import { ask, partsOf } from "./moves.js";
import { notify } from "./notices.js";
import { pointOutChoice } from "./picker.js";
import { onTap } from "./taps.js";

/** @import {Position} from "./protocol.js" */

let step = -1;

/** @param {Position} state */
export function showHint(state) {
  byId("hint").hidden = !state.hints || state.seat === null || state.out.includes(state.seat);
  if (state.called.some((seat) => seat === state.seat)) byId("uno").classList.remove("hinted");
  if (step === state.step) return;
  step = state.step;
  pointOutChoice("");
  for (const control of document.querySelectorAll(".hinted")) control.classList.remove("hinted");
}

/** @param {string} move */
function controlsFor(move) {
  const { action, first, rest } = partsOf(move);
  if (action !== "play") return [document.querySelector(`[data-action="${action}"]`)];
  // The first card comes last, so that it is the one left in view.
  return [...rest, first].map((card, index, all) =>
    pointOutCard(card, all.slice(0, index).filter((other) => other === card).length),
  );
}

onTap(byId("hint"), async () => {
  const askedAt = step;
  const { move, text, call } = await ask("hint");
  if (!move || !text || step !== askedAt) return;
  notify(text);
  pointOutChoice(move);
  for (const control of [...controlsFor(move), call ? byId("uno") : null]) control?.classList.add("hinted");
});
