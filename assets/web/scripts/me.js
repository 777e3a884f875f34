/** What a person can change about themselves: their name, their portrait, and whether they play or stay. */

import { face, make } from "./dom.js";
import { ask } from "./moves.js";
import { closeSheet, openPage } from "./sheets.js";
import { remember } from "./storage.js";
import { action, actions, askFirst, checkable, control, remark } from "./widgets.js";
import { catalogue, say } from "./words.js";

/** @import {State} from "./protocol.js" */
/** @import {Page} from "./sheets.js" */

/** @type {(forGood: boolean) => void} */
let leave = () => {};

/** @param {(forGood: boolean) => void} onLeave */
export function setUpLeaving(onLeave) {
  leave = onLeave;
}

/** @param {State} state */
export const myself = (state) => state.people.find((person) => person.id === state.me);

/**
 * @param {string} chosen
 * @param {(portrait: string) => unknown} choose
 */
export function portraitChoices(chosen, choose) {
  const each = Object.entries(catalogue.portraits).map(([portrait, name]) => {
    const choice = control("", () => choose(portrait), face(portrait));
    choice.setAttribute("aria-label", name);
    return checkable(choice, "radio", portrait === chosen);
  });
  const group = make("div", "portraits", ...each);
  group.setAttribute("role", "radiogroup");
  group.setAttribute("aria-label", say("portrait"));
  return group;
}

/**
 * Leaving in the lobby is for good, so a deal that comes in the same moment gives the seat to a bot.
 * @type {Page}
 */
function leavePage(state) {
  const keepsSeat = state.seat !== null && state.stage !== "lobby";
  const forGood = action(say(keepsSeat ? "leave_for_good" : "leave"), () => leave(true), "danger");
  return {
    title: say("leave_question"),
    body: keepsSeat
      ? [
          action(say("leave_for_now"), () => leave(false)),
          remark(say("leave_for_now_detail")),
          forGood,
          remark(say("leave_for_good_detail")),
        ]
      : [actions(action(say("cancel"), closeSheet), forGood)],
  };
}

export const leaveButton = () => action(say("leave"), () => openPage(leavePage));

/**
 * Makes the button that changes a player into a watcher, or the reverse.
 * @param {State} state
 */
export function watchButton(state) {
  const me = myself(state);
  if (me?.watch) {
    const play = () => (me.name ? ask("me", { watch: false }) : openPage(nameToPlayPage));
    return action(say("play"), play, "gold");
  }
  const [label, watch] = [say("watch"), () => ask("me", { watch: true })];
  const question = { title: say("watch_question"), detail: say("watch_detail"), label, act: watch };
  return action(label, () =>
    state.owner === state.me ? askFirst({ ...question, applies: myself }) : watch(),
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {object} more What else the request changes.
 */
function nameForm(name, label, more = {}) {
  const field = Object.assign(make("input", ""), { defaultValue: name, dir: "auto", maxLength: 40 });
  field.setAttribute("aria-label", say("your_name"));
  const form = make("form", "field rename", field, make("button", "button", label));
  // A new key has the field made afresh, so that it shows the name as the host took it.
  form.dataset.key = name;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const typed =
      /** @type {HTMLFormElement} */ (event.currentTarget).querySelector("input")?.value.trim() ?? "";
    if ((await ask("me", { name: typed, ...more })).ok) remember("name", typed);
  };
  return form;
}

/** @type {Page} */
const nameToPlayPage = (state) =>
  myself(state)?.watch
    ? { title: say("your_name"), body: [nameForm("", say("play"), { watch: false })] }
    : null;

/** @type {Page} */
export function ownPage(state) {
  const me = myself(state);
  if (!me) return null;
  const name = state.plates[state.seat ?? -1] ?? me.name;
  return {
    title: say("name_and_portrait"),
    body: [
      nameForm(me.name, say("save")),
      remark(name && say("others_see", { name })),
      portraitChoices(me.portrait, (portrait) => ask("me", { portrait })),
      actions(watchButton(state), leaveButton()),
    ],
  };
}
