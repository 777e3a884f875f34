/** Asks which color to name, or whom to swap with. It leaves the hand in view and UNO! in reach. */

import { art, button, byId, make, portrait, setText } from "./dom.js";
import { partsOf } from "./moves.js";
import { noteTap, onTap, unsettle } from "./taps.js";
import { counted, listed, say } from "./words.js";

/** @import {Position} from "./protocol.js" */

/** @type {{step: number, opener: Element | null, resolve: (move: string | null) => void} | null} */
let question = null;

/** @param {boolean} open */
function setOpen(open) {
  for (const id of ["picker", "scrim"]) byId(id).hidden = !open;
  for (const id of ["hand", "offers", "draw-pile", "tools"]) byId(id).inert = open;
}

/** @param {string | null} move */
export function closePicker(move = null) {
  if (!question) return;
  const { opener, resolve } = question;
  question = null;
  setOpen(false);
  unsettle();
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  resolve(move);
}

/** @param {Position} state */
export function closeStalePicker(state) {
  if (question?.step !== state.step) closePicker();
}

/** @param {string} move */
const namesColor = (move) => Number.isNaN(Number(partsOf(move).last));

/**
 * @param {Position} state
 * @param {string} move
 */
function choiceFor(state, move) {
  const { last } = partsOf(move);
  if (namesColor(move)) {
    const choice = button("button choice suit", art(`shapes/${last}`), say(last));
    choice.dataset.color = last;
    return choice;
  }
  const seat = Number(last);
  const [name, count] = [state.names[seat], state.counts[seat] ?? 0];
  const choice = button(
    "button choice",
    portrait(state, seat),
    make("bdi", "name", state.plates[seat]),
    make("span", "count", `${count}`),
  );
  choice.ariaLabel = listed([name, counted("card", count)]);
  return choice;
}

/**
 * @param {Position} state
 * @param {string[]} moves
 * @param {{title?: string, warning?: string | undefined}} texts
 * @returns {Promise<string | null>} The chosen move, or null if the player thought better of it.
 */
export function openPicker(state, moves, { title, warning } = {}) {
  closePicker();
  noteTap();
  setText(byId("picker-title"), title || say(moves.every(namesColor) ? "choose_color" : "swap_with"));
  setText(byId("picker-warning"), warning ?? "");
  const choices = moves.map((move) => onTap(choiceFor(state, move), () => closePicker(move)));
  byId("choices").replaceChildren(...choices);
  return new Promise((resolve) => {
    question = { step: state.step, opener: document.activeElement, resolve };
    setOpen(true);
    choices[0]?.focus({ preventScroll: true });
  });
}

for (const id of ["picker-cancel", "scrim"]) onTap(byId(id), () => closePicker());
