/** The form that asks for a name, a portrait and the table's code. */

import { post } from "./api.js";
import { PROTOCOL } from "./constants.js";
import { byId, face, make, patch, setText, showScreen } from "./dom.js";
import { portraitChoices } from "./me.js";
import { hasRemote } from "./remote.js";
import { deviceSecret, recall, remember } from "./storage.js";
import { onTap } from "./taps.js";
import { control } from "./widgets.js";
import { catalogue, say } from "./words.js";

/** @import {Answer} from "./api.js" */

const CODE_LENGTH = 6;
const TYPING_PAUSE_MS = 250;
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const codeField = /** @type {HTMLInputElement} */ (byId("code"));

let portrait = "";
/** The host bars those who try many wrong codes, so the page never tries one again by itself. */
let wrongCode = "";
let typingTimer = 0;

/**
 * Returns a code as the host reads it: in capitals and Latin digits, without spaces or dashes.
 * @param {string} typed
 */
export function cleanCode(typed) {
  // The Arabic, Persian and Thai digits each begin at a multiple of 16.
  const latin = typed.normalize("NFKC").replace(/[٠-٩۰-۹๐-๙]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return latin.toUpperCase().replace(/[^0-9A-Z]/g, "");
}

function filledIn() {
  const code = cleanCode(codeField.value);
  return { code, name: nameField.value.trim(), language: catalogue.code };
}

/** @param {string} chosen */
function setPortrait(chosen) {
  portrait = chosen;
  patch(byId("own-face"), [face(portrait || undefined)]);
  byId("join-portraits").hidden = true;
}

/** @param {string} name The person whom the player is asked about. An empty name takes the question away. */
function askAbout(name) {
  setText(byId("namesake-question"), name && say("are_you", { name }));
  byId("namesake").hidden = !name;
  byId("join-actions").hidden = Boolean(name);
}

/** @param {Answer} answer */
function showProblem({ reason, message = "" }) {
  setText(byId("join-problem"), message);
  if (reason === "code") byId("code-field").hidden = false;
}

/** Asks the host for its profiles, and what it would make of the name. */
async function look() {
  const asked = filledIn();
  const answer = await post("look", { ...asked, device: deviceSecret(asked.code) });
  if (answer.reason === "code") wrongCode = asked.code;
  if (!answer.profiles || asked.name !== filledIn().name) return answer;
  const { name = "" } = answer;
  setText(byId("name-preview"), name && name !== asked.name ? say("others_see", { name }) : "");
  const offers = answer.profiles.map((profile) => {
    const choose = () => {
      nameField.value = profile.name;
      setPortrait(profile.portrait);
      edited();
    };
    return control("", choose, face(profile.portrait), make("bdi", "name", profile.name));
  });
  patch(byId("profiles"), offers);
  return answer;
}

function edited() {
  askAbout("");
  setText(byId("join-problem"), "");
  clearTimeout(typingTimer);
  const { code } = filledIn();
  if (code.length === CODE_LENGTH && code !== wrongCode) typingTimer = setTimeout(look, TYPING_PAUSE_MS);
}

/** @param {string} code */
export async function showJoin(code, problem = "") {
  nameField.value = recall("name") || nameField.value;
  codeField.value = code;
  // A portrait that stars open belongs to a profile, which brings it along.
  setPortrait(recall("portrait") in catalogue.portraits ? recall("portrait") : "");
  askAbout("");
  byId("code-field").hidden = Boolean(code);
  // The form waits for the profiles, which would otherwise push Join away from under the thumb.
  const answer = code ? await look() : { ok: true };
  showProblem(answer.ok ? { ok: true, message: problem } : answer);
  document.body.dataset.stage = "join";
  showScreen("join");
  const asksCode = !byId("code-field").hidden;
  if (hasRemote) (asksCode ? codeField : byId("watch")).focus();
  else if (matchMedia("(pointer: fine)").matches) (asksCode ? codeField : nameField).focus();
}

/** @param {(code: string, token: string) => void} onJoined */
export function setUpJoin(onJoined) {
  let joining = false;

  /** @param {{watch?: boolean, claim?: boolean}} wishes */
  async function join(wishes) {
    if (joining) return;
    joining = true;
    clearTimeout(typingTimer);
    const asked = filledIn();
    let answer = !Object.keys(wishes).length ? await look() : { ok: true };
    if (answer.ok && !answer.is_here) {
      const own = { device: deviceSecret(asked.code), portrait: portrait || null };
      answer = await post("join", { protocol: PROTOCOL, ...asked, ...own, ...wishes });
    }
    joining = false;
    showProblem(answer);
    askAbout(answer.is_here ? (answer.name ?? "") : "");
    if (answer.token) {
      if (asked.name) remember("name", asked.name);
      byId("join").hidden = true;
      onJoined(asked.code, answer.token);
    } else if (answer.reason === "code") codeField.focus();
    else if (answer.reason === "name") nameField.focus();
  }

  byId("join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    // A television's keyboard ends with Enter, and nobody plays there without a name.
    if (hasRemote && !filledIn().name) void join({ watch: true });
    else void join({});
  });
  byId("join-form").addEventListener("input", edited);
  onTap(byId("watch"), () => join({ watch: true }));
  onTap(byId("same-person"), () => join({ claim: true }));
  onTap(byId("other-person"), () => join({ claim: false }));
  onTap(byId("own-face"), () => {
    patch(byId("join-portraits"), [portraitChoices(portrait, setPortrait)]);
    byId("join-portraits").hidden = !byId("join-portraits").hidden;
  });
}
