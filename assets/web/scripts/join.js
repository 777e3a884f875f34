/** The form that asks for a name and the table's code. */

import { post } from "./api.js";
import { byId, showScreen } from "./dom.js";
import { recall, remember } from "./storage.js";
import { noteTapOn } from "./taps.js";
import { catalogue } from "./words.js";

const PROTOCOL = 1;
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const codeField = /** @type {HTMLInputElement} */ (byId("code"));

/**
 * As the host reads it: in capitals and Latin digits, without spaces or dashes.
 * @param {string} typed
 */
export function cleanCode(typed) {
  // The Arabic, Persian and Thai digits each begin at a multiple of 16.
  const latin = typed.normalize("NFKC").replace(/[٠-٩۰-۹๐-๙]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return latin.toUpperCase().replace(/[^0-9A-Z]/g, "");
}

/** @param {string} code */
export function showJoin(code, problem = "") {
  nameField.value ||= recall("name");
  codeField.value = code;
  byId("code-field").hidden = Boolean(code);
  byId("join-problem").textContent = problem;
  document.body.dataset.stage = "join";
  showScreen("join");
  if (matchMedia("(pointer: fine)").matches) nameField.focus();
}

/** @param {(code: string, token: string) => void} onJoined */
export function setUpJoin(onJoined) {
  let joining = false;

  /** @param {boolean} watch */
  async function join(watch) {
    if (joining) return;
    joining = true;
    const [name, code] = [nameField.value.trim(), cleanCode(codeField.value)];
    const answer = await post("join", { protocol: PROTOCOL, code, name, watch, language: catalogue.code });
    joining = false;
    byId("join-problem").textContent = answer.message ?? "";
    if (answer.token) {
      if (name) remember("name", name);
      byId("join").hidden = true;
      noteTapOn(byId(watch ? "watch" : "sit"));
      onJoined(code, answer.token);
    } else if (answer.reason === "code") {
      byId("code-field").hidden = false;
      codeField.focus();
    } else if (answer.reason === "name") nameField.focus();
  }

  byId("join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    void join(false);
  });
  byId("watch").addEventListener("click", () => join(true));
}
