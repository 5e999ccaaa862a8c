// The loading page, and what it says of a failure. It is written into the page itself, so that it can speak
// when every other download fails.

/** @typedef {typeof cover} Cover */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Record<string, Record<string, string>>} */
const messages = JSON.parse(element("messages").textContent);
const root = document.documentElement;

const cover = {
  hasFailed: false,

  /** @param {string} id */
  text: (id) => messages[root.lang][id] ?? messages[root.lang].crashed,

  /** The page's own notes, which it can do without. @param {string} name */
  recall(name) {
    try {
      return localStorage.getItem(`yizi-page/${name}`);
    } catch {
      return null;
    }
  },

  /** @param {string} name @param {string} value */
  note(name, value) {
    try {
      localStorage.setItem(`yizi-page/${name}`, value);
    } catch {
      // The game warns of storage that is full or refused.
    }
  },

  /** The title is written stroke by stroke as the game arrives. @param {number} share */
  showProgress(share) {
    const strokes = document.querySelectorAll("#cover path");
    strokes.forEach((stroke, at) => stroke.classList.toggle("written", at < share * strokes.length));
    /** @type {HTMLProgressElement} */ (element("progress")).value = share;
    if (!cover.hasFailed) {
      element("message").textContent = cover.text(share < 1 ? "loading" : "starting");
    }
  },

  hide() {
    element("cover").hidden = !cover.hasFailed;
  },

  /** One failure brings others, so only the first is shown. @param {string} cause */
  fail(cause, detail = "") {
    if (cover.hasFailed) return;
    cover.hasFailed = true;
    // A new version may be the cure, so it must not wait for the battle.
    if (cause === "crashed") cover.note("in-battle", "false");
    cover.showProgress(1);
    element("cover").hidden = false;
    element("cover").dataset.failure = cause;
    element("progress").hidden = true;
    element("message").textContent = cover.text(cause);
    element("detail").textContent = detail;
    const wayOn = element("way-on");
    wayOn.textContent = cover.text(cause.startsWith("no-") ? "retry" : "go-on");
    wayOn.onclick = () =>
      cause === "bad-address" ? location.replace(location.pathname) : location.reload();
    wayOn.hidden = false;
    wayOn.focus();
  },
};

const asked = new URLSearchParams(location.search).get("lang");
const language = asked ?? cover.recall("language") ?? navigator.language;
root.lang = language.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
element("subtitle").textContent = root.lang === "en" ? cover.text("title") : "";
cover.showProgress(0);

import(`./${root.dataset.version}/main.js`).then(
  (main) => main.start(cover),
  () => cover.fail("no-assets"),
);
