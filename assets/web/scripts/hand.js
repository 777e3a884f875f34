/** The player's own cards. */

import { button, byId, cardArt, make, setLabel, setText, setVariables } from "./dom.js";
import { LIFT, layOutHand } from "./hand-layout.js";
import { inOrder, keepOrder, sortBy } from "./hand-order.js";
import { animate, motionIsReduced, shake } from "./motion.js";
import { mustWait, sendMove } from "./moves.js";
import { announce, notify, refuse } from "./notices.js";
import { closePicker, explainLostChoice, openPicker } from "./picker.js";
import { closeOffer, fellowsOf, movesFor, offerToAdd } from "./several.js";
import { onGestures } from "./swipe.js";
import { byKey, onTap } from "./taps.js";
import { say } from "./words.js";

/** @import {HeldCard, Position} from "./protocol.js" */
/** @typedef {{element: HTMLButtonElement, held: HeldCard, serial: number}} Slot */

const scroller = byId("hand");
const tray = byId("tray");
const ARROW_PX = 44;
const CARRY_SCROLL_PX = 8;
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
let slotsMade = 0;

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
  if (!shown || mustWait()) return;
  if (chosen.length && !fellows.length) return closePicker();
  if (chosen.includes(slot)) return putBackOne(slot);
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
  if (fellows.length) reveal(chosen.slice(-1));
  markEdges();
}

function putBack() {
  chosen[0]?.element.focus({ preventScroll: true });
  choose([]);
}

/**
 * Takes one card out of those chosen. The others stay chosen if they can be played without it.
 * @param {Slot} slot
 */
function putBackOne(slot) {
  const rest = chosen.filter((each) => each !== slot);
  const cards = rest.map(({ held }) => held.card);
  choose(shown && movesFor(shown, cards).length ? rest : []);
  if (fellows.length) offerToAdd(chosen.length, playChosen, putBack);
  else choose([]);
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
  const element = button("held", cardArt(held.card), make("span", "tag gold"));
  const slot = { element, held, serial: slotsMade++ };
  element.dataset.card = held.card;
  onGestures(element, {
    swipe: (place) => play(slot, place),
    hold: () => explain(slot),
    carry: (place) => carry(slot, place),
    drop: putInOrder,
  });
  onTap(slot.element, () => play(slot, slot.element.getBoundingClientRect()));
  return slot;
}

/** @param {Slot} slot */
const explain = ({ held }) => notify(held.note || held.name);

const focusedSlot = () => slots.find(({ element }) => element === document.activeElement);

export function explainFocusedCard() {
  const slot = focusedSlot();
  if (slot) explain(slot);
}

/**
 * Moves a card to the place in the hand that is nearest to where it is being carried.
 * @param {Slot} slot
 * @param {DOMRect} place
 */
function carry(slot, place) {
  const [edges, middle] = [scroller.getBoundingClientRect(), place.x + place.width / 2];
  if (middle < edges.left + place.width) scroller.scrollLeft -= CARRY_SCROLL_PX;
  if (middle > edges.right - place.width) scroller.scrollLeft += CARRY_SCROLL_PX;
  const { x, y } = tray.getBoundingClientRect();
  const distances = slots.map((each) =>
    Math.hypot(x + lengthOf(each, "x") - place.x, y + lengthOf(each, "y") - place.y),
  );
  moveTo(slot, distances.indexOf(Math.min(...distances)));
}

/**
 * @param {Slot} slot
 * @param {"x" | "y"} name
 */
const lengthOf = ({ element }, name) => Number.parseFloat(element.style.getPropertyValue(`--${name}`));

/**
 * @param {Slot} slot
 * @param {number} index
 */
function moveTo(slot, index) {
  if (!shown || !slots[index] || slots[index] === slot || !slots.includes(slot)) return;
  slots = slots.filter((each) => each !== slot);
  slots.splice(index, 0, slot);
  keepOrder(
    shown,
    slots.map(({ held }) => held.card),
  );
  arrange();
}

/** @param {number} step */
export function moveFocusedCard(step) {
  const slot = focusedSlot();
  if (!slot) return;
  moveTo(slot, slots.indexOf(slot) + step);
  putInOrder();
  reveal([slot]);
  announce([say("card_place", { card: slot.held.name, number: slots.indexOf(slot) + 1 })]);
}

/** @param {"color" | "number"} sorting */
export function sortHand(sorting) {
  sortBy(sorting);
  if (shown) showHand({ ...shown, events: [] });
}

/** Gives the elements the order in which the cards lie. The one with the focus stays, and so keeps it. */
function putInOrder() {
  /** @type {Element | null} */
  let next = null;
  for (const { element } of [...slots].reverse()) {
    if (element === document.activeElement) {
      while (element.nextElementSibling && element.nextElementSibling !== next) {
        element.before(element.nextElementSibling);
      }
    } else if (!element.isConnected || element.nextElementSibling !== next) tray.insertBefore(element, next);
    next = element;
  }
}

