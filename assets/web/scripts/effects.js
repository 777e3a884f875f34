/** The picture and the sound of each event. The state is on the screen already, so none of them holds up play. */

import { AFTER_KNOCK_OUT_MS } from "./constants.js";
import { backArt, byId, make, notation } from "./dom.js";
import { showExpressions } from "./expressions.js";
import { FLIP_MS } from "./flip.js";
import { placeLeftBy } from "./hand.js";
import { badge, lotteryTime, showKnockOut, showLottery, showSweep, showTen } from "./moments.js";
import { animate, flyAcross, flyFrom, stamp } from "./motion.js";
import { faceOf } from "./seats.js";
import { buzz, playSound } from "./sound.js";
import { showVerdict } from "./verdict.js";
import { say } from "./words.js";

/** @import {Drew, GameEvent, Played, Position} from "./protocol.js" */

const MOST_FLYING_CARDS = 6;
/** @type {Partial<Record<GameEvent["type"], string>>} */
const SOUNDS = {
  Dealt: "deal",
  Played: "land",
  Drew: "slide",
  Reshuffled: "shuffle",
  Skipped: "skip",
  SkippedAll: "skipall",
  Deflected: "deflect",
  Placed: "round",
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

const swellPenalty = () => animate(byId("pending"), [{ zoom: "2" }, { zoom: "1" }], 450);

function washColor() {
  animate(
    byId("wash"),
    [
      { opacity: 0.7, zoom: "0.1" },
      { opacity: 0, zoom: "1" },
    ],
    1000,
  );
}

/**
 * @param {Played} event
 * @param {Position} state
 * @param {DOMRect} place The portrait of its player.
 */
function showPlay(event, state, place) {
  const origin = (event.seat === state.seat && placeLeftBy(notation(event.card))) || place;
  const sweeps = event.card.rank === "X";
  const landing = [...byId("discards").children].slice(sweeps ? -1 : -1 - (event.under?.length ?? 0));
  landing.forEach((card, index) => {
    flyFrom(card, origin, 110 * index);
  });
  if (event.jumped) stampSeat(event.seat, burst(say("jump")));
  if (!event.card.color) washColor();
  if (sweeps) showSweep(event, origin);
  if (event.card.rank === "W10") showTen();
}

/**
 * @param {Drew} event
 * @param {Position} state
 * @param {DOMRect} place The portrait of the seat that draws.
 */
function showDraw(event, state, place) {
  if (state.words.seats[event.seat]?.danger && event.seat === state.seat) void playSound("danger");
  if (event.cause === "lottery") return showLottery(event, state);
  if (event.seat === state.seat) return;
  for (let index = 0; index < Math.min(event.cards.length, MOST_FLYING_CARDS); index++) {
    const back = event.backs?.[index];
    flyAcross(backArt(back && notation(back)), byId("draw-pile").getBoundingClientRect(), place, 80 * index);
  }
}

/**
 * How long the slow ones among these events take to be seen, in milliseconds.
 * @param {GameEvent[]} events
 */
export const timeFor = (events) =>
  events.reduce((sum, event) => {
    if (event.type === "Drew" && event.cause === "lottery") return sum + lotteryTime(event);
    return sum + (event.type === "Flipped" ? FLIP_MS : event.type === "KnockedOut" ? AFTER_KNOCK_OUT_MS : 0);
  }, 0);

/**
 * @param {GameEvent} event
 * @param {Position} state
 * @param {string} sentence
 */
function show(event, state, sentence) {
  const place = "seat" in event ? faceOf(event.seat)?.getBoundingClientRect() : undefined;
  switch (event.type) {
    case "Played":
      if (place) showPlay(event, state, place);
      break;
    case "ColorNamed":
      washColor();
      break;
    case "Drew":
      if (place) showDraw(event, state, place);
      break;
    case "Flipped":
      stamp(byId("color"), badge(event.night ? "moon" : "sun", "sky"), FLIP_MS);
      void playSound(event.night ? "nightfall" : "daybreak");
      break;
    case "SkippedAll":
      for (const seat of state.seats.keys()) {
        if (seat !== event.seat && !state.out.includes(seat)) stampSeat(seat, badge("skip"));
      }
      break;
    case "Deflected":
      stampSeat(event.seat, badge("deflect"));
      swellPenalty();
      break;
    case "KnockedOut":
      setTimeout(
        () => showKnockOut(event.seat, state),
        timeFor(state.events.slice(0, state.events.indexOf(event))),
      );
      break;
    case "Placed":
      stampSeat(event.seat, burst(state.words.seats[event.seat]?.left ?? ""));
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
      swellPenalty();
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
  showExpressions(state);
  state.events.forEach((event, index) => {
    show(event, state, state.words.events[index] ?? "");
  });
  for (const sound of new Set(state.events.map(({ type }) => SOUNDS[type]))) if (sound) void playSound(sound);
}
