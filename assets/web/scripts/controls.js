/** The moves that need no card: the draw pile, the buttons under the hand, UNO!, Catch! and the hint. */

import { millisecondsLeft, showRing } from "./countdown.js";
import { button, byId, make, portrait, refill } from "./dom.js";
import { pointOutCard } from "./hand.js";
import { shake } from "./motion.js";
import { ask, partsOf, sendMove, sendShout } from "./moves.js";
import { notify, refuse } from "./notices.js";
import { openPicker } from "./picker.js";
import { noteTap, onTap, unsettle } from "./taps.js";
import { say } from "./words.js";

/** @import {Offer, Position} from "./protocol.js" */

/** @type {Position | null} */
let shown = null;
/** @type {number[]} */
let ringEnds = [];

/** @param {string[]} actions */
const offersOf = (...actions) =>
  shown?.words.offers.filter(({ move }) => actions.includes(partsOf(move).action)) ?? [];

async function chooseColor() {
  if (!shown) return;
  const { step } = shown;
  const move = await openPicker(
    shown,
    offersOf("color").map((offer) => offer.move),
    { title: shown.words.color_question },
  );
  if (move) void sendMove(move, step);
}

/** @param {Offer} offer */
function offerButton({ move, label }) {
  const element = button("button", label);
  element.dataset.action = partsOf(move).action;
  return onTap(element, () => shown && sendMove(move, shown.step));
}

function skipButton() {
  const element = button("button", say("skip"));
  element.dataset.action = "skip";
  return onTap(element, () => {
    noteTap();
    void ask("skip");
  });
}

/** @param {Position} state */
function showOffers(state) {
  const offers = offersOf("draw", "pass", "accept", "challenge");
  const colors = offersOf("color");
  const holder = byId("offers");
  const hadFocus = holder.contains(document.activeElement);
  const changed = refill(holder, [offers, colors, state.may_skip], () => {
    if (state.may_skip) return [skipButton()];
    return colors.length
      ? [onTap(button("button", say("choose_color")), chooseColor)]
      : offers.map(offerButton);
  });
  if (changed) unsettle();
  if (changed && hadFocus) holder.querySelector("button")?.focus();
  const nothingToPlay = !state.words.hand.some((held) => held.moves?.length);
  holder.classList.toggle("only-way", nothingToPlay && offers.length <= 1);
  byId("draw-pile").classList.toggle("only-way", nothingToPlay && offersOf("draw", "accept").length > 0);
}

/** @param {Position} state */
function showCatches(state) {
  const running = offersOf("catch").flatMap((offer) => {
    const ring = state.rings.find(({ seat }) => seat === Number(partsOf(offer.move).last));
    return ring ? [{ offer, ring }] : [];
  });
  const holder = byId("catches");
  const offers = running.map(({ offer }) => offer);
  refill(holder, offers, () =>
    running.map(({ offer, ring }) => {
      const element = button(
        "button gold catch",
        make("span", "face", portrait(state, ring.seat)),
        say("catch"),
      );
      element.ariaLabel = offer.label;
      element.addEventListener("click", () => shown && sendShout(offer.move, shown.step));
      return element;
    }),
  );
  ringEnds.forEach(clearTimeout);
  ringEnds = running.map(({ ring }, index) => {
    const element = /** @type {HTMLElement} */ (holder.children[index]);
    element.hidden = false;
    showRing(/** @type {HTMLElement} */ (element.firstElementChild), ring);
    return setTimeout(() => element.toggleAttribute("hidden", true), millisecondsLeft(ring));
  });
}

/** @param {Position} state */
export function showControls(state) {
  if (shown?.step !== state.step) document.querySelector(".hinted")?.classList.remove("hinted");
  shown = state;
  showOffers(state);
  showCatches(state);
  byId("uno").ariaDisabled = String(!offersOf("uno").length);
  showRing(
    byId("uno"),
    state.rings.find(({ seat }) => seat === state.seat),
  );
  byId("hint").hidden = !state.hints || state.seat === null || state.out.includes(state.seat);
  byId("draw-pile").toggleAttribute("disabled", state.seat === null);
}

onTap(byId("draw-pile"), () => {
  const [offer] = offersOf("draw", "accept");
  if (offer && shown) return void sendMove(offer.move, shown.step);
  shake(byId("draw-pile"));
  refuse(shown?.words.why_not_draw);
});

// UNO! never moves and never costs anything, so even a hurried press counts.
byId("uno").addEventListener("click", () => {
  const [offer] = offersOf("uno");
  if (offer && shown) void sendShout(offer.move, shown.step);
  else if (!shown?.called.some((seat) => seat === shown?.seat)) refuse(shown?.words.why_not_call);
});

byId("hint").addEventListener("click", async () => {
  const step = shown?.step;
  const { move, text } = await ask("hint");
  if (!move || !text || shown?.step !== step) return;
  notify(text);
  const held = shown?.words.hand.find(
    ({ card }) => partsOf(move).action === "play" && card === partsOf(move).first,
  );
  const control = held
    ? pointOutCard(held.card)
    : document.querySelector(`[data-action="${partsOf(move).action}"]`);
  control?.classList.add("hinted");
});
