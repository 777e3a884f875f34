/** The list of everybody at the table, in the lobby and in a sheet. */

import { face, make } from "./dom.js";
import { eveningStrip, resultLink } from "./evening.js";
import { ownPage } from "./me.js";
import { addBotButton, personPage, seatPage } from "./owner.js";
import { optionsPage } from "./rules.js";
import { openPage } from "./sheets.js";
import { chevron, control, link } from "./widgets.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Person, State} from "./protocol.js" */
/** @import {Page} from "./sheets.js" */

/**
 * @param {string} look
 * @param {Page | false} page What a tap opens, if anything.
 * @param {Child[]} children
 */
const row = (look, page, ...children) =>
  page
    ? control(`row ${look}`, () => openPage(page), ...children, chevron())
    : make("div", `row ${look}`, ...children);

/**
 * @param {State} state
 * @param {Person} person
 */
function personRow(state, person) {
  const isMe = person.id === state.me;
  const { team, note } = state.seats[person.seat ?? -1] ?? {};
  const waits = person.claims !== null ? say("asking") : person.watch ? say("watching") : "";
  const tags = [
    isMe && make("span", "tag gold", say("you")),
    person.id === state.owner && make("span", "tag", say("owner")),
    make("span", "tag", note || (person.away ? say("away") : waits)),
  ];
  const made = row(
    `${isMe ? "mine" : ""} ${person.away ? "away" : ""} ${person.seat !== null ? "" : person.name ? "unseated" : "nameless"}`,
    state.powers.includes("help") ? personPage(person.id) : isMe && ownPage,
    face(person.portrait, team),
    make(
      "span",
      "about",
      make("span", "heading", make("bdi", "name", person.name || say("watcher")), ...tags),
      person.help_note && make("span", "help-note", person.help_note),
    ),
  );
  made.dataset.key = `person-${person.id}`;
  return made;
}

/**
 * @param {State} state
 * @param {number} seat
 */
function seatRow(state, seat) {
  const { holder = "", note, team, person, habit } = state.seats[seat] ?? {};
  const seated = state.people.find(({ id }) => id === person);
  if (seated) return personRow(state, seated);
  const free = holder === "free";
  const name = make("bdi", "name", free ? say("free_seat") : state.names[seat]);
  return row(
    holder,
    state.powers.includes("seats") && seatPage(seat),
    face(free ? undefined : state.portraits[seat], team),
    make(
      "span",
      "about",
      make("span", "heading", name, make("span", "tag", note)),
      habit && make("span", "muted habit", habit),
    ),
  );
}

/** @param {State} state */
export function peopleRows(state) {
  const unseated = state.people.filter(({ seat }) => seat === null);
  return [
    ...state.seats.map((_, seat) => seatRow(state, seat)),
    addBotButton(state),
    unseated.length > 0 &&
      make("h3", unseated.some(({ name }) => name) ? "" : "nameless", say("without_seat")),
    ...unseated.map((person) => personRow(state, person)),
  ];
}

/** @param {State} state */
export const optionsLink = (state) => state.powers.includes("options") && link(say("options"), optionsPage);

/** @type {Page} */
export const tablePage = (state) => ({
  title: say("people"),
  body: [optionsLink(state), eveningStrip(state), resultLink(state), ...peopleRows(state)],
});
