/** A Flip: every card turns over, in a wave that starts at the discards. */

import { FLIP_START_MS, FLIP_WAVE_MS, TURN_OVER_MS } from "./constants.js";
import { byId, cardArt, notation } from "./dom.js";
import { animate, motionIsReduced } from "./motion.js";

/** @import {State} from "./protocol.js" */

export const FLIP_MS = FLIP_START_MS + FLIP_WAVE_MS + TURN_OVER_MS;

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
        const faces = before[index] ?? [];
        const { x, y } = card.getBoundingClientRect();
        const share =
          holder.id === "discards" ? 0 : (0.6 * x) / innerWidth + Math.abs(y - centre.y) / innerHeight;
        return {
          card,
          old: faces[faces.length - all.length + place],
          delay: FLIP_START_MS + FLIP_WAVE_MS * Math.max(0, Math.min(1, share)),
        };
      }),
    );
    for (const { card, delay } of turns) turn(card, delay);
    for (const { card, old, delay } of turns) showUntil(card, old, delay + TURN_OVER_MS / 2);
  };
}

/**
 * @param {HTMLImageElement} card
 * @param {string | undefined} old The picture that it shows until it stands on its edge.
 * @param {number} time
 */
function showUntil(card, old, time) {
  const { src } = card;
  card.src = old ?? src;
  card.classList.add("turning");
  setTimeout(() => {
    card.src = src;
    card.classList.remove("turning");
  }, time);
}

/**
 * @param {HTMLImageElement} card
 * @param {number} delay
 */
function turn(card, delay) {
  const frames = [
    { zoom: "1, 1", easing: "ease-in" },
    { zoom: "0, 1.15", easing: "ease-out" },
    { zoom: "1, 1" },
  ];
  animate(card, frames, TURN_OVER_MS, delay)?.effect?.updateTiming({ easing: "linear" });
}
