// The page's half of playing offline. The service worker keeps each version whole in a cache of its own, and
// serves the oldest. So the game changes its version only here, before it starts.

const site = new URL("..", import.meta.url).href;
const OPEN_TABS = `yizi-tabs ${site}`;

/**
 * Drops the older versions if a newer one has all arrived, and says whether it did.
 * @param {boolean} isInBattle
 */
export async function takeNewVersion(isInBattle) {
  try {
    const isAlone = (await navigator.locks.query()).held?.every(({ name }) => name !== OPEN_TABS);
    navigator.locks.request(OPEN_TABS, { mode: "shared" }, () => new Promise(() => {}));
    const versions = (await caches.keys()).filter((name) => name.startsWith(`${site} `));
    const newest = versions.pop();
    // Another tab may yet need its own version's pictures and music.
    if (isInBattle || !isAlone || !versions.length) return false;
    if (!(await caches.match(site, { cacheName: newest }))) return false;
    await Promise.all(versions.map((name) => caches.delete(name)));
    return true;
  } catch {
    // Without HTTPS, or with storage refused, there are no caches.
    return false;
  }
}

/** It waits for the first screen, so that its downloads do not slow the game's own. */
export async function keepOffline() {
  try {
    await (await navigator.serviceWorker.register(`${site}worker.js`)).update();
  } catch {
    // The game is offline now, or this browser keeps nothing.
  }
}
