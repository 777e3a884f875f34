/** Sends the moves that the host has offered. */

import { post } from "./api.js";
import { notify, refuse } from "./notices.js";
import { say } from "./words.js";

/** @type {Promise<unknown>} */
let call = Promise.resolve();
/** @type {Set<string>} */
const shoutsOnTheWay = new Set();
let moving = false;

/**
 * Reads the parts of a move that say which control shows it.
 * @param {string} move
 */
export function partsOf(move) {
  const words = move.split(" ");
  return {
    action: words[1] ?? "",
    last: words[words.length - 1] ?? "",
    first: words[2] ?? "",
    rest: words.slice(3),
  };
}

/** Returns whether a move is still on its way to the host, and if so tells the player. */
export function mustWait() {
  if (moving) notify(say("on_its_way"));
  return moving;
}

/**
 * @param {string} move
 * @param {number} step The step that the player was looking at.
 */
export async function sendMove(move, step) {
  if (mustWait()) return;
  moving = true;
  document.body.classList.add("moving");
  // Two requests can overtake each other, and the call has to arrive before the play.
  await call;
  await ask("move", { move, step });
  moving = false;
  document.body.classList.remove("moving");
}

/**
 * A call or a catch is a race, so it waits for nothing.
 * @param {string} move
 * @param {number} step
 */
export async function sendShout(move, step) {
  if (shoutsOnTheWay.has(move)) return;
  shoutsOnTheWay.add(move);
  const request = ask("move", { move, step });
  if (partsOf(move).action === "uno") call = request;
  await request;
  shoutsOnTheWay.delete(move);
}

/**
 * Posts a request, and shows the reason if it is refused.
 * @template {keyof import("./protocol.js").Requests} Name
 * @param {Name} name
 * @param {import("./protocol.js").Requests[Name]} [body]
 */
export async function ask(name, body) {
  const answer = await post(name, body);
  if (!answer.ok) refuse(answer.message);
  return answer;
}
