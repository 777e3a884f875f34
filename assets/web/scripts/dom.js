/** Makes and finds elements. Text only ever enters the page as text nodes. */

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | null | undefined)[]} children Empty ones are left out.
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} className
 * @param {(Node | string | false)[]} children
 */
export function button(className, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button" });
}

/** @param {string} name The path under art/, without its suffix. */
export function art(name, className = "") {
  return Object.assign(make("img", className), { src: `art/${name}.svg`, alt: "", draggable: false });
}

/** @param {import("./protocol.js").Card} card */
export const notation = ({ color, rank }) => (color ?? "") + rank;

const isNight = () => document.body.dataset.side === "night";

/**
 * The Wild is the one card that is written alike by day and by night.
 * @param {string} card
 */
export const cardArt = (card, night = isNight()) =>
  art(`cards/${night && card === "W" ? "W-night" : card}`, "card");

/** @param {string | null | undefined} card The face on the side that is not in play, if it is known. */
export const backArt = (card) => cardArt(card ?? "back", !isNight());

/**
 * Cards in a row, which overlap as far as they have to.
 * @param {HTMLElement[]} cards
 */
export const spreadOf = (cards, className = "") =>
  make("span", `spread ${className}`, ...cards.map((card) => make("span", "", card)));

/**
 * @param {{portraits: string[]}} state
 * @param {number} seat
 */
export const portrait = (state, seat) => art(`portraits/${state.portraits[seat]}`, "portrait");

/**
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {Record<string, string | number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<HTMLElement, string>} */
const shownFacts = new WeakMap();

/**
 * Replaces the children only if `facts` have changed, which keeps the focus and any press in progress.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Node[]} children
 * @returns {boolean} Whether they were replaced.
 */
export function refill(element, facts, children) {
  const key = JSON.stringify([document.documentElement.lang, isNight(), facts]);
  if (shownFacts.get(element) === key) return false;
  shownFacts.set(element, key);
  element.replaceChildren(...children());
  return true;
}

/**
 * @param {"join" | "lobby" | "table" | "results"} name
 * @returns {boolean} Whether it was not showing before.
 */
export function showScreen(name) {
  const changed = byId(name).hidden;
  for (const id of ["join", "lobby", "table", "results"]) byId(id).hidden = id !== name;
  return changed;
}
