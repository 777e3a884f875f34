/** The order of the hand: sorted, or the player's own, which lasts for the round. */

import { notation } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @import {HeldCard, Position} from "./protocol.js" */
/**
 * @typedef {object} OwnOrder
 * @property {string} round
 * @property {string | null} side
 * @property {string[]} dealt The cards in the host's order, in which each keeps its place through a Flip.
 * @property {string[]} cards The cards as they lie.
 */

/** @param {Position} state */
const roundOf = ({ code, deal, seat }) => [code, deal, seat].join();

/**
 * @param {Position} state
 * @returns {OwnOrder | null}
 */
function ownOrder(state) {
  try {
    const own = JSON.parse(recall("order") || "null");
    return own?.round === roundOf(state) ? own : null;
  } catch {
    return null;
  }
}

/**
 * @param {Position} state
 * @param {string[]} cards
 */
export function keepOrder(state, cards) {
  const own = { round: roundOf(state), side: state.side, dealt: state.hand.split(" "), cards };
  remember("order", JSON.stringify(own));
}

export const isSortedByNumber = () => recall("sorting") === "number";

/** @param {"color" | "number"} sorting */
export function sortBy(sorting) {
  remember("order", "");
  remember("sorting", sorting);
}

/**
 * Returns the faces that the cards show after a Flip.
 * @param {OwnOrder} own
 * @param {Position} state
 */
function turnedOver({ dealt, cards }, state) {
  const before = [...dealt];
  for (const event of state.events) {
    if (event.type !== "Played" || event.seat !== state.seat) continue;
    const index = before.indexOf(notation(event.card));
    if (index >= 0) before.splice(index, 1);
  }
  const after = state.hand.split(" ");
  return cards.flatMap((card) => {
    const index = before.indexOf(card);
    if (index >= 0) before[index] = "";
    return after[index] ?? [];
  });
}

/** @param {HeldCard} held */
const rankOf = ({ card }) => (card.startsWith("W") ? card : card.slice(1));

/**
 * Puts a new state's hand in order. In an order of the player's own, new cards go to the end.
 * @param {Position} state
 * @param {number} played The place of the card that has just been played, or -1.
 */
export function inOrder(state, played) {
  const rest = [...state.words.hand];
  if (isSortedByNumber()) rest.sort((one, other) => rankOf(one).localeCompare(rankOf(other), "en"));
  const own = ownOrder(state);
  if (!own || !rest.length) return rest;
  own.cards = own.cards.filter((_, index) => index !== played);
  const kept = (own.side === state.side ? own.cards : turnedOver(own, state)).flatMap((card) => {
    const index = rest.findIndex((held) => held.card === card);
    return index < 0 ? [] : rest.splice(index, 1);
  });
  const hand = [...kept, ...rest];
  keepOrder(
    state,
    hand.map(({ card }) => card),
  );
  return hand;
}
