/** The moves that need no card: the draw pile, the buttons under the hand, UNO! and Catch!. */

import { millisecondsLeft, showRing } from "./countdown.js";
import { button, byId, make, portrait, refill, setLabel, setText } from "./dom.js";
import { shake } from "./motion.js";
import { ask, mustWait, partsOf, sendMove, sendShout } from "./moves.js";
import { refuse } from "./notices.js";
import { openPicker } from "./picker.js";
import { cancelGathering } from "./several.js";
import { onTap } from "./taps.js";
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
  return onTap(element, () => ask("skip"));
}

/** @param {Position} state */
function showOffers(state) {
  const offers = offersOf("draw", "pass", "accept", "challenge");
  const colors = offersOf("color");
  const holder = byId("offers");
  const hadFocus = holder.contains(document.activeElement);
  const changed = refill(holder, [offers, colors, state.may_skip], () => {
    if (state.may_skip) return [skipButton()];
    if (!colors.length) return offers.map(offerButton);
    const chooser = onTap(button("button", say("choose_color")), chooseColor);
    chooser.dataset.action = "color";
    return [chooser];
  });
  if (changed && hadFocus && !byId("tray").contains(document.activeElement))
    holder.querySelector("button")?.focus();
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
      setLabel(element, offer.label);
      return onTap(element, () => shown && sendShout(offer.move, shown.step));
    }),
  );
  ringEnds.forEach(clearTimeout);
  ringEnds = running.map(({ ring }, index) => {
    const element = /** @type {HTMLElement} */ (holder.children[index]);
    element.hidden = false;
    showRing(/** @type {HTMLElement} */ (element.firstElementChild), ring);
    return setTimeout(() => {
      element.hidden = true;
      // The line that invites the catch goes too, however late the host's word of it comes.
      if (!holder.querySelector(".catch:not([hidden])")) setText(byId("latest"), "");
    }, millisecondsLeft(ring));
  });
}

/** @param {Position} state */
export function showControls(state) {
  shown = state;
  showOffers(state);
  showCatches(state);
  byId("uno").setAttribute("aria-disabled", String(!offersOf("uno").length));
  byId("draw-pile").dataset.means = offersOf("draw", "accept")[0]?.move ?? "";
  showRing(
    byId("uno"),
    state.rings.find(({ seat }) => seat === state.seat),
  );
  byId("draw-pile").toggleAttribute("disabled", state.seat === null);
}

onTap(byId("draw-pile"), () => {
  if (mustWait()) return;
  const [offer] = offersOf("draw", "accept");
  if (offer && shown) {
    cancelGathering();
    return void sendMove(offer.move, shown.step);
  }
  shake(byId("draw-pile"));
  refuse(shown?.words.why_not_draw);
});

onTap(byId("uno"), () => {
  const [offer] = offersOf("uno");
  if (offer && shown) void sendShout(offer.move, shown.step);
  else if (!shown?.called.some((seat) => seat === shown?.seat)) refuse(shown?.words.why_not_call);
});
