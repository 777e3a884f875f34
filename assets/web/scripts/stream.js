/** Listens to the host, and finds its way back after sleep, a new network or a restart of the host. */

import { authorization, post } from "./api.js";
import { recall, remember } from "./storage.js";

/** @import {State} from "./protocol.js" */
/** @typedef {"offline" | "elsewhere" | "refused"} Status */

const LONGEST_SILENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
/** Heartbeats come every 2 s, so this answers every second one. */
const PULSE_GAP_MS = 3000;

export class Stream {
  /** Tabs share a token, and each new stream ends the old one. The tab that opened the newest keeps the seat. */
  #tab = String(Math.random());
  #tabKey;
  #onState;
  #onStatus;
  #request = new AbortController();
  #lifetime = new AbortController();
  #timer = 0;
  #failures = 0;
  #lastPulse = 0;

  /**
   * @param {string} tabKey Where tabs note which of them listens.
   * @param {(state: State) => void} onState
   * @param {(status: Status) => void} onStatus
   */
  constructor(tabKey, onState, onStatus) {
    this.#tabKey = tabKey;
    this.#onState = onState;
    this.#onStatus = onStatus;
    const options = { signal: this.#lifetime.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), options);
    addEventListener("pageshow", (event) => event.persisted && this.open(), options);
    addEventListener("online", () => this.#displaced() || this.open(), options);
    this.open();
  }

  /** Takes the seat at once, from another tab if need be. */
  open() {
    this.#failures = 0;
    remember(this.#tabKey, this.#tab);
    void this.#listen();
  }

  close() {
    this.#lifetime.abort();
    this.#hangUp();
  }

  #hangUp() {
    this.#request.abort();
    clearTimeout(this.#timer);
  }

  #displaced() {
    return ![this.#tab, ""].includes(recall(this.#tabKey));
  }

  async #listen() {
    this.#hangUp();
    if (this.#displaced()) return this.#onStatus("elsewhere");
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#expectLine();
    try {
      const response = await fetch("api/stream", { headers: authorization(), cache: "no-store", signal });
      if (response.status === 401) return this.#onStatus("refused");
      if (response.ok && response.body) await this.#read(response.body.getReader(), signal);
    } catch (error) {
      // A broken connection is a TypeError. Anything else is a fault of the page.
      if (!signal.aborted && !(error instanceof TypeError)) reportError(error);
    }
    if (!signal.aborted) this.#retry();
  }

  /**
   * @param {ReadableStreamDefaultReader<Uint8Array>} reader
   * @param {AbortSignal} signal
   */
  async #read(reader, signal) {
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let part = await reader.read(); !part.done && !signal.aborted; part = await reader.read()) {
      this.#expectLine();
      const lines = (unfinished + decoder.decode(part.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        if (line.startsWith("data:")) this.#deliver(JSON.parse(line.slice("data:".length)));
        else if (line.startsWith(":")) this.#heartbeat();
      }
    }
  }

  /** @param {State} state */
  #deliver(state) {
    try {
      this.#onState(state);
    } catch (error) {
      reportError(error);
    }
  }

  #heartbeat() {
    // Only a stream that lasts ends the backoff, so one that breaks after each first state is retried slowly.
    this.#failures = 0;
    if (performance.now() - this.#lastPulse < PULSE_GAP_MS) return;
    this.#lastPulse = performance.now();
    void post("pulse");
  }

  #expectLine() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), LONGEST_SILENCE_MS);
  }

  #retry() {
    this.#hangUp();
    this.#onStatus(this.#displaced() ? "elsewhere" : "offline");
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    this.#timer = setTimeout(() => this.#listen(), wait);
  }
}
