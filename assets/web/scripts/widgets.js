/** The buttons, switches and small pages of which the lobby and the sheets are made. */

import { art, button, make } from "./dom.js";
import { ask } from "./moves.js";
import { goBack, openPage } from "./sheets.js";
import { onTap } from "./taps.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Choice, OwnerRequest, State} from "./protocol.js" */
/** @import {Page} from "./sheets.js" */

const MOST_IN_A_LINE = 5;

/**
 * Sends one of the owner's requests.
 * @template {OwnerRequest["do"]} Power
 * @param {Power} power
 * @param {Omit<Extract<OwnerRequest, {do: Power}>, "do">} [fields]
 */
export const order = (power, fields) => ask("owner", /** @type {OwnerRequest} */ ({ do: power, ...fields }));

/**
 * @param {string} className
 * @param {() => unknown} act
 * @param {Child[]} children
 */
export const control = (className, act, ...children) => onTap(button(className, ...children), act);

/**
 * @param {string} label
 * @param {() => unknown} act
 */
export const action = (label, act, look = "") => control(`button ${look}`, act, label);

/** @param {Child[]} buttons */
export const actions = (...buttons) => buttons.some(Boolean) && make("div", "actions", ...buttons);

/** @param {string} text */
export const heading = (text) => make("h3", "", text);

/** @param {string} text */
export const remark = (text) => text && make("p", "muted remark", text);

/** @param {string} label */
const about = (label, detail = "") =>
  make("span", "about", make("span", "", label), detail && make("span", "muted", detail));

export const chevron = () => art("icons/right", "chevron");

/**
 * Makes a row that leads on to something.
 * @param {string} label
 * @param {() => unknown} open
 */
export const entry = (label, open, value = "", detail = "") =>
  control("entry", open, about(label, detail), value && make("span", "value", value), chevron());

/**
 * Makes a row that opens a page.
 * @param {string} label
 * @param {Page} page
 */
export const link = (label, page, value = "", detail = "") =>
  entry(label, () => openPage(page), value, detail);

/**
 * @param {HTMLElement} element
 * @param {"switch" | "radio"} role
 * @param {boolean} on
 */
export function checkable(element, role, on) {
  element.setAttribute("role", role);
  element.setAttribute("aria-checked", String(on));
  return element;
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 */
export const toggle = (label, on, set, detail = "") =>
  checkable(
    control("entry", () => set(!on), about(label, detail), make("span", "switch")),
    "switch",
    on,
  );

/**
 * Makes a button for each choice, with the one in force marked.
 * @template {Choice["value"]} Value
 * @param {{value: Value, label: string}[]} choices
 * @param {unknown} chosen
 * @param {(value: Value) => unknown} choose
 */
export function options(choices, chosen, choose) {
  const each = choices.map(({ value, label }) =>
    checkable(
      control("option", () => choose(value), label),
      "radio",
      value === chosen,
    ),
  );
  const isScale = choices.length <= MOST_IN_A_LINE && choices.every(({ value }) => typeof value === "number");
  const group = make("div", `options ${isScale ? "scale" : ""}`, ...each);
  group.setAttribute("role", "radiogroup");
  return group;
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, detail: string, label: string, act: () => unknown,
 *   applies: (state: State) => unknown}} question
 */
export function askFirst({ title, detail, label, act, applies }) {
  const agree = () => {
    goBack();
    act();
  };
  const body = () => [remark(detail), actions(action(say("cancel"), goBack), action(label, agree, "danger"))];
  openPage((state) => (applies(state) ? { title, body: body() } : null));
}
