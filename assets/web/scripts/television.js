/** Makes a watcher's large screen the shared table, with the invitation and the evening's score beside it. */

import { byId, face, make, patch, setVariables } from "./dom.js";
import { invitation, qrCodeOf } from "./invite.js";
import { myself } from "./me.js";
import { heading, remark } from "./widgets.js";
import { say } from "./words.js";

/** @import {State} from "./protocol.js" */

/** Many televisions report 960 by 540, less the browser's bar. No phone is both as wide and as high. */
const largeScreen = matchMedia("(min-width: 900px) and (min-height: 450px) and (orientation: landscape)");
/** With more people than this in the evening's score, or without a seat, there is room for portraits only. */
const MOST_NAMES = 10;
const MOST_IN_A_COLUMN = 4;

/** @type {State | null} */
let shown = null;
let qr = { code: "", rows: "" };

/** @param {State} state */
function tonight({ evening: { standings } }) {
  const rows = standings.map(({ name, portrait, wins, won }) =>
    make("li", won ? "leads" : "", face(portrait), make("bdi", "name", name), make("b", "", String(wins))),
  );
  return rows.length > 0 && make("div", "tally", heading(say("tonight")), make("ol", "", ...rows));
}

/** @param {string} code */
async function fetchQr(code) {
  qr = { code, rows: "" };
  const rows = await qrCodeOf(code);
  // After a failure, the next state asks again.
  qr = { code: rows && code, rows };
  if (rows) showTelevision(shown);
}

/** @param {State | null} state It is null for somebody who is not at the table. */
export function showTelevision(state) {
  shown = state;
  const isOn = largeScreen.matches && state?.seat === null && Boolean(myself(state)?.watch);
  document.documentElement.classList.toggle("television", isOn);
  byId("poster").hidden = !isOn || Boolean(state?.closed);
  if (!state || !isOn) return;
  document.documentElement.classList.toggle("full-table", state.seats.length > MOST_IN_A_COLUMN);
  const unseated = state.people.filter(({ seat, name }) => seat === null && name).length;
  const played = state.evening.standings.length;
  document.documentElement.classList.toggle("crowd", Math.max(unseated, played) > MOST_NAMES);
  setVariables(byId("standings"), { rows: Math.ceil(state.seats.length / 2) });
  setVariables(byId("also-played"), { columns: Math.ceil(played / MOST_NAMES) });
  if (state.closed) return;
  if (qr.code !== state.code) void fetchQr(state.code);
  patch(byId("poster"), [
    state.options.locked ? remark(say("locked")) : make("h2", "", say("scan")),
    invitation(state.code, qr.rows),
    tonight(state),
  ]);
}

function nameWatchButton() {
  const key = largeScreen.matches ? "shared_table" : "watch";
  Object.assign(byId("watch"), { textContent: say(key) }).dataset.text = key;
}

nameWatchButton();
largeScreen.addEventListener("change", () => {
  nameWatchButton();
  showTelevision(shown);
});
