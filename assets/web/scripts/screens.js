/** Chooses the screen for each state. */

import { byId, make, showScreen } from "./dom.js";
import { stampSeat, timeFor } from "./effects.js";
import { prepareFlip } from "./flip.js";
import { showLobby } from "./lobby.js";
import { closeSheets, showMenu } from "./menu.js";
import { announce } from "./notices.js";
import { closePicker } from "./picker.js";
import { showResults } from "./results.js";
import { playSound } from "./sound.js";
import { showTable } from "./table.js";
import { unsettle } from "./taps.js";
import { closeVerdict } from "./verdict.js";

/** @import {Position, State} from "./protocol.js" */

/** The last card is seen to land before the result covers it. */
const BEFORE_RESULT_MS = 1200;
const REMARK_MS = 2800;

/** @type {State | null} */
let latest = null;
let resultTimer = 0;

/**
 * @param {"lobby" | "table" | "results"} screen
 * @param {State} state
 */
function enter(screen, state) {
  document.body.dataset.stage = screen === "table" ? "playing" : state.stage;
  if (!showScreen(screen)) return;
  unsettle();
  closeVerdict();
  byId("effects").replaceChildren();
  byId(screen).focus({ preventScroll: true });
}

function revealResults() {
  resultTimer = 0;
  if (!latest?.score || !latest.words) return;
  const { words, score, seat } = latest;
  const isNew = byId("results").hidden;
  showResults({ ...latest, words }, score);
  enter("results", latest);
  if (!isNew || !score.match_end) return;
  announce([words.match_result, words.result_caption]);
  void playSound(seat === null || score.match_end.winners.includes(seat) ? "win" : "loss");
}

/**
 * @param {Position} state
 * @param {State | null} before
 */
function showPosition(state, before) {
  const justEnded = !byId("table").hidden && state.events.some(({ type }) => type === "WentOut");
  if (!state.score || justEnded) {
    clearTimeout(resultTimer);
    resultTimer = justEnded ? setTimeout(revealResults, BEFORE_RESULT_MS + timeFor(state.events)) : 0;
    enter("table", state);
    showTable(justEnded && state.score ? { ...state, scores: state.score.before } : state, before);
  } else if (!resultTimer) revealResults();
}

/**
 * @param {State} state
 * @param {string} code
 */
export function showState(state, code) {
  const before = latest;
  latest = state;
  document.body.dataset.step = String(state.step);
  const turnCards = prepareFlip(state);
  document.body.dataset.side = state.side ?? "";
  showMenu(state);
  if (state.words) showPosition({ ...state, words: state.words }, before);
  else {
    showLobby(state, code);
    enter("lobby", state);
  }
  turnCards?.();
  if (state.remark) {
    stampSeat(state.remark.seat, make("span", "bubble", state.remark.text), REMARK_MS);
    announce([`${state.names[state.remark.seat]}: ${state.remark.text}`]);
  }
}

export function forgetState() {
  clearTimeout(resultTimer);
  [latest, resultTimer] = [null, 0];
  document.body.dataset.side = "";
  closePicker();
  closeSheets();
}
