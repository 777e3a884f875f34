/** The table between matches: who is there, what will be played, and the owner's way to change both. */

import { isOnServer } from "./codes.js";
import { byId, make, patch, refill, setText } from "./dom.js";
import { eveningStrip } from "./evening.js";
import { invite, sendButton } from "./invite.js";
import { leaveButton, myself, watchButton } from "./me.js";
import { optionsLink, peopleRows } from "./people.js";
import { openRules } from "./reading.js";
import { rulesPage } from "./rules.js";
import { onTap } from "./taps.js";
import { action, actions, entry, link, order, remark } from "./widgets.js";
import { say } from "./words.js";

/** @import {State} from "./protocol.js" */

/**
 * Shows what everybody has to be told, such as that the host chose the deal.
 * @param {HTMLElement} holder
 * @param {State} state
 */
export function showNotes(holder, state) {
  const own = state.seat !== null ? state.status : myself(state)?.watch ? say("watching") : "";
  const notes = [own, ...state.notes].filter(Boolean);
  refill(holder, notes, () =>
    notes.map((note) => make("span", `tag ${note === own ? "own-note" : ""}`, note)),
  );
}

/** @param {State} state */
function waitingFor(state) {
  if (state.seats.some((seat) => seat.holder === "free")) return say("waiting_for_players");
  const name = state.people.find(({ id }) => id === state.owner)?.name;
  return name ? say("waiting_for_owner", { name }) : say("waiting_for_host");
}

/** @param {State} state */
export function showLobby(state) {
  const deals = state.powers.includes("deal");
  setText(byId("lobby-code"), state.code);
  byId("lobby-code").classList.toggle("long", isOnServer(state.code));
  onTap(byId("lobby-invite"), () => invite(state.code));
  showNotes(byId("lobby-notes"), state);
  const rules = state.powers.includes("rules")
    ? link(state.rules, rulesPage, say("change"), state.goal)
    : entry(state.rules, openRules, say("how_to_play"), state.goal);
  rules.id = "lobby-rules";
  const list = [rules, remark(state.setup?.warning ?? ""), eveningStrip(state), ...peopleRows(state)];
  const waiting = deals ? "" : state.status || waitingFor(state);
  byId("lobby-waiting").hidden = !waiting;
  setText(byId("lobby-status"), waiting);
  const own = actions(watchButton(state), leaveButton());
  const deal =
    deals &&
    Object.assign(
      action(say("deal"), () => order("deal"), "gold large"),
      { id: "deal" },
    );
  const invites = deals && isOnServer(state.code);
  const advice = invites && state.people.length === 1 && remark(say("alone"));
  patch(byId("lobby-list"), [...list, optionsLink(state), deals && own]);
  patch(byId("lobby-actions"), [advice, invites ? actions(sendButton(state.code), deal) : deal || own]);
}
