/** The menu, with the log, the settings and the way to every page, and the sheet of reactions. */

import { art, button, byId, face, make, patch, refill, setText } from "./dom.js";
import { invite } from "./invite.js";
import { myself, ownPage } from "./me.js";
import { applyMotionSetting, motionIsReduced } from "./motion.js";
import { ask } from "./moves.js";
import { tablePage } from "./people.js";
import { closeSheet, openPage } from "./sheets.js";
import { buzzIsOn, soundIsOn } from "./sound.js";
import { remember } from "./storage.js";
import { action, control, order } from "./widgets.js";
import { catalogue, say } from "./words.js";

/** @import {State} from "./protocol.js" */

/** @param {string} name */
const icon = (name) => Object.assign(make("img", ""), { src: `icons/${name}.svg`, alt: "" });

/** @param {State} state */
function tilesFor(state) {
  const pause = () => {
    closeSheet();
    void order("pause");
  };
  return [
    control("", () => openPage(ownPage), face(myself(state)?.portrait), say("you")),
    control("", () => openPage(tablePage), icon("people"), say("people")),
    control("", () => invite(state.code), icon("invite"), say("invite")),
    state.powers.includes("pause") && control("", pause, art("icons/pause"), say("pause")),
  ];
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
  byId("log").hidden = !state.words;
  patch(byId("tiles"), tilesFor(state));
  for (const opener of document.querySelectorAll("[data-opens=reactions]")) {
    opener.toggleAttribute("hidden", state.seat === null);
  }
  refill(byId("reaction-choices"), null, () =>
    Object.entries(catalogue.reactions).map(([reaction, text]) =>
      action(text, () => {
        closeSheet();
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
