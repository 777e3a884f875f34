/** Says why the player is not playing: no connection, another tab, or a bot in their seat. */

import { button, byId, make, refill } from "./dom.js";
import { noteTap, unsettle } from "./taps.js";
import { say } from "./words.js";

/**
 * @param {"" | "offline" | "elsewhere" | "stand_in"} kind
 * @param {() => void} [remedy]
 */
export function showBanner(kind, remedy) {
  const banner = byId("banner");
  document.body.dataset.banner = kind;
  const changed = refill(banner, kind, () => {
    if (!kind) return [];
    const text = make("p", "", say(kind));
    if (!remedy) return [make("div", "", make("span", "spinner"), text)];
    const action = button("button gold", say(`${kind}_remedy`));
    action.addEventListener("click", () => {
      noteTap();
      remedy();
    });
    return [make("div", "", text, action)];
  });
  if (changed) unsettle();
}
