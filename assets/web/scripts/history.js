/** Keeps one step in the browser's history for each thing that is open, so that Back closes it. */

const levels = { sheet: 0, picker: 0, gathering: 0 };
/** Whether the page itself is going back, over the steps of what was closed in another way. */
let returning = false;
let newAddress = "";

function follow() {
  if (returning) return;
  const wanted = levels.sheet + levels.picker + levels.gathering;
  let depth = history.state?.depth ?? 0;
  returning = depth > wanted;
  if (returning) return history.go(wanted - depth);
  if (newAddress && !depth) {
    history.replaceState(null, "", newAddress);
    newAddress = "";
  }
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
}

/**
 * Says how many presses of Back it takes to close something.
 * @param {keyof typeof levels} what
 * @param {number} count
 */
export function setLevels(what, count) {
  levels[what] = count;
  // One thing often closes just as another opens.
  queueMicrotask(follow);
}

/**
 * Changes the address once nothing is open. Steps with different addresses would make Back reload the page.
 * @param {string} address
 */
export function setAddress(address) {
  newAddress = address;
  follow();
}

/** @param {() => void} close */
export function onBack(close) {
  addEventListener("popstate", () => {
    if (!returning) close();
    returning = false;
    follow();
  });
}
