/** Keeps the screen on while the player is at a table: with a Wake Lock, or over http with a silent video. */

/** The video is a little longer. Safari lets the phone sleep during one that has `loop` set. */
const REWIND_AT_SECONDS = 2;

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
const video = document.createElement("video");
video.setAttribute("playsinline", "");
video.addEventListener("timeupdate", () => {
  if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
});
video.addEventListener("ended", renew);

/** It is not muted, because browsers stay awake for an unseen video only if it has sound. */
function playVideo() {
  if (!wanted || !video.paused) return;
  if (!video.src || video.error) video.src = "awake.mp4";
  video.play().catch(() => {});
}

function renew() {
  if (!wanted || document.hidden) {
    video.pause();
    // Where offered, a Wake Lock is given back while nobody looks.
    void lock?.then((held) => held?.release());
    lock = null;
    return;
  }
  lock ??=
    navigator.wakeLock?.request?.("screen").catch(() => {
      lock = null;
      playVideo();
      return null;
    }) ?? null;
  if (!lock) playVideo();
}

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  renew();
}

// A hidden page loses its lock, and a video may need a gesture to start.
for (const type of ["visibilitychange", "click", "touchend", "keydown"]) addEventListener(type, renew, true);
