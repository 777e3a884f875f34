/**
 * What a finger can do with a held card besides tapping it: swipe it up, sweep across it to scroll the hand,
 * or hold it and then carry it to another place. A mouse carries a card without holding it first.
 */

import { byId, cardArt } from "./dom.js";
import { float, flyFrom } from "./motion.js";
import { counts } from "./taps.js";

/** A press that moves further than this is not a tap. */
const SLOP_PX = 10;
const LEAST_RISE_PX = 48;
/** A thumb that has gone this far sideways has shown which way it is heading. */
const SIDEWAYS_PX = 24;
/** A swipe rises this many times as far as it drifts. Anything flatter is the arc of a thumb that scrolls. */
const STEEPNESS = 1.5;
const HOLD_MS = 500;

/**
 * @typedef {object} Handlers
 * @property {(place: DOMRect) => void} swipe It is told where the card was let go.
 * @property {() => void} hold
 * @property {(place: DOMRect) => void} carry It is told each place that the card is carried over.
 * @property {() => void} drop
 */
/**
 * @typedef {object} Gesture
 * @property {HTMLElement} element
 * @property {Handlers} [handlers]
 * @property {PointerEvent} start
 * @property {"tap" | "swipe" | "scroll" | "hold" | "carry"} kind
 * @property {boolean} meant
 * @property {number} scrolled
 * @property {number} timer
 * @property {HTMLElement} [ghost]
 */

const scroller = byId("hand");
/** @type {Gesture | null} */
let gesture = null;
let wasTap = true;

/** @param {Gesture} held */
function hold(held) {
  held.kind = "hold";
  held.element.classList.add("lifted");
  held.handlers?.hold();
}

/**
 * @param {Gesture} moved
 * @param {PointerEvent} event
 * @returns {Gesture["kind"]}
 */
function kindOf({ kind, start }, event) {
  const [drift, rise] = [Math.abs(event.clientX - start.clientX), start.clientY - event.clientY];
  if (kind === "scroll" || kind === "carry") return kind;
  if (kind !== "swipe" && Math.hypot(drift, rise) <= SLOP_PX) return kind;
  if (kind === "hold") return "carry";
  if (drift < SIDEWAYS_PX) return "swipe";
  // A mouse is aimed at the pile from anywhere.
  if (event.pointerType === "mouse") return drift > 3 * rise ? "carry" : "swipe";
  return rise < STEEPNESS * drift ? "scroll" : "swipe";
}

/** @param {PointerEvent} event */
function move(event) {
  if (event.pointerId !== gesture?.start.pointerId) return;
  const { element, start, handlers } = gesture;
  const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
  const kind = kindOf(gesture, event);
  gesture.kind = kind;
  if (kind === "tap" || kind === "hold") return;
  clearTimeout(gesture.timer);
  if (kind === "scroll") {
    putDown(gesture);
    scroller.scrollLeft = gesture.scrolled - x;
  } else if (gesture.ghost || kind === "carry" || -y > Math.abs(x)) {
    gesture.ghost ??= float(cardArt(element.dataset.card ?? ""), element.getBoundingClientRect());
    element.classList.add("dragged");
    gesture.ghost.style.transform = `translate(${x}px, ${y}px) rotate(${kind === "swipe" ? x / 24 : 0}deg)`;
    if (kind === "carry") handlers?.carry(gesture.ghost.getBoundingClientRect());
  }
}

/** @param {Gesture} ended */
function putDown(ended) {
  ended.ghost?.remove();
  delete ended.ghost;
  ended.element.classList.remove("dragged", "lifted");
}

/** @param {PointerEvent} event */
function finish(event) {
  if (event.pointerId !== gesture?.start.pointerId) return;
  const { element, start, handlers, meant } = gesture;
  const lifted = event.type === "pointerup";
  clearTimeout(gesture.timer);
  // A busy phone may hear of the end of a hold before its timer has run.
  if (lifted && gesture.kind === "tap" && event.timeStamp - start.timeStamp >= HOLD_MS) hold(gesture);
  const [{ kind }, place] = [gesture, gesture.ghost?.getBoundingClientRect()];
  putDown(gesture);
  [gesture, wasTap] = [null, kind === "tap"];
  if (kind === "carry") handlers?.drop();
  if (!place || !element.isConnected) return;
  const isOut = event.pointerType !== "mouse" || event.clientY < scroller.getBoundingClientRect().top;
  const isHigh = isOut && start.clientY - event.clientY >= LEAST_RISE_PX;
  if (kind === "swipe" && lifted && meant && isHigh) handlers?.swipe(place);
  else flyFrom(element, place);
}

/**
 * @param {HTMLElement} element
 * @param {Handlers} handlers
 */
export function onGestures(element, handlers) {
  element.addEventListener("pointerdown", (start) => {
    if (gesture || start.button !== 0) return;
    const timer = setTimeout(() => gesture && hold(gesture), HOLD_MS);
    const meant = counts(element);
    gesture = { element, handlers, start, kind: "tap", meant, scrolled: scroller.scrollLeft, timer };
  });
}

// The arrows lie over the hand, not in it, so the browser would not scroll it from there.
for (const element of [byId("more-left"), byId("more-right")]) {
  element.addEventListener("pointerdown", (start) => {
    if (gesture || start.button !== 0) return;
    gesture = { element, start, kind: "scroll", meant: false, scrolled: scroller.scrollLeft, timer: 0 };
  });
}

// The window hears the end of a gesture even if the card leaves the hand meanwhile.
addEventListener("pointermove", move);
addEventListener("pointerup", finish);
addEventListener("pointercancel", finish);
addEventListener("pointerdown", () => (wasTap = !gesture), true);
scroller.addEventListener("click", (event) => !wasTap && event.detail > 0 && event.stopPropagation(), true);
scroller.addEventListener("contextmenu", (event) => gesture && event.preventDefault());
// The browser would take a card that is carried sideways for a scroll.
scroller.addEventListener(
  "touchmove",
  (event) => ["hold", "carry"].includes(gesture?.kind ?? "") && event.cancelable && event.preventDefault(),
  { passive: false },
);
