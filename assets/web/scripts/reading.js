/** The pages that the host words only when it is asked: the rules in force, and the round's log. */

import { byId, cardArt, face, make, spreadOf } from "./dom.js";
import { ask } from "./moves.js";
import { openPage, showPageAgain } from "./sheets.js";
import { heading } from "./widgets.js";
import { say } from "./words.js";

/** @import {Line, State} from "./protocol.js" */

/**
 * Returns a function that gives the host's latest answer, or null before the first.
 * It asks again, one request at a time, when the facts that the answer depends on have changed.
 * @param {"rules" | "log"} name
 */
function source(name) {
  /** @type {Line[] | null} */
  let lines = null;
  let [askedFor, waiting] = ["", false];
  return (/** @type {unknown} */ facts) => {
    if (waiting || askedFor === JSON.stringify(facts)) return lines;
    [askedFor, waiting] = [JSON.stringify(facts), true];
    void ask(name).then((answer) => {
      waiting = false;
      if (answer.ok) lines = answer.lines ?? [];
      if (answer.ok) showPageAgain();
      else askedFor = "";
    });
    return lines;
  };
}

/**
 * @param {Line} line
 * @param {State} state
 */
function rowFor(line, state) {
  if (line.heading) return heading(line.text);
  const { text, detail, seat = null, cards = [], night = false } = line;
  return make(
    "div",
    "line",
    seat !== null && face(state.portraits[seat], state.seats[seat]?.team),
    make("p", "about", make("span", "", text), detail && make("span", "muted", detail)),
    cards.length > 0 && spreadOf(cards.map((card) => cardArt(card, night))),
  );
}

/**
 * @param {string} id
 * @param {Line[] | null} lines
 * @param {State} state
 */
function textOf(id, lines, state) {
  const rows = lines?.map((line) => rowFor(line, state)) ?? [make("span", "spinner")];
  // The arrow keys scroll it only if it can take the focus.
  return Object.assign(make("div", "reading", ...rows), { id, tabIndex: 0 });
}

export function openRules() {
  const linesFor = source("rules");
  openPage((state) => {
    const lines = linesFor([state.language, state.rules, state.goal, state.deal, state.setup?.rules]);
    return { title: say("rules", { preset: state.rules }), body: [textOf("rulebook", lines, state)] };
  });
}

export function openLog() {
  const linesFor = source("log");
  /** @type {unknown} */
  let facts = null;
  openPage((state) => {
    if (!state.words) return null;
    // New events would push the lines away from somebody who has scrolled down to read them.
    if (!byId("page").scrollTop) facts = [state.language, state.step, state.called, state.counts];
    return { title: say("this_round"), body: [textOf("log", linesFor(facts), state)] };
  });
}
