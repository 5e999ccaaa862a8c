// The service worker. It downloads a version whole, and serves the oldest that it has; see `offline.js`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "$version";
const FILES = "$files".split(" ");
const site = worker.registration.scope;
const own = `${site} ${VERSION}`;

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(`${site} `));

async function install() {
  if (!(await caches.match(site, { cacheName: own }))) {
    try {
      const page = await fetch(site, { cache: "no-cache" });
      if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is changing");
      const cache = await caches.open(own);
      await cache.addAll(FILES);
      // The page goes in last, and so marks the version as whole.
      await cache.put(site, page);
    } catch (error) {
      await caches.delete(own);
      throw error;
    }
  }
  // One that was never played, or never finished arriving, is of no more use.
  const playing = await oldestWhole();
  const unused = (await versions()).filter((name) => name !== own && name !== playing);
  await Promise.all(unused.map((name) => caches.delete(name)));
  await worker.skipWaiting();
}

async function oldestWhole() {
  for (const cacheName of await versions()) {
    if (await caches.match(site, { cacheName })) return cacheName;
  }
  return own;
}

/** @param {Request} request */
async function serve(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const options = { cacheName: await oldestWhole(), ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
