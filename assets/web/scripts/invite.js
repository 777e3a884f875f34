/** What a latecomer is shown: the table's code, its link, and the QR code of that. */

import { post } from "./api.js";
import { make } from "./dom.js";
import { notify } from "./notices.js";
import { openPage, showPageAgain } from "./sheets.js";
import { action, remark } from "./widgets.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */

const SVG = "http://www.w3.org/2000/svg";
/** A scanner needs a light border, of this many squares. */
const BORDER = 3;

/** @param {string[]} rows In each, a 1 is a dark square. */
function qrPicture(rows) {
  const [picture, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  const side = rows.length + 2 * BORDER;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  path.setAttribute("d", squares.join(""));
  picture.setAttribute("viewBox", `${-BORDER} ${-BORDER} ${side} ${side}`);
  picture.setAttribute("aria-hidden", "true");
  picture.append(path);
  return make("div", "qr", picture);
}

/** @param {string} link */
function copy(link) {
  // A page without TLS has no `navigator.clipboard`.
  const field = Object.assign(make("input", "unseen"), { value: link, readOnly: true });
  document.body.append(field);
  field.select();
  if (document.execCommand("copy")) notify(say("copied"));
  field.remove();
}

/** The address at which this browser found the table is the likeliest to work for the next one. */
const address = new URL(".", location.href).href;

/**
 * Returns the rows of the link's QR code, with spaces between them, or nothing if the host does not answer.
 * @param {string} code
 */
export const qrCodeOf = async (code) => (await post("qr", { link: `${address}#${code}` })).text ?? "";

/**
 * @param {string} code
 * @param {string} qrCode
 * @param {Child[]} more What stands under the code.
 */
export function invitation(code, qrCode, ...more) {
  const shortAddress = address.replace(/^http:\/\/|\/$/g, "");
  return make(
    "div",
    "invitation",
    qrCode && qrPicture(qrCode.split(" ")),
    make("div", "", make("p", "address", shortAddress), make("p", "shout code", code), ...more),
  );
}

/**
 * Opens the invitation at once, and adds the QR code when that arrives.
 * @param {string} code
 */
export async function invite(code) {
  let qrCode = "";
  const copyButton = () => action(say("copy_link"), () => copy(`${address}#${code}`));
  openPage((state) => ({
    title: say("invite"),
    body: [invitation(code, qrCode, remark(state.options.locked ? say("locked") : ""), copyButton())],
  }));
  qrCode = await qrCodeOf(code);
  showPageAgain();
}
