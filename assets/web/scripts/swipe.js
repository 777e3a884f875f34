/** Dragging a card up and out of the hand. Sideways movement is left to the browser, which scrolls. */

import { cardArt } from "./dom.js";
import { float, flyFrom } from "./motion.js";
import { isSettled } from "./taps.js";

/** A press that moves further than this is not a tap. */
const SLOP_PX = 10;
const LEAST_RISE_PX = 48;

/**
 * @param {HTMLElement} element
 * @param {string} card
 * @param {(place: DOMRect) => void} onSwipe It is told where the card was let go.
 */
export function onSwipeUp(element, card, onSwipe) {
  /** @type {{id: number, x: number, y: number, settled: boolean} | null} */
  let start = null;
  /** @type {HTMLElement | null} */
  let ghost = null;
  let moved = false;

  /** @param {PointerEvent} event */
  function finish(event) {
    if (event.pointerId !== start?.id) return;
    const [rise, drift] = [start.y - event.clientY, Math.abs(event.clientX - start.x)];
    const meant = event.type === "pointerup" && start.settled && element.isConnected;
    const place = ghost?.getBoundingClientRect();
    ghost?.remove();
    [start, ghost] = [null, null];
    element.classList.remove("dragged");
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      removeEventListener(type, finish);
    if (!place) return;
    // A mouse is aimed at the pile from anywhere, whereas a thumb that goes mostly sideways wanted to scroll.
    const upwards = rise >= LEAST_RISE_PX && (event.pointerType === "mouse" || rise > 0.6 * drift);
    if (meant && upwards) onSwipe(place);
    else flyFrom(element, place);
  }

  element.addEventListener("pointerdown", (event) => {
    if (start || event.button !== 0) return;
    start = { id: event.pointerId, x: event.clientX, y: event.clientY, settled: isSettled() };
    moved = false;
    element.setPointerCapture(event.pointerId);
    // The window hears the end of the drag even if the card leaves the hand meanwhile.
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) addEventListener(type, finish);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.id) return;
    const [x, y] = [event.clientX - start.x, event.clientY - start.y];
    moved ||= Math.hypot(x, y) > SLOP_PX;
    if (!ghost && moved && (-y > Math.abs(x) || event.pointerType === "mouse")) {
      ghost = float(cardArt(card), element.getBoundingClientRect());
      ghost.style.width = `${element.offsetWidth}px`;
      element.classList.add("dragged");
    }
    if (ghost) Object.assign(ghost.style, { translate: `${x}px ${y}px`, rotate: `${x / 24}deg` });
  });
  element.addEventListener("click", (event) => {
    if (moved && event.detail > 0) event.stopImmediatePropagation();
    moved = false;
  });
}
