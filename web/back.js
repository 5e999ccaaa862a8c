// Makes the browser's Back go one screen back. The history holds an entry for each step from the home screen.

/** How long the game has to answer Back with a new depth, before the entry is put back. */
const PATIENCE_MS = 1000;

let wanted = 0;
let isRewinding = false;

/** @returns {number} */
const depth = () => history.state?.depth ?? 0;

function matchHistory() {
  if (isRewinding) return;
  if (depth() > wanted) {
    isRewinding = true;
    history.go(wanted - depth());
  }
  for (let next = depth() + 1; next <= wanted; next++) history.pushState({ depth: next }, "");
}

/** @param {number} steps @param {HTMLCanvasElement} canvas */
export function followDepth(steps, canvas) {
  wanted = steps;
  onpopstate = () => {
    // An entry with a # is a link that has just been opened.
    if (location.hash) return;
    const isBack = !isRewinding && depth() < wanted;
    isRewinding = false;
    if (!isBack) return matchHistory();
    for (const type of ["keydown", "keyup"]) {
      canvas.dispatchEvent(new KeyboardEvent(type, { key: "BrowserBack", code: "BrowserBack" }));
    }
    setTimeout(matchHistory, PATIENCE_MS);
  };
  matchHistory();
}
