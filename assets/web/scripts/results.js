/** The result of a round or of the match, and who is ready for the next. */

import { showTimer } from "./countdown.js";
import { art, byId, cardArt, make, notation, portrait, refill, setText, spreadOf } from "./dom.js";
import { showNotes } from "./lobby.js";
import { ask } from "./moves.js";
import { noteTap, onTap } from "./taps.js";
import { counted, listed, say } from "./words.js";

/** @import {Position, RoundScore} from "./protocol.js" */

const MOST_CARDS = 12;

/**
 * @param {Position} state
 * @param {RoundScore} score
 * @param {number} seat
 */
function rowFor(state, score, seat) {
  const { ready, note, holder, team } = state.seats[seat] ?? {};
  const cards = score.hands[seat]?.cards ?? [];
  const total = score.after[seat] ?? 0;
  const gain = total - (score.before[seat] ?? 0);
  const spread = spreadOf(cards.slice(-MOST_CARDS).map(({ card }) => cardArt(notation(card))));
  spread.setAttribute("role", "img");
  spread.ariaLabel = counted("card", cards.length);
  const worth = cards.reduce((sum, { points }) => sum + points, 0);
  const counts = Boolean(score.hands[seat]?.takers.length);
  const forfeit = score.hands[seat]?.knockout_points;
  const without = forfeit
    ? [art("icons/knockout", "icon"), listed([say("knocked_out"), counted("point", forfeit)])]
    : [say("went_out")];
  const left = cards.length ? [spread, counts && worth > 0 && counted("point", worth)] : without;
  const row = make(
    "li",
    `row ${seat === state.seat ? "mine" : ""}`,
    score.match_end && make("span", "place", String(score.match_end.places[seat])),
    make("span", "face", portrait(state, seat), team && make("span", "tag team", team)),
    make(
      "span",
      "about",
      make(
        "span",
        "heading",
        make("bdi", "name", state.names[seat]),
        ready && make("span", "tag good", say("ready")),
        holder !== "bot" && note && make("span", "tag", note),
      ),
      make("span", "left", ...left),
    ),
    make(
      "span",
      "points",
      make("span", "total", String(total)),
      gain > 0 && make("span", "gain", `+${gain}`),
    ),
  );
  Object.assign(row.dataset, { seat, score: total });
  return row;
}

/**
 * @param {Position} state
 * @param {RoundScore} score
 */
export function showResults(state, score) {
  const end = score.match_end;
  const winners = end?.winners ?? [score.winner];
  const others = [...state.seats.keys()].filter((seat) => seat !== score.winner);
  const order = end?.standings ?? [score.winner, ...others];
  byId("results").classList.toggle("final", Boolean(end));
  refill(byId("winners"), [winners, Boolean(end)], () => [
    art("rays", "rays"),
    ...winners.map((seat) =>
      make("span", "winner", portrait(state, seat), end && art("icons/crown", "crown")),
    ),
  ]);
  setText(byId("result"), state.words.match_result || state.words.round_result);
  setText(byId("result-goal"), listed([say("round", { number: state.round }), state.goal]));
  showNotes(byId("result-notes"), state);
  refill(byId("standings"), [score, state.seats, state.names], () =>
    order.map((seat) => rowFor(state, score, seat)),
  );

  const ready = state.seat === null || Boolean(state.seats[state.seat]?.ready);
  const awaited = state.seats.map(
    (seat, index) =>
      seat.holder === "person" && !seat.ready && !seat.away && !seat.stand_in && state.names[index],
  );
  byId("ready").hidden = ready;
  setText(byId("ready"), say(end ? "rematch" : "next_round"));
  setText(
    byId("awaited"),
    ready && awaited.some(Boolean) ? say("waiting_for", { names: listed(awaited) }) : "",
  );
  showTimer(byId("deal-timer"), state.timer);
}

onTap(byId("ready"), () => {
  noteTap();
  void ask("ready");
});
