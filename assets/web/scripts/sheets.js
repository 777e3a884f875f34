/** Opens and closes the sheets that rise over any screen. One of them shows pages, which follow the state. */

import { byId, patch, setText } from "./dom.js";
import { setLevels } from "./history.js";
import { clearNotice } from "./notices.js";
import { onTap } from "./taps.js";

/** @import {Child} from "./dom.js" */
/** @import {State} from "./protocol.js" */
/** @typedef {(state: State) => {title: string, body: Child[]} | null} Page It gives null once it no longer applies. */

/** @type {HTMLElement | null} */
let open = null;
/** @type {Element | null} */
let opener = null;
/** @type {Page[]} */
let pages = [];
/** @type {State | null} */
let shown = null;

export const aSheetIsOpen = () => open !== null;

/** @param {string} id */
export function openSheet(id) {
  if (open) open.hidden = true;
  else {
    opener = document.activeElement;
    clearNotice();
  }
  open = byId(id);
  open.hidden = false;
  setLevels("sheet", Math.max(1, pages.length));
  open.focus({ preventScroll: true });
}

export function closeSheet() {
  if (!open) return;
  open.hidden = true;
  [open, pages] = [null, []];
  setLevels("sheet", 0);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

/** @param {Page} page */
export function openPage(page) {
  pages.push(page);
  turnPage();
}

export function goBack() {
  pages.pop();
  turnPage();
}

function turnPage() {
  byId("page").replaceChildren();
  if (!shown || !pages.length) return closeSheet();
  openSheet("pages");
  showPage(shown);
}

/** @param {State} state */
export function showPage(state) {
  shown = state;
  const page = pages[pages.length - 1];
  if (!page) return;
  const content = page(state);
  if (!content) return goBack();
  setText(byId("page-title"), content.title);
  byId("page-back").hidden = pages.length < 2;
  byId("page").dataset.means = content.title;
  patch(byId("page"), content.body);
}

/** Follows a change that came with no state. */
export function showPageAgain() {
  if (shown) showPage(shown);
}

onTap(byId("page-back"), goBack);
for (const sheet of document.querySelectorAll(".sheet")) {
  for (const control of document.querySelectorAll(`[data-opens=${sheet.id}]`)) {
    onTap(/** @type {HTMLElement} */ (control), () => openSheet(sheet.id));
  }
  for (const control of sheet.querySelectorAll(".close, .backdrop")) {
    onTap(/** @type {HTMLElement} */ (control), closeSheet);
  }
}
// Tab stays out of the screen that a sheet covers.
addEventListener("focusin", ({ target }) => {
  if (open && target instanceof Element && target.closest(".screen")) open.querySelector("button")?.focus();
});
