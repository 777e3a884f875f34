/** The cards of other seats that this screen may see: their backs, and their faces if hands are open. */

import { backArt, byId, cardArt, make, portrait, refill, spreadOf } from "./dom.js";
import { say } from "./words.js";

/** @import {Position} from "./protocol.js" */

/**
 * By color, with the wilds last.
 * @param {string} cards
 */
function sorted(cards = "") {
  const all = cards.split(" ").filter(Boolean).sort();
  return [...all.filter((card) => card[0] !== "W"), ...all.filter((card) => card[0] === "W")];
}

/**
 * @param {Position} state
 * @param {number} seat
 */
const picturesOf = (state, seat) => ({
  faces: sorted(state.open_hands[seat]).map((card) => cardArt(card)),
  backs: sorted(state.backs[seat]).map(backArt),
});

/**
 * @param {Position} state
 * @param {number} seat
 */
function rowFor(state, seat) {
  const sides = Object.entries(picturesOf(state, seat)).filter(([, cards]) => cards.length);
  const cards = make(
    "div",
    "about",
    ...sides.flatMap(([side, cards]) => [
      make("span", "muted", say(side)),
      make("span", "laid-out", ...cards),
    ]),
  );
  cards.setAttribute("role", "img");
  cards.ariaLabel = state.words.seats[seat]?.cards ?? "";
  return make(
    "li",
    "row",
    make("span", "owner", portrait(state, seat), make("bdi", "name", state.plates[seat])),
    cards,
  );
}

/**
 * The row of cards on a seat's plate. It has room for one side, and the faces matter more.
 * @param {Position} state
 * @param {number} seat
 */
export function stripOf(state, seat) {
  const { faces, backs } = picturesOf(state, seat);
  return spreadOf(faces.length ? faces : backs, "strip");
}

/**
 * Fills the sheet that shows them large.
 * @param {Position} state
 * @param {number[]} others
 */
export function showOthers(state, others) {
  const seen = others.filter((seat) => state.words.seats[seat]?.cards);
  byId("look").hidden = !seen.length;
  byId("table").classList.toggle("cards-seen", seen.length > 0);
  refill(byId("other-hands"), [seen, state.plates, state.portraits, state.backs, state.open_hands], () =>
    seen.map((seat) => Object.assign(rowFor(state, seat), { id: `cards-of-${seat}` })),
  );
}

byId("seats").addEventListener("click", ({ target }) => {
  const seat = target instanceof Element && target.closest(".seat")?.getAttribute("data-seat");
  const row = document.getElementById(`cards-of-${seat}`);
  if (!row) return;
  byId("look").click();
  row.scrollIntoView({ block: "nearest" });
});
