/**
 * Tells a press that the player meant from one that only landed on something new.
 *
 * A press counts if it began after the screen had been still for a moment, and nothing changed until it ended.
 */

/** Nobody can see a change and aim at it sooner than this. */
const AFTER_CHANGE_MS = 300;
/** The second half of a double tap comes within this time. */
const AFTER_TAP_MS = 450;
/** Before something that cannot be undone, the page allows for a slower one. */
export const SLOW_DOUBLE_TAP_MS = 900;
const SAME_SPOT_PX = 40;

/** A move at the table changes nothing on a sheet or a banner that lies over it, so those have their own time. */
const stillAt = { screen: 0, sheet: 0 };
let repeatsUntil = 0;
let repeatGap = AFTER_TAP_MS;
let timer = 0;
let lastPoint = { x: 0, y: 0 };
/** @type {{target: EventTarget | null, time: number} | null} */
let press = null;

/**
 * Call this whenever what lies under the thumb has changed.
 * @param {keyof typeof stillAt} layer
 */
export function unsettle(layer = "screen", duration = AFTER_CHANGE_MS) {
  stillAt[layer] = Math.max(stillAt[layer], performance.now() + duration);
  document.body.classList.add("unsettled");
  clearTimeout(timer);
  const wait = Math.max(stillAt.screen, stillAt.sheet) - performance.now();
  timer = setTimeout(() => document.body.classList.remove("unsettled"), wait + 5);
}

export const isSettled = () => performance.now() >= stillAt.screen;

/** Call this when a press has done something, so that its repeats do nothing. */
export function noteTap(duration = AFTER_TAP_MS) {
  [repeatsUntil, repeatGap] = [performance.now() + duration, duration];
  unsettle("screen", duration);
  unsettle("sheet", duration);
}

/**
 * Like `noteTap`, but it guards only the spot at which the control was tapped.
 * If a phone's keyboard did the control's job, that spot is not known, and the whole screen is guarded.
 * @param {HTMLElement} control
 */
export function noteTapOn(control) {
  if (wasPressed(control)) [repeatsUntil, repeatGap] = [performance.now() + AFTER_TAP_MS, AFTER_TAP_MS];
  else noteTap();
}

/** @param {HTMLElement} element */
const wasPressed = (element) => press?.target instanceof Node && element.contains(press.target);

/** @param {Event} event */
function begin(event) {
  press = { target: event.target, time: event.timeStamp };
  if (!(event instanceof PointerEvent)) return;
  // These are places on the glass, because the page slides under the thumb when a keyboard closes.
  const distance = Math.hypot(event.screenX - lastPoint.x, event.screenY - lastPoint.y);
  lastPoint = { x: event.screenX, y: event.screenY };
  // Drumming on one spot stays one gesture, however long it lasts.
  if (event.timeStamp < repeatsUntil && distance < SAME_SPOT_PX) noteTap(repeatGap);
}

addEventListener("pointerdown", begin, true);
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
    else begin(event);
  },
  true,
);

/**
 * Gives an element its action, in place of any that it had.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {() => unknown} action
 */
export function onTap(element, action) {
  element.onclick = (event) => {
    // `patch` may have handed the action on to another element.
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    // A screen reader clicks without a press.
    const began = press && wasPressed(control) ? press.time : event.timeStamp;
    press = null;
    if (began >= stillAt[control.closest(".sheet, #banner") ? "sheet" : "screen"]) action();
  };
  return element;
}
