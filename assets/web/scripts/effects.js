/** The picture and the sound of each event. The state is on the screen already, so none of them holds up play. */

import { art, byId, cardArt, make, notation } from "./dom.js";
import { placeLeftBy } from "./hand.js";
import { animate, flyAcross, flyFrom, stamp } from "./motion.js";
import { faceOf } from "./seats.js";
import { buzz, playSound } from "./sound.js";
import { showVerdict } from "./verdict.js";
import { say } from "./words.js";

/** @import {GameEvent, Position} from "./protocol.js" */

const MOST_FLYING_CARDS = 6;
/** @type {Partial<Record<GameEvent["type"], string>>} */
const SOUNDS = {
  Dealt: "deal",
  Played: "land",
  Drew: "slide",
  Reshuffled: "shuffle",
  Skipped: "skip",
  Reversed: "reverse",
  Threatened: "stack",
  Challenged: "challenge",
  Called: "call",
  Caught: "catch",
  Swapped: "swap",
  Rotated: "swap",
  WentOut: "round",
};

/**
 * @param {number} seat
 * @param {HTMLElement} content
 * @param {number} [duration]
 */
export function stampSeat(seat, content, duration) {
  const face = faceOf(seat);
  if (face) stamp(face, content, duration);
}

/** @param {string} text */
const burst = (text) => make("span", "burst", text);

/** @param {string} icon */
const badge = (icon) => make("span", "badge", art(`icons/${icon}`));

function washColor() {
  animate(
    byId("wash"),
    [
      { opacity: 0.7, scale: "0.1" },
      { opacity: 0, scale: "1" },
    ],
    1000,
  );
}

/**
 * @param {GameEvent} event
 * @param {Position} state
 * @param {string} sentence
 */
function show(event, state, sentence) {
  const place = "seat" in event ? faceOf(event.seat)?.getBoundingClientRect() : undefined;
  switch (event.type) {
    case "Played": {
      const origin = (event.seat === state.seat && placeLeftBy(notation(event.card))) || place;
      const top = byId("discards").lastElementChild;
      if (top && origin) flyFrom(top, origin);
      if (event.jumped) stampSeat(event.seat, burst(say("jump")));
      if (!event.card.color) washColor();
      break;
    }
    case "ColorNamed":
      washColor();
      break;
    case "Drew":
      if (!place || event.seat === state.seat) break;
      for (let index = 0; index < Math.min(event.cards.length, MOST_FLYING_CARDS); index++) {
        flyAcross(cardArt("back"), byId("draw-pile").getBoundingClientRect(), place, 80 * index);
      }
      break;
    case "Skipped":
      stampSeat(event.seat, badge("skip"));
      break;
    case "Reversed":
      stamp(byId("direction"), badge("reverse"));
      break;
    case "Rotated":
      stamp(byId("direction"), badge("swap"));
      break;
    case "Swapped":
      for (const seat of [event.seat, event.target]) stampSeat(seat, badge("swap"));
      break;
    case "Threatened":
      animate(byId("pending"), [{ scale: "2" }, { scale: "1" }], 450);
      break;
    case "Called":
      stampSeat(event.seat, burst(say("uno")));
      break;
    case "Caught":
      stampSeat(event.target, burst(say("caught")));
      break;
    case "Exposed":
      if (event.seat === state.seat) buzz([40, 40, 40, 40, 40]);
      break;
    case "Challenged":
      showVerdict(event, sentence);
      break;
  }
}

/** @param {Position} state */
export function showEvents(state) {
  if (document.hidden) return;
  state.events.forEach((event, index) => {
    show(event, state, state.words.events[index] ?? "");
  });
  for (const sound of new Set(state.events.map(({ type }) => SOUNDS[type]))) if (sound) void playSound(sound);
}
