/** The player's own cards. */

import { button, byId, cardArt, make, setVariables } from "./dom.js";
import { LIFT, layOutHand } from "./hand-layout.js";
import { animate, motionIsReduced, shake } from "./motion.js";
import { sendMove } from "./moves.js";
import { refuse } from "./notices.js";
import { openPicker } from "./picker.js";
import { closeOffer, fellowsOf, movesFor, offerToAdd } from "./several.js";
import { onSwipeUp } from "./swipe.js";
import { noteTap, onTap, unsettle } from "./taps.js";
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
 * The cards of the move that is being made, and the faces that could be added to them.
 * @type {Slot[]}
 */
let chosen = [];
/** @type {(string | undefined)[]} */
let fellows = [];

/**
 * Where the card that the player has just played was last seen.
 * @param {string} card
 */
export const placeLeftBy = (card) => (leaving?.slot.held.card === card ? leaving.place : null);

/**
 * @param {Slot} slot
 * @param {DOMRect} place
 */
function play(slot, place) {
  if (!shown || chosen.includes(slot)) return;
  if (!canBePlayed(slot)) {
    shake(slot.element);
    return refuse(chosen.length ? say("add_more") : slot.held.why_not);
  }
  leaving = { slot, place };
  choose([...chosen, slot]);
  if (fellows.length) offerToAdd(chosen.length, playChosen, putBack);
  else void playChosen();
}

/** @param {Slot} slot */
const canBePlayed = (slot) =>
  chosen.length
    ? fellows.includes(slot.held.card) && !chosen.includes(slot)
    : Boolean(slot.held.moves?.length);

const chosenCards = () => chosen.map(({ held }) => held.card);

/** @param {Slot[]} wanted */
function choose(wanted) {
  chosen = wanted;
  fellows = shown && chosen.length ? fellowsOf(shown, chosenCards()) : [];
  if (!fellows.length) closeOffer();
  slots.forEach(describe);
  if (fellows.length) reveal(slots.filter(canBePlayed));
}

function putBack() {
  noteTap();
  chosen[0]?.element.focus({ preventScroll: true });
  choose([]);
}

async function playChosen() {
  if (!shown) return;
  const [{ step }, mine, moves] = [shown, chosen, movesFor(shown, chosenCards())];
  fellows = [];
  closeOffer();
  const move =
    moves.length > 1 ? await openPicker(shown, moves, { warning: mine[0]?.held.warning }) : moves[0];
  if (move) await sendMove(move, step);
  if (chosen === mine) choose([]);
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
function describe(slot) {
  const { element, held } = slot;
  const [playable, place] = [canBePlayed(slot), chosen.indexOf(slot) + 1];
  element.classList.toggle("playable", playable);
  element.classList.toggle("chosen", place > 0);
  const ifPlayable = chosen.length ? "can_add" : held.bluff ? "would_bluff" : "playable";
  element.ariaLabel = say(place ? "chosen" : playable ? ifPlayable : "unplayable", { card: held.name });
  const order = place && (fellows.length || chosen.length > 1) ? String(place) : "";
  if (element.lastChild) element.lastChild.textContent = held.bluff ? say("bluff") : order;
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
  const sameSide = shown?.deal === state.deal && shown.side === state.side;
  const copies = (/** @type {HeldCard[]} */ cards) =>
    cards.filter(({ card }) => card === leaving?.slot.held.card);
  // Of two equal cards, the one that was played is the one to go.
  const played = copies(state.words.hand).length < copies(shown?.words.hand ?? []).length && leaving?.slot;
  const spare = sameSide ? slots.filter((slot) => slot !== played) : [];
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
  if (newStep || !chosen.every((slot) => slots.includes(slot))) choose([]);
  else slots.forEach(describe);
  tray.classList.toggle("deciding", Boolean(state.words.prompt));
  arrange();
  if (state.events.length && !state.events.some(({ type }) => type === "Flipped")) {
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
  unsettle("screen", 150);
});
scroller.addEventListener("wheel", (event) => scroller.scrollBy(event.deltaY, 0), { passive: true });
