/** The sheets that rise over any screen: reactions, the others' cards, and the log with the settings. */

import { button, byId, make, refill, setText } from "./dom.js";
import { applyMotionSetting, motionIsReduced } from "./motion.js";
import { ask } from "./moves.js";
import { buzzIsOn, soundIsOn } from "./sound.js";
import { remember } from "./storage.js";
import { noteTap, onTap } from "./taps.js";
import { catalogue, say } from "./words.js";

/** @import {State} from "./protocol.js" */

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
const reactions = /** @type {HTMLDialogElement} */ (byId("reactions"));
const sheets = [menu, reactions, /** @type {HTMLDialogElement} */ (byId("others"))];

export function closeSheets() {
  for (const sheet of sheets) sheet.close();
}

/** @param {(code: string) => void} onChoice */
export function showLanguages(onChoice) {
  for (const holder of document.querySelectorAll(".languages")) {
    if (!holder.children.length) {
      for (const [code, name] of Object.entries(catalogue.languages)) {
        holder.append(Object.assign(button("", name), { lang: code, onclick: () => onChoice(code) }));
      }
    }
    for (const choice of holder.querySelectorAll("button"))
      choice.ariaPressed = String(choice.lang === catalogue.code);
  }
}

/** @param {State} state */
export function showMenu(state) {
  const log = state.words?.log ?? [];
  setText(byId("menu-title"), say("rules", { preset: state.rules }));
  refill(byId("log"), log, () => [...log].reverse().map((sentence) => make("li", "", sentence)));
  byId("stop-watching").hidden = state.seat !== null;
  for (const opener of document.querySelectorAll("[data-opens=reactions]")) {
    opener.toggleAttribute("hidden", state.seat === null);
  }
  refill(byId("reaction-choices"), null, () =>
    Object.entries(catalogue.reactions).map(([reaction, text]) =>
      onTap(button("button", text), () => {
        noteTap();
        reactions.close();
        void ask("react", { reaction });
      }),
    ),
  );
}

/**
 * @param {string} id
 * @param {() => boolean} isOn
 * @param {(on: boolean) => void} set
 */
function setUpSwitch(id, isOn, set) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.checked = isOn();
  input.addEventListener("change", () => set(input.checked));
}

setUpSwitch("sound", soundIsOn, (on) => remember("sound", on ? "" : "off"));
setUpSwitch("buzz", buzzIsOn, (on) => remember("buzz", on ? "" : "off"));
setUpSwitch("motion", motionIsReduced, (on) => {
  remember("motion", on ? "reduced" : "full");
  applyMotionSetting();
});
byId("buzz-setting").hidden = !("vibrate" in navigator);

for (const sheet of sheets) {
  for (const opener of document.querySelectorAll(`[data-opens=${sheet.id}]`)) {
    opener.addEventListener("click", () => sheet.showModal());
  }
  sheet.addEventListener("click", ({ target }) => {
    if (target !== sheet && !(target instanceof Element && target.closest(".close"))) return;
    noteTap();
    sheet.close();
  });
}
