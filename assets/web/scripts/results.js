/** The result of a round or of the match, and who is ready for the next. */

import { showTimer } from "./countdown.js";
import { art, byId, cardArt, make, notation, portrait, refill, setText, spreadOf } from "./dom.js";
import { showNotes } from "./lobby.js";
import { ask } from "./moves.js";
import { noteTap, onTap } from "./taps.js";
import { counted, listed, say } from "./words.js";

/** @import {Position, RoundScore} from "./protocol.js" */

const MOST_CARDS = 12;

/** @param {RoundScore["hands"][number]["cards"]} cards */
function handOf(cards) {
  const spread = spreadOf(cards.slice(-MOST_CARDS).map(({ card }) => cardArt(notation(card))));
  spread.setAttribute("role", "img");
  spread.ariaLabel = counted("card", cards.length);
  return spread;
}

/**
 * What a seat was left with, and what that counts for in the round.
 * @param {RoundScore["hands"][number]} hand
 */
function countOf({ cards, takers, knockout_points }) {
  if (knockout_points)
    return [art("icons/knockout", "icon"), listed([say("knocked_out"), counted("point", knockout_points)])];
  if (!cards.length) return [say("went_out")];
  const worth = cards.reduce((sum, { points }) => sum + points, 0);
  return [handOf(cards), takers.length > 0 && worth > 0 && counted("point", worth)];
}

/**
 * @param {Position} state
 * @param {RoundScore} score
 * @param {number} seat
 */
function rowFor(state, score, seat) {
  const { ready, note, holder, team } = state.seats[seat] ?? {};
  const hand = score.hands[seat] ?? { cards: [], takers: [], knockout_points: 0 };
  const total = score.after[seat] ?? 0;
  const result = state.words.seats[seat]?.result;
  // In the result of a match, the gain is news only if there were rounds before.
  const gain = result && state.round === 1 ? 0 : total - (score.before[seat] ?? 0);
  const left = result
    ? [hand.takers.length > 0 && hand.cards.length > 0 && handOf(hand.cards)]
    : countOf(hand);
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
      result ? make("span", "outcome", result) : make("span", "total", String(total)),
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
  setText(byId("result-caption"), state.words.result_caption);
  showNotes(byId("result-notes"), state);
  refill(byId("standings"), [score, state.seats, state.names, state.language], () =>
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
