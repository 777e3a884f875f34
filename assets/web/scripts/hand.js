/** The player's own cards. */

import { button, byId, cardArt, make, setVariables } from "./dom.js";
import { LIFT, layOutHand } from "./hand-layout.js";
import { animate, motionIsReduced, shake } from "./motion.js";
import { sendMove } from "./moves.js";
import { refuse } from "./notices.js";
import { openPicker } from "./picker.js";
import { onSwipeUp } from "./swipe.js";
import { onTap, unsettle } from "./taps.js";
import { say } from "./words.js";

/** @import {HeldCard, Position} from "./protocol.js" */
/** @typedef {{element: HTMLButtonElement, held: HeldCard}} Slot */

const scroller = byId("hand");
const tray = byId("tray");
/** @type {Slot[]} */
let slots = [];
/** @type {Position | null} */
let shown = null;
/** @type {{slot: Slot, place: DOMRect} | null} */
let leaving = null;

/**
 * Where the card that the player has just played was last seen.
 * @param {string} card
 */
export const placeLeftBy = (card) => (leaving?.slot.held.card === card ? leaving.place : null);

/**
 * @param {Slot} slot
 * @param {DOMRect} place
 */
async function play(slot, place) {
  const { moves = [], why_not, bluff } = slot.held;
  if (!shown) return;
  if (!moves[0]) {
    shake(slot.element);
    return refuse(why_not);
  }
  leaving = { slot, place };
  slot.element.classList.add("chosen");
  const { step } = shown;
  const move = moves.length > 1 ? await openPicker(shown, moves, bluff) : moves[0];
  if (move) await sendMove(move, step);
  slot.element.classList.remove("chosen");
}

/** @param {HeldCard} held */
function newSlot(held) {
  const slot = { element: button("held", cardArt(held.card), make("span", "tag gold")), held };
  slot.element.dataset.card = held.card;
  onSwipeUp(slot.element, held.card, (place) => play(slot, place));
  onTap(slot.element, () => play(slot, slot.element.getBoundingClientRect()));
  return slot;
}

/** @param {Slot} slot */
function describe({ element, held }) {
  const playable = Boolean(held.moves?.length);
  element.classList.toggle("playable", playable);
  element.ariaLabel = say(held.bluff ? "would_bluff" : playable ? "playable" : "unplayable", {
    card: held.name,
  });
  if (element.lastChild) element.lastChild.textContent = held.bluff ? say("bluff") : "";
}

function arrange() {
  if (!scroller.clientWidth) return;
  const { spots, cardWidth, width } = layOutHand(slots.length, scroller.clientWidth, scroller.clientHeight);
  setVariables(tray, { width: `${width}px`, card: `${cardWidth}px`, lift: `${LIFT}px` });
  spots.forEach(({ x, y, turn, layer }, index) => {
    const slot = slots[index];
    if (slot) setVariables(slot.element, { x: `${x}px`, y: `${y}px`, turn: `${turn}deg`, layer });
  });
  markEdges();
}

function markEdges() {
  const { scrollLeft, clientWidth } = scroller;
  byId("hand-frame").classList.toggle("more-left", scrollLeft > 4);
  byId("hand-frame").classList.toggle("more-right", scrollLeft + clientWidth < tray.offsetWidth - 4);
}

/**
 * Scrolls to one of these cards, unless one is in view already.
 * @param {Slot[]} wanted
 */
function reveal(wanted) {
  const lefts = wanted.map(({ element }) => Number.parseFloat(element.style.getPropertyValue("--x")));
  const { scrollLeft, clientWidth } = scroller;
  if (lefts[0] === undefined || lefts.some((x) => x >= scrollLeft && x < scrollLeft + clientWidth - 50))
    return;
  scroller.scrollTo({ left: lefts[0] - clientWidth / 3, behavior: motionIsReduced() ? "auto" : "smooth" });
}

/** @param {string} card */
export function pointOutCard(card) {
  const slot = slots.find(({ held }) => held.card === card);
  if (slot) reveal([slot]);
  return slot?.element;
}

/** @param {Position} state */
export function showHand(state) {
  const hadFocus = tray.contains(document.activeElement);
  const sameRound = shown?.deal === state.deal;
  const copies = (/** @type {HeldCard[]} */ cards) =>
    cards.filter(({ card }) => card === leaving?.slot.held.card);
  // Of two equal cards, the one that was played is the one to go.
  const played = copies(state.words.hand).length < copies(shown?.words.hand ?? []).length && leaving?.slot;
  const spare = sameRound ? slots.filter((slot) => slot !== played) : [];
  const next = state.words.hand.map((held) => {
    const index = spare.findIndex((slot) => slot.held.card === held.card);
    return Object.assign((index >= 0 && spare.splice(index, 1)[0]) || newSlot(held), { held });
  });
  const added = next.filter((slot) => !slots.includes(slot));
  const removed = slots.filter((slot) => !next.includes(slot));
  for (const { element } of removed) element.remove();
  for (const slot of added.reverse())
    tray.insertBefore(slot.element, next[next.indexOf(slot) + 1]?.element ?? null);
  if (added.length || removed.length) unsettle();
  const newStep = shown?.step !== state.step;
  [slots, shown] = [next, state];
  slots.forEach(describe);
  tray.classList.toggle("deciding", Boolean(state.words.prompt));
  arrange();
  if (state.events.length) {
    added.reverse().forEach(({ element }, index) => {
      const arriving = { translate: "0 -50px", opacity: 0, filter: "brightness(2)", offset: 0 };
      animate(element, [arriving], 380, Math.min(index * 45, 300));
    });
  }
  const playable = slots.filter(({ held }) => held.moves?.length);
  if (newStep) reveal(playable);
  if (hadFocus && !tray.contains(document.activeElement)) {
    (playable[0] ?? slots[0])?.element.focus({ preventScroll: true });
  }
}

new ResizeObserver(arrange).observe(scroller);
scroller.addEventListener("scroll", () => {
  markEdges();
  // The tap that stops a gliding hand must not play the card that it lands on.
  unsettle(150);
});
scroller.addEventListener("wheel", (event) => scroller.scrollBy(event.deltaY, 0), { passive: true });