/** @param {Slot} slot */
function describe(slot) {
  const { element, held } = slot;
  const [playable, place] = [canBePlayed(slot), chosen.indexOf(slot) + 1];
  element.classList.toggle("playable", playable);
  element.classList.toggle("chosen", place > 0);
  const ifPlayable = chosen.length ? "can_add" : held.bluff ? "would_bluff" : "playable";
  const label = say(place ? "chosen" : playable ? ifPlayable : "unplayable", { card: held.name });
  setLabel(element, label);
  element.dataset.means = `${slot.serial} ${place > 0}`;
  const order = place && (fellows.length || chosen.length > 1) ? String(place) : "";
  element.classList.toggle("numbered", Boolean(order) && !held.bluff);
  setText(/** @type {HTMLElement} */ (element.lastChild), held.bluff ? say("bluff") : order);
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
  byId("more-left").hidden = scrollLeft <= 4;
  byId("more-right").hidden = scrollLeft + clientWidth >= tray.offsetWidth - 4;
  const lefts = fellows.length ? slots.filter(canBePlayed).map((slot) => lengthOf(slot, "x")) : [];
  byId("more-left").classList.toggle("leads-on", Math.min(...lefts) < scrollLeft + ARROW_PX / 2);
  byId("more-right").classList.toggle("leads-on", Math.max(...lefts) > scrollLeft + clientWidth - ARROW_PX);
}

/**
 * Scrolls to one of these cards, unless one is in view already.
 * @param {Slot[]} wanted
 */
function reveal(wanted) {
  const lefts = wanted.map((slot) => lengthOf(slot, "x"));
  if (lefts[0] === undefined) return;
  const { scrollLeft, clientWidth } = scroller;
  const [from, to] = [scrollLeft && scrollLeft + ARROW_PX, scrollLeft + clientWidth - 2 * ARROW_PX];
  if (!lefts.some((x) => x >= from && x < to)) glideTo(lefts[0] - clientWidth / 3);
}

/** @param {number} left */
const glideTo = (left) => scroller.scrollTo({ left, behavior: motionIsReduced() ? "auto" : "smooth" });

/**
 * @param {string} card
 * @param {number} copy Which of several equal cards it is.
 */
export function pointOutCard(card, copy) {
  const slot = slots.filter(({ held }) => held.card === card)[copy];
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
  const next = inOrder(state, played ? slots.indexOf(played) : -1).map((held) => {
    const index = spare.findIndex((slot) => slot.held.card === held.card);
    return Object.assign((index >= 0 && spare.splice(index, 1)[0]) || newSlot(held), { held });
  });
  const added = next.filter((slot) => !slots.includes(slot));
  const removed = slots.filter((slot) => !next.includes(slot));
  for (const { element } of removed) element.remove();
  const moved = removed.length > 0 || next.some((slot, index) => slot !== slots[index]);
  const newStep = shown?.step !== state.step;
  [slots, shown] = [next, state];
  if (moved) putInOrder();
  if (newStep && fellows.length) explainLostChoice();
  if (newStep || !chosen.every((slot) => slots.includes(slot))) choose([]);
  else slots.forEach(describe);
  tray.classList.toggle("deciding", Boolean(state.words.prompt));
  if (moved) arrange();
  if (state.events.length && !state.events.some(({ type }) => type === "Flipped")) {
    added.forEach(({ element }, index) => {
      const arriving = { shift: "0, -50px", opacity: 0, filter: "brightness(2)", offset: 0 };
      animate(element, [arriving], 380, Math.min(index * 45, 300));
    });
  }
  const playable = slots.filter(({ held }) => held.moves?.length);
  const drew = state.events.some((event) => event.type === "Drew" && event.seat === state.seat);
  const drawn = drew && added.length === 1 ? added[0] : undefined;
  if (newStep) reveal(drawn ? [drawn] : playable);
  if (drawn && byKey()) drawn.element.focus({ preventScroll: true });
  else if (hadFocus && !tray.contains(document.activeElement)) {
    (playable[0] ?? slots[0])?.element.focus({ preventScroll: true });
  }
}

new ResizeObserver(arrange).observe(scroller);
scroller.addEventListener("scroll", markEdges);
onTap(byId("more-left"), () => glideTo(scroller.scrollLeft - 0.6 * scroller.clientWidth));
onTap(byId("more-right"), () => glideTo(scroller.scrollLeft + 0.6 * scroller.clientWidth));
scroller.addEventListener("wheel", (event) => scroller.scrollBy(event.deltaY, 0), { passive: true });
