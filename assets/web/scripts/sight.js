/** Remembers what has lain where on the screen in the last few seconds. */

/** `onTap` marks the controls that are not buttons. */
export const CONTROLS = "button, a, label, [data-tap]";
const SURFACES = `${CONTROLS}, .panel, #banner > div, #notice > *, #news > *`;
const MEMORY_MS = 3000;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{name: string, left: number, top: number, right: number, bottom: number, depth: number[]}} Surface */

/** @type {{time: number, surfaces: Surface[]}[]} */
const sights = [{ time: Number.NEGATIVE_INFINITY, surfaces: [] }];
let lastSeen = "";
let frame = 0;

/**
 * Says which control this is to a player. One that is built anew keeps its name, and one that comes to
 * stand for something else gets another. `data-means`, on it or around it, adds what its words leave out.
 * @param {Element} element
 */
function nameOf(element) {
  const own = (/** @type {string} */ name) => element.getAttribute(name);
  return [
    element.closest("[id]")?.id,
    element.closest("[data-means]")?.getAttribute("data-means"),
    element.id || element.matches(".held")
      ? ""
      : own("data-seat") || own("aria-label") || element.textContent,
    own("aria-checked"),
  ].join();
}

/**
 * The z-index of each stacking context around an element, from the outside in.
 * @param {Element | null} element
 * @param {Map<Element, number[]>} known
 * @returns {number[]}
 */
function depthOf(element, known) {
  if (!element) return [];
  let depth = known.get(element);
  if (!depth) {
    const { zIndex, isolation } = getComputedStyle(element);
    const around = depthOf(element.parentElement, known);
    depth = zIndex === "auto" && isolation !== "isolate" ? around : [...around, Number(zIndex) || 0];
    known.set(element, depth);
  }
  return depth;
}

/**
 * @param {Surface} one
 * @param {Surface} other
 */
function byDepth(one, other) {
  const longer = one.depth.length > other.depth.length ? one : other;
  return (
    longer.depth.map((_, level) => (one.depth[level] ?? 0) - (other.depth[level] ?? 0)).find(Boolean) ?? 0
  );
}

function look() {
  const known = new Map();
  const surfaces = [...document.querySelectorAll(SURFACES)].flatMap((element) => {
    // A card that is turning over does not show the face that a tap would play.
    if (element.closest("[hidden]") || element.querySelector(".turning")) return [];
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const { pointerEvents, visibility } = getComputedStyle(element);
    if (!width || pointerEvents === "none" || visibility === "hidden") return [];
    return [{ name: nameOf(element), left, top, right, bottom, depth: depthOf(element, known) }];
  });
  const [seen, time] = [JSON.stringify(surfaces), performance.now()];
  if (seen !== lastSeen) sights.push({ time, surfaces: surfaces.sort(byDepth) });
  lastSeen = seen;
  while ((sights[1]?.time ?? time) < time - MEMORY_MS) sights.shift();
}

/** @param {Animation} animation */
function movesASurface({ effect, playState }) {
  const target = effect instanceof KeyframeEffect && !effect.pseudoElement && effect.target;
  if (!target || playState !== "running" || effect.getTiming().iterations !== 1) return false;
  return target.matches(SURFACES) || target.querySelector(SURFACES) !== null;
}

/** Looks once before the next picture is drawn, and again for as long as something glides. */
function lookSoon() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    look();
    if (document.getAnimations().some(movesASurface)) lookSoon();
  });
}

/**
 * Returns whether a control has been in sight from one time to another, and under a point if one is given.
 * @param {Element} control
 * @param {Point | null} point
 * @param {number} from
 * @param {number} until
 */
export function hasStayed(control, point, from, until) {
  if (frame) look();
  const name = nameOf(control);
  const box = control.getBoundingClientRect();
  // A browser gives a tap that narrowly misses to the nearest control.
  const x = Math.max(box.left + 1, Math.min(box.right - 1, point?.x ?? 0));
  const y = Math.max(box.top + 1, Math.min(box.bottom - 1, point?.y ?? 0));
  /** @param {Surface} each */
  const isHit = (each) => !point || (each.left <= x && x <= each.right && each.top <= y && y <= each.bottom);
  const piles = sights.map(({ surfaces }) => surfaces.filter(isHit).map((each) => each.name));
  // The box of a slanted or clipped thing is larger than the thing, so what seems to cover the control now does not.
  const present = piles[piles.length - 1] ?? [];
  return piles.every((pile, index) => {
    const [start, end] = [sights[index]?.time ?? 0, sights[index + 1]?.time ?? Number.POSITIVE_INFINITY];
    if (end <= from || (index > 0 && start > until)) return true;
    const place = pile.lastIndexOf(name);
    return place >= 0 && (!point || pile.slice(place + 1).every((cover) => present.includes(cover)));
  });
}

const everything = { subtree: true, childList: true, attributes: true, characterData: true };
new MutationObserver(lookSoon).observe(document.documentElement, everything);
for (const type of ["scroll", "load", "transitionrun"]) document.addEventListener(type, lookSoon, true);
addEventListener("resize", lookSoon);
document.fonts.addEventListener("loadingdone", lookSoon);
