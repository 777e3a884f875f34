/** Says so in every language if the browser cannot run the page. It is no module, and uses nothing new. */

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

/** Blames the browser only for what it cannot read or lacks. After any other failure, the page loads again. */
function checkBrowser() {
  const started = document.documentElement.hasAttribute("data-started");
  if ((isUnreadable && !started) || !("replaceChildren" in document.body) || !CSS.supports("inset", "0")) {
    document.documentElement.setAttribute("data-too-old", "");
    explainIn("en", true);
  } else if (!started) setTimeout(location.reload.bind(location), 2000);
}

addEventListener("error", noteError);
document.addEventListener("DOMContentLoaded", checkBrowser);
