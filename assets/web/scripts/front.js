/** The front page of a server with many tables: it opens one, or leads to one. */

import { aboutHost, post } from "./api.js";
import { PROTOCOL } from "./constants.js";
import { byId, make, patch } from "./dom.js";
import { offerLink } from "./invite.js";
import { isFrontPage, newcomer, showForm, showJoin, showProblem } from "./join.js";
import { hasRemote } from "./remote.js";
import { recall, remember } from "./storage.js";
import { onTap } from "./taps.js";
import { deviceSecret, noteVisit, ownTables, tableKey } from "./visits.js";
import { chevron, control } from "./widgets.js";
import { catalogue, isolated, listed, say } from "./words.js";

const MOST_OFFERED = 3;
const keyField = /** @type {HTMLInputElement} */ (byId("key"));

/** @type {(code: string, token: string) => void} */
let sitDown = () => {};
let opening = false;

const offeredTables = () => ownTables().slice(0, MOST_OFFERED);

export function showOwnTables() {
  const rows = offeredTables().map(({ code, names }) =>
    control(
      "entry",
      () => sitDown(code, recall(tableKey("token", code))),
      make(
        "span",
        "about",
        make("span", "", say("back_to_table")),
        make("span", "muted brief", listed([code, ...names].map(isolated))),
      ),
      chevron(),
    ),
  );
  patch(byId("own-tables"), rows);
}

/** Stops offering the tables that have ended, or gone on without the player, since the last visit. */
async function checkOwnTables() {
  for (const { code } of offeredTables()) {
    // Unlike a stream, this request does not take the seat from another tab.
    const { reason = "" } = await post("rules", {}, recall(tableKey("token", code)));
    if (!["token", "moved", "closed"].includes(reason)) continue;
    noteVisit(code, { isOver: true });
    showOwnTables();
    return checkOwnTables();
  }
}

export function showFront(problem = "") {
  byId("key-field").hidden = true;
  showOwnTables();
  showForm("front", problem);
  if (hasRemote) byId("to-join").focus();
  else if (matchMedia("(pointer: fine)").matches) byId("name").focus();
  void checkOwnTables();
}

/** @returns {Promise<import("./api.js").Answer>} */
async function askToOpen() {
  const key = byId("key-field").hidden ? recall(tableKey("key")) : keyField.value.trim();
  if (!newcomer().name) return { ok: false, reason: "name", message: say("name_first") };
  if (!key && (await aboutHost())?.needs_key) return { ok: false, reason: "key", message: say("key_needed") };
  // The secret stays until an answer comes, so asking again gives the same table.
  const own = { ...newcomer(), language: catalogue.code, device: deviceSecret(""), key };
  const answer = await post("tables", { protocol: PROTOCOL, ...own });
  if (answer.code) {
    remember(tableKey("device", answer.code), own.device);
    remember(tableKey("device"), "");
    remember(tableKey("key"), key);
    remember("name", own.name);
  }
  return answer;
}

async function openTable() {
  if (opening) return;
  opening = true;
  const answer = await askToOpen();
  opening = false;
  showProblem(answer);
  if (answer.code && answer.token) {
    byId("join").hidden = true;
    sitDown(answer.code, answer.token);
    void offerLink(answer.code);
  } else if (answer.reason === "key") {
    byId("key-field").hidden = false;
    keyField.focus();
  } else if (answer.reason === "name") byId("name").focus();
}

/** @param {typeof sitDown} onSeated */
export function setUpFront(onSeated) {
  sitDown = onSeated;
  byId("join-form").addEventListener("submit", () => isFrontPage() && openTable());
  onTap(byId("open-table"), openTable);
  onTap(byId("to-join"), () => showJoin("").then(() => byId("code").focus()));
  onTap(byId("to-front"), () => showFront());
}
