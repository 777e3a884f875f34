/** The keys, and the browser's Back. Tab, Enter and Space work as they do on any page. */

import { byId } from "./dom.js";
import { explainFocusedCard, moveFocusedCard, sortHand } from "./hand.js";
import { isSortedByNumber } from "./hand-order.js";
import { onBack } from "./history.js";
import { closePicker, pickerIsOpen } from "./picker.js";
import { cancelGathering } from "./several.js";
import { aSheetIsOpen, goBack } from "./sheets.js";
import { closeVerdict } from "./verdict.js";

/** They go by the key's place, so that they work with a Persian or a Thai layout too. */
const SHORTCUTS = new Map([
  ["KeyD", "#draw-pile"],
  ["KeyU", "#uno"],
  ["KeyC", ".catch:not([hidden])"],
  ["KeyP", ".gathering #play-chosen"],
  ["KeyH", "#hint:not([hidden])"],
]);
const COMMANDS = new Map([
  ["KeyS", () => sortHand(isSortedByNumber() ? "color" : "number")],
  ["KeyI", explainFocusedCard],
]);
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

/** @param {number} step It is 1 for the right of the screen. */
function moveFocus(step) {
  const holder = byId(pickerIsOpen() ? "choices" : "tray");
  const buttons = [...holder.querySelectorAll("button")];
  const index = buttons.findIndex((each) => each.matches(":focus"));
  const first = buttons.find((each) => each.matches(".playable")) ?? buttons[0];
  // The hand runs from the left in every language.
  const forward = pickerIsOpen() && getComputedStyle(holder).direction === "rtl" ? -step : step;
  (index < 0 ? first : buttons[(index + forward + buttons.length) % buttons.length])?.focus();
}

function backOut() {
  if (aSheetIsOpen()) return goBack();
  cancelGathering();
  closePicker();
  closeVerdict();
}

onBack(backOut);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") return backOut();
  if (byId("table").hidden || aSheetIsOpen()) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [step, selector] = [ARROWS.get(event.key), SHORTCUTS.get(event.code)];
  if (step) {
    event.preventDefault();
    if (event.shiftKey) moveFocusedCard(step);
    else moveFocus(step);
  } else if (!event.repeat) {
    COMMANDS.get(event.code)?.();
    const control = selector && document.querySelector(selector);
    if (control instanceof HTMLElement && !control.closest("[aria-hidden=true]")) control.click();
  }
});
