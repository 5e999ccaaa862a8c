// The browser's local storage, and the lock that keeps it to one tab.

const PREFIX = "yizi/";
const LOCK = "yizi-saves";
/** After a reload, the page before this one may hold the lock a moment longer. */
const LOCK_WAIT_MS = 1500;

/** @type {"unasked" | "waiting" | "ours" | "taken"} */
let lock = "unasked";
let hasAskedToKeep = false;

export const areOurs = () => lock === "ours";

export function hasLockAnswered() {
  if (lock === "unasked") {
    lock = "waiting";
    requestLock().then((isOurs) => (lock = isOurs ? "ours" : "taken"));
  }
  return lock !== "waiting";
}

export function takeLock() {
  if (lock === "taken") lock = "unasked";
  return areOurs();
}

/** @returns {Promise<boolean>} */
function requestLock() {
  // A page that is not served over HTTPS has no locks.
  if (!navigator.locks) return askOtherTabs();
  return new Promise((answer) => {
    const holdForGood = () => new Promise(() => answer(true));
    navigator.locks
      .request(LOCK, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, holdForGood)
      // A browser that refuses locks refuses storage too, so there is nothing to guard.
      .catch((error) => answer(error.name === "SecurityError"));
  });
}

/** @returns {Promise<boolean>} */
function askOtherTabs() {
  const tabs = new BroadcastChannel(LOCK);
  return new Promise((answer) => {
    tabs.onmessage = ({ data }) => {
      if (data === "mine") answer(false);
      else if (areOurs()) tabs.postMessage("mine");
    };
    tabs.postMessage("whose");
    setTimeout(answer, LOCK_WAIT_MS, true);
  });
}

/** Where storage is refused, the game begins afresh and warns at its first write. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function names() {
  const own = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  return own.map((key) => key.slice(PREFIX.length));
}

/** @param {string} name */
export const get = (name) => storage()?.getItem(PREFIX + name);

/** @param {string} name @param {string | undefined} value */
export function set(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
  askToKeep();
  return "done";
}

/** Some browsers put the question to the player, so it waits until he has begun to play. */
function askToKeep() {
  if (hasAskedToKeep || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => false);
}
