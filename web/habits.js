// What makes a page behave like an app.

/** The keys with which a browser would move its focus, scroll or search. */
const GAME_KEYS = /^(Tab|Enter|Backspace|Arrow.*|.)$/;
const GAMEPAD_CHECK_MS = 50;

/**
 * A browser that emulates a phone gives an element's size in the pixels of the real monitor. Without that
 * measure, winit multiplies by the pixel ratio instead, as it does in Safari.
 */
export async function checkDevicePixels() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((measured) => {
    new ResizeObserver(([first], observer) => {
      observer.disconnect();
      measured(first);
    }).observe(document.body);
  });
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @param {HTMLCanvasElement} canvas */
export function holdGestures(canvas) {
  // Safari zooms whatever the styles say, and has gesture events of its own.
  for (const type of ["contextmenu", "wheel", "gesturestart", "dblclick"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (GAME_KEYS.test(event.key) && !isShortcut) event.preventDefault();
  });
}

/**
 * A hidden tab gets no frames, so the game would never hear that it is hidden. This is the one event for which
 * winit runs a frame at once; that frame pauses the battle and logs it.
 */
export function suspend() {
  dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
}

/** It must be called before the game starts, to come before winit's listeners. @param {() => boolean} isRunning */
export function suspendWhenHidden(isRunning) {
  document.addEventListener("visibilitychange", () => {
    if (!isRunning()) return;
    if (document.hidden) suspend();
    else dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  window.addEventListener("pagehide", (event) => {
    if (event.persisted) return;
    if (isRunning()) suspend();
    // winit would now take the game apart, which only delays the next page.
    event.stopImmediatePropagation();
  });
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** A browser may refuse, as on a low battery. @param {boolean} isWanted */
export function stayAwake(isWanted) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** A gamepad has no events, and a screen at rest has no frames in which to read it. @param {() => void} wake */
export function wakeForGamepads(wake) {
  const isTouched = (/** @type {Gamepad | null} */ pad) =>
    pad?.buttons.some((button) => button.pressed) || pad?.axes.some((axis) => Math.abs(axis) > 0.5);
  const check = () => navigator.getGamepads().some(isTouched) && wake();
  addEventListener("gamepadconnected", () => setInterval(check, GAMEPAD_CHECK_MS), { once: true });
}
