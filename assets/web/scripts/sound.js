/** The game's sounds, each fetched when it is first needed, and the buzz of a phone. */

import { recall } from "./storage.js";

/** A sound that took longer than this to load no longer belongs to what is on the screen. */
const LATEST_MS = 500;

/** @type {AudioContext | undefined} */
let context;
/** After a call or a sleep, Safari's context can claim to run and stay silent, so the next gesture replaces it. */
let wasInterrupted = false;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const loaded = new Map();

export const soundIsOn = () => recall("sound") !== "off";

/** Browsers allow sound only after a gesture, and take it away again when the phone sleeps. */
function unlock() {
  // An iPhone's silent switch mutes every other type of session.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = soundIsOn() ? "playback" : "auto";
  if (!soundIsOn() || !("AudioContext" in window)) return;
  if (!context || wasInterrupted) {
    context?.close().catch(() => {});
    const fresh = new AudioContext();
    fresh.onstatechange = () => {
      wasInterrupted ||= fresh.state === "interrupted";
    };
    [context, wasInterrupted] = [fresh, false];
  }
  if (context.state !== "running") context.resume().catch(() => {});
  void load(context, "turn-0");
}
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, true);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) wasInterrupted = true;
  else context?.resume().catch(() => {});
});

/**
 * @param {AudioContext} audio
 * @param {string} name
 */
function load(audio, name) {
  const sound =
    loaded.get(name) ??
    fetch(`sounds/${name}.mp3`)
      .then((response) => response.arrayBuffer())
      .then((bytes) => audio.decodeAudioData(bytes).catch(() => null))
      .catch(() => {
        // The network may be back by the next time.
        loaded.delete(name);
        return null;
      });
  loaded.set(name, sound);
  return sound;
}

/** @param {string} name */
export async function playSound(name, take = 0) {
  if (context?.state !== "running" || !soundIsOn()) return;
  const asked = performance.now();
  const buffer = await load(context, `${name}-${take}`);
  if (!buffer || performance.now() - asked > LATEST_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

export const buzzIsOn = () => recall("buzz") !== "off";

/** @param {number[]} pattern */
export function buzz(pattern) {
  // Where offered, this spares the warning that a buzz before the first tap brings.
  if (buzzIsOn() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
