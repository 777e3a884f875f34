/** What the browser keeps for each table that it has been at, by the host's path and the table's code. */

import { recall, remember, storedKeys } from "./storage.js";

/** @typedef {{time: number, names: string[], isOver?: boolean}} Visit */

const MOST_TABLES = 20;
const KINDS = /** @type {const} */ (["token", "device", "tab", "visit"]);
/** Its group is the path and the code. */
const KEY_OF_A_TABLE = new RegExp(`^(?:${KINDS.join("|")}):(.*[^/])$`);
/** A proxy can offer several hosts under one origin, each at its own path. */
const path = new URL(".", location.href).pathname;

/**
 * Without a code, the key belongs to the host.
 * @param {(typeof KINDS)[number] | "closed" | "code" | "key"} kind
 */
export const tableKey = (kind, code = "") => `${kind}:${path}${code}`;

/**
 * Returns the secret by which one table knows this browser, whichever tab asks and however often.
 * @param {string} code It is empty for a table that is still to be opened.
 */
export function deviceSecret(code) {
  const key = tableKey("device", code);
  if (!recall(key)) remember(key, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return recall(key);
}

/**
 * @param {string} table Its path and code.
 * @returns {Visit}
 */
function visitTo(table) {
  const none = { time: 0, names: [], isOver: true };
  try {
    return recall(`visit:${table}`) ? JSON.parse(recall(`visit:${table}`)) : none;
  } catch {
    return none;
  }
}

/** Returns the path and code of each table, the latest first. */
function knownTables() {
  const tables = new Set(storedKeys().flatMap((key) => KEY_OF_A_TABLE.exec(key)?.[1] ?? []));
  return [...tables].sort((one, other) => visitTo(other).time - visitTo(one).time);
}

/** @param {string} table */
function forget(table) {
  for (const kind of KINDS) remember(`${kind}:${table}`, "");
}

/** @param {string} code */
export const forgetTable = (code) => forget(path + code);

/**
 * @param {string} code
 * @param {Partial<Visit>} change
 */
export function noteVisit(code, change) {
  const visit = JSON.stringify({ ...visitTo(path + code), ...change });
  if (visit !== recall(tableKey("visit", code))) remember(tableKey("visit", code), visit);
}

/**
 * Keeps a table's token, and forgets the tables that were visited longest ago.
 * @param {string} code
 * @param {string} token
 */
export function keepToken(code, token) {
  remember(tableKey("token", code), token);
  noteVisit(code, { time: Date.now(), isOver: false });
  knownTables().slice(MOST_TABLES).forEach(forget);
}

/** Returns this host's tables that the player was still at when last heard, the latest first. */
export const ownTables = () =>
  knownTables()
    .map((table) => ({ code: table.slice(table.lastIndexOf("/") + 1), table, ...visitTo(table) }))
    .filter(({ code, table, isOver }) => table === path + code && !isOver);
