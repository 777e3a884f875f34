/** Says what keeps the player from playing, or asks them about a newcomer. */

import { byId, make, patch } from "./dom.js";
import { ask } from "./moves.js";
import { onTap } from "./taps.js";
import { action, actions, order } from "./widgets.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Question, State} from "./protocol.js" */

const banner = byId("banner");

/**
 * @param {string} kind It chooses the banner's place. An empty one takes the banner away.
 * @param {Child[]} buttons
 */
export function showBanner(kind, buttons = [], text = say(kind), about = kind) {
  const waits = ["offline", "long_silence", "stopped"].includes(kind);
  document.body.dataset.banner = kind;
  banner.className = waits || ["question", "paused", ""].includes(kind) ? "" : "low";
  banner.onclick = null;
  patch(banner, [
    kind && make("div", "", waits && make("span", "spinner"), make("p", "", text), actions(...buttons)),
  ]);
  banner.dataset.means = about;
}

/** @param {Question} question */
function showQuestion({ person, text, about_me }) {
  /** @param {boolean} yes */
  const answer = (yes) =>
    about_me ? ask("agree", { person, yes }) : order(yes ? "confirm" : "deny", { person });
  const buttons = [action(say("no"), () => answer(false)), action(say("yes"), () => answer(true), "gold")];
  showBanner("question", buttons, text, `question ${person}`);
}

/** @param {State} state */
export function showBannerFor(state) {
  const [question] = state.questions;
  if (state.stopping) showBanner("stopped");
  else if (question) showQuestion(question);
  else if (state.paused) {
    showBanner("paused", [
      state.powers.includes("resume") && action(say("resume"), () => order("resume"), "gold"),
    ]);
  } else if (state.stand_in_note) {
    const back = () => ask("back");
    showBanner("stand_in", [action(say("back_again"), back, "gold")], state.stand_in_note);
    // This banner lies over the whole screen, so a touch anywhere ends the bot's turn in the seat.
    onTap(banner, back);
  } else showBanner("");
}
