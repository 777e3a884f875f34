/** The middle of the table: both piles, the color in force, the direction and the pending penalty. */

import { art, backArt, byId, cardArt, make, refill, setText, setVariables } from "./dom.js";
import { counted, listed, say } from "./words.js";

/** @import {Position} from "./protocol.js" */

/**
 * Each face has its own slant, so a card does not move when another lands on it.
 * @param {string} card
 */
function slantOf(card) {
  const sum = [...card].reduce((total, letter) => total * 31 + letter.charCodeAt(0), 0);
  return ((sum * 7) % 23) - 11;
}

/** @param {Position} state */
export function showPiles(state) {
  const { color, discards, pending, words } = state;
  byId("table").dataset.color = color ?? "";
  byId("direction").classList.toggle("reversed", state.direction < 0);
  byId("direction").ariaLabel = say(state.direction < 0 ? "counter_clockwise" : "clockwise");
  byId("draw-pile").ariaLabel = listed([
    say("draw_pile"),
    counted("card", state.draw_count),
    words.draw_back && say("back", { card: words.draw_back }),
  ]);
  refill(byId("draw-pile"), state.draw_back, () => [backArt(state.draw_back)]);
  byId("draw-pile").classList.toggle("empty", state.draw_count === 0);
  byId("discards").ariaLabel = listed([
    say("top_card", { card: words.top }),
    color ? say("color_in_force", { color: say(color) }) : "",
    pending > 0 && say("penalty", { cards: counted("card", pending) }),
  ]);
  refill(byId("discards"), discards, () =>
    discards.map((card) => setVariables(cardArt(card), { slant: `${slantOf(card)}deg` })),
  );
  refill(byId("color"), color, () =>
    color ? [make("span", "disc", art(`shapes/${color}`)), make("span", "", say(color))] : [],
  );
  setText(byId("pending"), pending ? `+${pending}` : "");
}
