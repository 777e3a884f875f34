/** The ring of a catch window, and the bar of a timer. Both carry a fact, so reduced motion keeps them. */

import { make } from "./dom.js";

/** @import {Ring, State} from "./protocol.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {Ring} ring */
export const millisecondsLeft = (ring) => 1000 * ring.share_left * ring.length;

/**
 * @param {HTMLElement} holder
 * @param {Ring | undefined} ring
 */
export function showRing(holder, ring) {
  holder.querySelector(".ring")?.remove();
  if (!ring) return;
  const picture = document.createElementNS(SVG, "svg");
  const circle = document.createElementNS(SVG, "circle");
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.setAttribute("class", "ring");
  picture.setAttribute("aria-hidden", "true");
  for (const [name, value] of Object.entries({ cx: 50, cy: 50, r: 46, pathLength: 100 })) {
    circle.setAttribute(name, String(value));
  }
  picture.append(circle);
  holder.append(picture);
  const frames = { strokeDashoffset: [`${100 - 100 * ring.share_left}px`, "100px"] };
  circle.animate(frames, { duration: millisecondsLeft(ring), fill: "forwards" }).onfinish = () =>
    picture.remove();
}

/** @type {WeakMap<HTMLElement, number>} */
const tickers = new WeakMap();

/**
 * @param {HTMLElement} holder
 * @param {State["timer"]} timer
 */
export function showTimer(holder, timer) {
  clearInterval(tickers.get(holder));
  holder.replaceChildren();
  if (!timer) return;
  const end = performance.now() + 1000 * timer.seconds_left;
  const [bar, digits] = [make("i", ""), make("span", "")];
  const tick = () => {
    const left = Math.max(0, (end - performance.now()) / 1000);
    digits.textContent = String(Math.ceil(left));
    bar.style.width = `${(100 * left) / timer.length}%`;
    holder.classList.toggle("urgent", left <= 10);
  };
  tick();
  holder.append(make("div", "track", bar), digits);
  tickers.set(holder, setInterval(tick, 250));
}
