/** Starts the page: finds the player's seat, or asks them to take one. */

import "./keys.js";
import { post, useToken } from "./api.js";
import { showBanner } from "./banner.js";
import { byId } from "./dom.js";
import { cleanCode, setUpJoin, showJoin } from "./join.js";
import { showLanguages } from "./menu.js";
import { applyMotionSetting } from "./motion.js";
import { ask } from "./moves.js";
import { refuse } from "./notices.js";
import { preloadCards } from "./preload.js";
import { forgetState, showState } from "./screens.js";
import { recall, remember, tableKey } from "./storage.js";
import { Stream } from "./stream.js";
import { onTap } from "./taps.js";
import { catalogue, loadLanguage, preferredLanguage, say } from "./words.js";

const RETRY_MS = 2000;

const linkedCode = cleanCode(location.hash);
let code = linkedCode || recall(tableKey("code"));
/** @type {Stream | null} */
let stream = null;

/** @param {import("./protocol.js").State} state */
function onState(state) {
  if (state.language !== catalogue.code) void post("language", { language: catalogue.code });
  if (state.seat !== null && state.seats[state.seat]?.stand_in) showBanner("stand_in", () => ask("back"));
  else showBanner("");
  showState(state, code);
  void preloadCards(state.deck);
}

/** @param {import("./stream.js").Status} status */
function onStatus(status) {
  if (status === "refused") standUp(say("removed"));
  else if (status === "elsewhere") showBanner(status, () => stream?.open());
  else if (status === "offline") showBanner(status);
}

/**
 * @param {string} tableCode
 * @param {string} token
 */
function sitDown(tableCode, token) {
  code = tableCode;
  remember(tableKey("code"), code);
  remember(tableKey("token", code), token);
  history.replaceState(null, "", `#${code}`);
  useToken(token);
  stream = new Stream(tableKey("tab", code), onState, onStatus);
}

function standUp(reason = "") {
  stream?.close();
  stream = null;
  useToken("");
  for (const key of [tableKey("token", code), tableKey("tab", code), tableKey("code")]) remember(key, "");
  forgetState();
  showBanner("");
  showJoin(code, reason);
}

/** @param {string} language */
async function switchLanguage(language) {
  try {
    await loadLanguage(language);
  } catch {
    return refuse(say("unreachable"));
  }
  showLanguages(switchLanguage);
  byId("join-problem").textContent = "";
  if (stream) void post("language", { language });
}

async function start() {
  try {
    await loadLanguage(preferredLanguage());
  } catch {
    return void setTimeout(start, RETRY_MS);
  }
  showLanguages(switchLanguage);
  const token = recall(tableKey("token", code));
  if (token) sitDown(code, token);
  else showJoin(linkedCode);
}

applyMotionSetting();
setUpJoin(sitDown);
for (const id of ["leave", "stop-watching"]) {
  onTap(byId(id), async () => {
    if ((await ask("leave")).ok) standUp();
  });
}
addEventListener("hashchange", () => location.reload());
void start();
