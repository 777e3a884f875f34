/** Keys for a wide browser. Tab, Enter and Space work as they do on any page. */

import { byId } from "./dom.js";
import { closePicker } from "./picker.js";
import { cancelGathering } from "./several.js";
import { aSheetIsOpen } from "./sheets.js";
import { closeVerdict } from "./verdict.js";

/** They go by the key's place, so that they work with a Persian or a Thai layout too. */
const SHORTCUTS = new Map([
  ["KeyD", "#draw-pile"],
  ["KeyU", "#uno"],
  ["KeyC", ".catch:not([hidden])"],
  ["KeyP", ".gathering #play-chosen"],
  ["KeyH", "#hint:not([hidden])"],
]);
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

/** @param {number} step */
function moveFocus(step) {
  const buttons = [...byId(byId("picker").hidden ? "tray" : "choices").querySelectorAll("button")];
  const index = buttons.findIndex((each) => each.matches(":focus"));
  const first = buttons.find((each) => each.matches(".playable")) ?? buttons[0];
  (index < 0 ? first : buttons.at((index + step) % buttons.length))?.focus();
}

addEventListener("keydown", (event) => {
  if (byId("table").hidden || aSheetIsOpen()) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [step, selector] = [ARROWS.get(event.key), SHORTCUTS.get(event.code)];
  if (step) {
    event.preventDefault();
    moveFocus(step);
  } else if (event.key === "Escape") {
    cancelGathering();
    closePicker();
    closeVerdict();
  } else if (selector && !event.repeat) {
    const control = document.querySelector(selector);
    if (control instanceof HTMLElement && !control.closest("[inert]")) control.click();
  }
});
