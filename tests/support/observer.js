/**
 * Judges each move that the page sends. It shares nothing with the page's guard: on every frame it asks the
 * browser what lies at the spots that the monkey touches, and it times the touches itself.
 */
(() => {
  const [REACTION_MS, DOUBLE_TAP_MS, SAME_SPOT_PX, MOST_SPOTS] = [300, 900, 20, 8];
  const spots = [];
  const touches = [];
  let suspects = [];
  let callsOnTheWay = 0;

  function controlAt({ x, y }) {
    const control = document.elementFromPoint(x, y)?.closest("button");
    // Two equal cards are two controls, whereas a button that is built anew is the same one.
    return control?.dataset.card ? control : (control && (control.id || control.textContent)) || null;
  }

  function sample(time) {
    for (const spot of spots) {
      const control = controlAt(spot);
      if (control !== spot.control) Object.assign(spot, { control, came: time });
    }
  }

  function faultOf({ spot, down, control, came, gesture }, move) {
    if (gesture === "arc" || (gesture === "hold" && control?.dataset)) return `${move}: sent by ${gesture}`;
    if (!control) return "";
    if (down - came < REACTION_MS) return `${move}: its control came ${Math.round(down - came)} ms before`;
    const first = touches.find(
      (each) =>
        each.gesture === "tap" &&
        each.down < Math.min(down, came) &&
        down - each.down < DOUBLE_TAP_MS &&
        Math.hypot(each.spot.x - spot.x, each.spot.y - spot.y) < SAME_SPOT_PX,
    );
    return first ? `${move}: its control came since a tap ${Math.round(down - first.down)} ms before` : "";
  }

  window.observer = {
    faults: [],
    gesture: "",
    watch(x, y) {
      const known = spots.findIndex((each) => each.x === x && each.y === y);
      const [spot = { x, y, control: controlAt({ x, y }), came: -Infinity }] =
        known < 0 ? [] : spots.splice(known, 1);
      spots.unshift(spot);
      spots.splice(MOST_SPOTS);
    },
    /** Waits until something new lies at the latest spot, but no longer than this. It says when it came. */
    async lurk(milliseconds) {
      const start = performance.now();
      while (spots[0].came < start && performance.now() < start + milliseconds)
        await new Promise(requestAnimationFrame);
      return (performance.timeOrigin + (spots[0].came < start ? performance.now() : spots[0].came)) / 1000;
    },
  };

  let touch = null;
  function onDown({ timeStamp }) {
    sample(timeStamp);
    const [spot] = spots;
    touch = spot && { spot, down: timeStamp, control: spot.control, came: spot.came, gesture: observer.gesture };
  }
  function onUp({ timeStamp }) {
    if (!touch) return;
    sample(timeStamp);
    // A tap acts on what lies there as it ends, and a swipe on the card that it began on.
    if (touch.gesture !== "swipe") Object.assign(touch, { control: touch.spot.control, came: touch.spot.came });
    touches.push(touch);
    // A move waits for a call that is on its way, so any touch since then may have made it.
    suspects = callsOnTheWay ? [...suspects, touch] : [touch];
  }
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);

  const { fetch } = window;
  window.fetch = (address, options) => {
    const answer = fetch(address, options);
    if (address !== "api/move") return answer;
    const { move } = JSON.parse(options.body);
    const faults = suspects.map((each) => faultOf(each, move));
    if (faults.every(Boolean)) observer.faults.push(faults[0] ?? `${move}: sent with no touch`);
    if (!move.endsWith("uno")) return answer;
    callsOnTheWay++;
    return answer.finally(() => callsOnTheWay--);
  };

  requestAnimationFrame(function everyFrame(time) {
    sample(time);
    requestAnimationFrame(everyFrame);
  });
})();
