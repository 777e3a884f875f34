/** Who has sat down so far. */

import { byId, make, portrait, refill, setText } from "./dom.js";
import { listed, say } from "./words.js";

/** @import {State} from "./protocol.js" */

/**
 * What everybody has to be told, such as that the host chose the deal.
 * @param {HTMLElement} holder
 * @param {State} state
 */
export function showNotes(holder, state) {
  const notes = state.seat === null ? [say("watching"), ...state.notes] : state.notes;
  refill(holder, notes, () => notes.map((note) => make("span", "tag", note)));
}

/**
 * @param {State} state
 * @param {string} code
 */
export function showLobby(state, code) {
  const free = state.seats.some((seat) => seat.holder === "free");
  setText(byId("lobby-code"), code);
  setText(byId("lobby-rules"), listed([state.rules, state.goal]));
  setText(byId("lobby-status"), say(free ? "waiting_for_players" : "waiting_for_host"));
  showNotes(byId("lobby-notes"), state);
  refill(byId("lobby-seats"), [state.names, state.portraits, state.seats, state.seat], () =>
    state.seats.map(({ holder, note, team }, seat) =>
      make(
        "li",
        `row ${holder} ${seat === state.seat ? "mine" : ""}`,
        holder === "free" ? make("span", "portrait") : portrait(state, seat),
        make("bdi", "name", holder === "free" ? say("free_seat") : state.names[seat]),
        team && make("span", "tag team", team),
        seat === state.seat ? make("span", "tag gold", say("you")) : note && make("span", "tag", note),
      ),
    ),
  );
}
