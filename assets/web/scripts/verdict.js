/** How a challenge came out, with the hand that was shown. */

import { byId, cardArt, make, notation } from "./dom.js";
import { noteTap, onTap, unsettle } from "./taps.js";
import { say } from "./words.js";

/** @import {Challenged} from "./protocol.js" */

const panel = byId("verdict");
let timer = 0;

export function closeVerdict() {
  if (panel.hidden) return;
  panel.hidden = true;
  unsettle();
}

/**
 * @param {Challenged} event
 * @param {string} sentence
 */
export function showVerdict(event, sentence) {
  const { bluff } = event;
  const [hand, proof] = [event.hand.map(notation), event.proof.map(notation)];
  const cards = [...proof, ...hand.filter((card) => !proof.includes(card))].map((card) =>
    make("span", !bluff ? "" : proof.includes(card) ? "proof" : "innocent", cardArt(card)),
  );
  panel.replaceChildren(
    make("strong", `shout ${bluff ? "bad" : "good"}`, say(bluff ? "bluffed" : "honest")),
    make("span", "spread", ...cards),
    make("span", "", sentence),
  );
  panel.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(closeVerdict, hand.length ? 5000 : 3000);
}

onTap(panel, () => {
  noteTap();
  closeVerdict();
});
