/** Lets the arrows of a remote control move the focus, on the join form and on a television. */

import { byId } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TELEVISIONS = /TV|Web0S|NetCast|BRAVIA|VIDAA|\bAFT|CrKey|Xbox|PlayStation/;

export const hasRemote = TELEVISIONS.test(navigator.userAgent);

/**
 * Returns how far one box is from another in a direction, or Infinity if it does not lie that way.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {[number, number]} direction
 */
function distance(from, to, [x, y]) {
  const across = Math.max(to.left - from.right, from.left - to.right);
  const down = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [ahead, aside] = x ? [across, down] : [down, across];
  if (ahead < -1 || (to.x - from.x) * x + (to.y - from.y) * y <= 0) return Infinity;
  return ahead + 3 * Math.max(0, aside);
}

addEventListener("keydown", (event) => {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || (byId("join").hidden && !document.querySelector(".television"))) return;
  const focused = document.activeElement;
  // In a field, left and right move the caret.
  if (direction[0] && focused instanceof HTMLInputElement && focused.type === "text") return;
  const layer = document.querySelector(".sheet:not([hidden])") ?? document.body;
  const controls = [...layer.querySelectorAll("button"), ...layer.querySelectorAll("input")].filter(
    (each) => each.offsetWidth > 0 && getComputedStyle(each).pointerEvents !== "none",
  );
  const from = controls.find((each) => each === focused)?.getBoundingClientRect();
  const far = controls.map((each) => (from ? distance(from, each.getBoundingClientRect(), direction) : 0));
  const nearest = Math.min(...far);
  if (nearest === Infinity) return;
  event.preventDefault();
  controls[far.indexOf(nearest)]?.focus();
});
