/** Posts requests to the host. */

import { say } from "./words.js";

/**
 * @typedef {{ok: boolean, reason?: string, message?: string, ended?: boolean, token?: string, move?: string,
 *   text?: string, profiles?: {name: string, portrait: string}[], name?: string, is_here?: boolean}} Answer
 */

const LONGEST_WAIT_MS = 6000;

let token = "";

/** @param {string} value */
export function useToken(value) {
  token = value;
}

/** @returns {Record<string, string>} */
export const authorization = () => (token ? { Authorization: `Bearer ${token}` } : {});

/**
 * It never throws: a host that cannot be reached gives a refusal too.
 * @param {string} name
 * @param {object} body
 * @returns {Promise<Answer>}
 */
export async function post(name, body = {}) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), LONGEST_WAIT_MS);
  try {
    const response = await fetch(`api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...authorization() },
      body: JSON.stringify(body),
      signal: request.signal,
    });
    return { ...(await response.json()), ok: response.ok };
  } catch {
    return { ok: false, reason: "unreachable", message: say("unreachable") };
  } finally {
    clearTimeout(timer);
  }
}
