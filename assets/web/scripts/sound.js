/** The game's sounds, each fetched when it is first needed, and the buzz of a phone. */

import { recall } from "./storage.js";

/** A sound that took longer than this to load no longer belongs to what is on the screen. */
const LATEST_MS = 500;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const loaded = new Map();

export const soundIsOn = () => recall("sound") !== "off";

/** Browsers allow sound only after a gesture, and take it away again when the phone sleeps. */
function unlock() {
  if (!soundIsOn() || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  void load(context, "turn-0");
}
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock);

/**
 * @param {AudioContext} audio
 * @param {string} name
 */
function load(audio, name) {
  const sound =
    loaded.get(name) ??
    fetch(`sounds/${name}.ogg`)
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
  if (performance.now() - asked > LATEST_MS) return;
  if (buffer) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  } else if (name === "turn") chime(context);
}

/**
 * Older iPhones can neither decode Ogg nor buzz, and would have no sign of their turn.
 * @param {AudioContext} audio
 */
function chime(audio) {
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 659 });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(988, now + 0.1);
  volume.gain.setValueAtTime(0.2, now).exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.5);
}

export const buzzIsOn = () => recall("buzz") !== "off";

/** @param {number[]} pattern */
export function buzz(pattern) {
  if (buzzIsOn() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
