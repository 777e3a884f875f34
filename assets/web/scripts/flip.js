/** A Flip: every card turns over, in a wave that starts at the discards. */

import { byId, cardArt, notation } from "./dom.js";
import { animate, motionIsReduced } from "./motion.js";
import { unsettle } from "./taps.js";

/** @import {State} from "./protocol.js" */

/** When the wave starts, how long it takes to cross the screen, and how long one card takes to turn. */
const START_MS = 380;
const WAVE_MS = 650;
const TURN_MS = 420;
export const FLIP_MS = START_MS + WAVE_MS + TURN_MS;

const holders = () => [...document.querySelectorAll("#tray, #draw-pile, #discards, #seats .seat")];

/** @param {Element} holder */
const cardsIn = (holder) => [...holder.querySelectorAll("img")].filter((each) => each.matches(".card"));

/**
 * Call it before a state with a Flip is shown, and call its result afterwards.
 * @param {State} state
 */
export function prepareFlip(state) {
  if (motionIsReduced() || document.hidden || !state.events.some(({ type }) => type === "Flipped"))
    return null;
  const before = holders().map((holder) => cardsIn(holder).map(({ src }) => src));
  const played = state.events.find((event) => event.type === "Played");
  if (played) {
    const { src } = cardArt(notation(played.card));
    const [hand = [], discards] = ["tray", "discards"].map((id) => before[holders().indexOf(byId(id))]);
    if (played.seat === state.seat && hand.includes(src)) hand.splice(hand.indexOf(src), 1);
    discards?.push(src);
  }
  return () => {
    // The new hand would glide into place, but it has to turn where it lies.
    for (const glide of byId("tray").getAnimations({ subtree: true })) glide.finish();
    const centre = byId("discards").getBoundingClientRect();
    // All cards are measured before any is changed, which saves a layout for each.
    const turns = holders().flatMap((holder, index) =>
      cardsIn(holder).map((card, place, all) => {
        const { x, y } = card.getBoundingClientRect();
        const share =
          holder.id === "discards" ? 0 : (0.6 * x) / innerWidth + Math.abs(y - centre.y) / innerHeight;
        return {
          card,
          old: before[index]?.at(place - all.length),
          delay: START_MS + WAVE_MS * Math.max(0, Math.min(1, share)),
        };
      }),
    );
    for (const { card, old, delay } of turns) turn(card, old, delay);
    // Until then a card in the hand does not show the face that a tap would play.
    unsettle("screen", FLIP_MS - TURN_MS / 2);
  };
}

/**
 * @param {HTMLImageElement} card
 * @param {string | undefined} old The picture that it shows until it stands on its edge.
 * @param {number} delay
 */
function turn(card, old, delay) {
  const { src } = card;
  card.src = old ?? src;
  setTimeout(() => card.setAttribute("src", src), delay + TURN_MS / 2);
  const frames = [
    { scale: "1 1", easing: "ease-in" },
    { scale: "0 1.15", easing: "ease-out" },
    { scale: "1 1" },
  ];
  animate(card, frames, TURN_MS, delay)?.effect?.updateTiming({ easing: "linear" });
}
