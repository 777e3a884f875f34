/** Says so if the page cannot start, or the browser cannot run it. It is no module, and uses nothing new. */

/**
 * @param {string} code
 * @param {boolean} isFirst The first language names the others.
 */
function explainIn(code, isFirst) {
  const line = document.createElement("p");
  const request = new XMLHttpRequest();
  line.className = "too-old";
  line.lang = code;
  document.body.appendChild(line);
  request.open("GET", "words/".concat(code, ".json"));
  request.onload = function show() {
    const words = JSON.parse(request.responseText);
    line.dir = words.direction;
    line.textContent = words.strings.too_old;
    Object.keys(isFirst ? words.languages : {}).forEach(function add(other) {
      if (other !== code) explainIn(other, false);
    });
  };
  request.send();
}

let isUnreadable = false;

/** @param {ErrorEvent} event */
function noteError(event) {
  if (/SyntaxError/.test(event.message)) isUnreadable = true;
}

/** Shows the message in the browser's language, or leaves it in English. */
function explainFailure() {
  const screen = document.getElementById("failed");
  const request = new XMLHttpRequest();
  if (!screen) return;
  screen.hidden = false;
  request.open("GET", "words/".concat(navigator.language.slice(0, 2), ".json"));
  request.onload = function translate() {
    if (request.status !== 200) return;
    const words = JSON.parse(request.responseText);
    screen.lang = words.code;
    screen.dir = words.direction;
    screen.querySelectorAll("[data-text]").forEach(function fill(element) {
      element.textContent = words.strings[element.getAttribute("data-text") || ""];
    });
  };
  request.send();
}

/**
 * Notes how this start went, and returns whether it is the first to fail since one that went well.
 * @param {boolean} started
 */
function isFirstFailure(started) {
  try {
    const failedBefore = sessionStorage.getItem("down-to-one:failed");
    sessionStorage.setItem("down-to-one:failed", started ? "" : "yes");
    return !started && !failedBefore;
  } catch (_refusal) {
    return false;
  }
}

/** Blames the browser only for what it cannot read or lacks. After any other failure, the page reloads once. */
function checkBrowser() {
  const started = document.documentElement.hasAttribute("data-started");
  const reload = location.reload.bind(location);
  const button = document.getElementById("try-again");
  if (button) button.onclick = reload;
  if ((isUnreadable && !started) || !("replaceChildren" in document.body) || !CSS.supports("inset", "0")) {
    document.documentElement.setAttribute("data-too-old", "");
    explainIn("en", true);
  } else if (isFirstFailure(started)) setTimeout(reload, 2000);
  else if (!started) explainFailure();
}

addEventListener("error", noteError);
document.addEventListener("DOMContentLoaded", checkBrowser);
