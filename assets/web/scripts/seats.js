/** Each seat's plate: portrait, name, score and count, and what may be seen of its cards. */

import { showRing } from "./countdown.js";
import { art, byId, cardArt, make, portrait, refill, setVariables } from "./dom.js";
import { showOthers, stripOf } from "./others.js";
import { counted, listed, say } from "./words.js";

/** @import {Position} from "./protocol.js" */

const MOST_BACKS = 7;

/**
 * The portrait of a seat on the screen that is showing.
 * @param {number} seat
 */
export const faceOf = (seat) => document.querySelector(`.screen:not([hidden]) [data-seat="${seat}"] .face`);

/**
 * Makes the mark of a person who has help.
 * @param {string} note The help, in words.
 */
export const helpMark = (note) => make("span", "helped", Object.assign(art("icons/hint"), { alt: note }));

/**
 * Where a wide table puts a seat, as shares of its width and height: up the left, along the top, down the right.
 * `along` counts plates from the middle of the top row.
 * @param {number} index
 * @param {number} count
 */
function placeOf(index, count) {
  const perSide = count < 3 ? 0 : count < 6 ? 1 : count < 8 ? 2 : 3;
  const onTop = count - 2 * perSide;
  /** @param {number} fromTop */
  const height = (fromTop) => 0.66 + (fromTop - (perSide - 1) / 2) * (perSide === 3 ? 0.31 : 0.44);
  if (index < perSide) return { x: 0, along: 0, y: height(perSide - 1 - index) };
  if (index >= perSide + onTop) return { x: 1, along: 0, y: height(index - perSide - onTop) };
  return { x: 0.5, along: index - perSide - (onTop - 1) / 2, y: 0 };
}

/**
 * @param {Position} state
 * @param {number} seat
 */
const markOfLeaving = (state, seat) =>
  make(
    "span",
    "count mark",
    art(`icons/${state.knockout ? "knockout" : state.out[0] === seat ? "crown" : "check"}`),
  );

/**
 * @param {Position} state
 * @param {number} seat
 */
function fillPlate(state, seat) {
  const { note = "", team = "", holder, help_note } = state.seats[seat] ?? {};
  const count = state.counts[seat] ?? 0;
  const backs = Math.min(count, MOST_BACKS);
  const called = state.called.includes(seat);
  const { left, danger, cards } = state.words.seats[seat] ?? {};
  const fan = Array.from({ length: backs }, (_, index) =>
    setVariables(cardArt("back"), { offset: index - (backs - 1) / 2 }),
  );
  const tags = [
    left && make("span", `note tag ${state.knockout ? "" : "good"}`, left),
    called && make("span", "note tag gold", say("uno")),
    holder === "person" && note && make("span", "note tag person", note),
    danger && make("span", "note tag danger", danger),
    note && make("span", `note tag ${holder}`, note),
  ];
  const plate = make(
    "div",
    "plate",
    make(
      "span",
      "face",
      portrait(state, seat),
      team && make("span", "tag team", team),
      help_note && helpMark(help_note),
    ),
    make("bdi", "name", state.plates[seat]),
    make("span", "score", counted("point", state.scores[seat] ?? 0)),
    left ? markOfLeaving(state, seat) : make("span", `count ${count === 1 ? "last" : ""}`, String(count)),
    tags.find(Boolean),
  );
  return [plate, cards ? stripOf(state, seat) : make("div", "fan", ...fan)];
}

/**
 * @param {HTMLElement} element
 * @param {Position} state
 * @param {number} seat
 */
function showSeat(element, state, seat) {
  const [name, about, count, score] = [
    state.names[seat],
    state.seats[seat],
    state.counts[seat],
    state.scores[seat],
  ];
  const onTurn = state.stage === "playing" && state.turn === seat;
  const called = state.called.includes(seat);
  Object.assign(element.dataset, { seat, score });
  element.classList.toggle("on-turn", onTurn);
  element.classList.toggle("away", Boolean(about?.away));
  const { left, danger, cards } = state.words.seats[seat] ?? {};
  element.classList.toggle("gone", Boolean(left));
  element.classList.toggle("in-danger", Boolean(danger));
  element.setAttribute("role", "img");
  const amounts = [left || counted("card", count ?? 0), danger, counted("point", score ?? 0)];
  const team = about?.team && say("team", { letter: about.team });
  element.ariaLabel = listed([
    name,
    ...amounts,
    team,
    about?.note,
    about?.help_note,
    onTurn && say("on_turn"),
    called && say("called"),
    cards,
  ]);
  refill(
    element,
    [seat, state.plates[seat], state.portraits[seat], about, count, score, called, left, danger, cards],
    () => fillPlate(state, seat),
  );
  const face = element.querySelector(".face");
  const ring = state.rings.find((each) => each.seat === seat);
  if (face instanceof HTMLElement) showRing(face, ring);
}

/** @param {Position} state */
export function showSeats(state) {
  const holder = byId("seats");
  const all = state.seats.length;
  const first = state.seat === null ? 0 : state.seat + 1;
  const others = Array.from(
    { length: state.seat === null ? all : all - 1 },
    (_, index) => (first + index) % all,
  );
  holder.dataset.crowd = others.length > 5 ? "many" : others.length > 2 ? "some" : "few";
  setVariables(holder, { columns: others.length > 5 ? Math.ceil(others.length / 2) : others.length });
  refill(holder, others, () =>
    others.map((_, index) => setVariables(make("div", "seat"), placeOf(index, others.length))),
  );
  others.forEach((seat, index) => {
    showSeat(/** @type {HTMLElement} */ (holder.children[index]), state, seat);
  });
  showOthers(state, others);
  if (state.seat === null) delete byId("me").dataset.seat;
  else showSeat(byId("me"), state, state.seat);
}
