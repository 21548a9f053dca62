/**
 * Keeps one whole release in a cache and serves the site from it.
 *
 * A new release takes over only once all of its files are in. Pages that are already open go on
 * using the old one, whose cache stays until a page of the new release is the only one open.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Two copies of the game may share an origin, under different paths.
const FAMILY = `fourinarow ${scope} `;
const CACHE = FAMILY + RELEASE.id;

/** @param {string} url */
const withoutIndex = (url) => url.replace(/index\.html$/, "");
const ADDRESSES = new Set(RELEASE.files.map((file) => withoutIndex(scope + file)));

/** @param {string} address */
async function download(address) {
  const isAsset = address.startsWith(`${scope}static/`);
  const response = await fetch(address, { cache: isAsset ? "default" : "no-cache" });
  // The host may be part-way through an update. Failing makes the browser try again later.
  if (!response.ok || !(isAsset || (await response.clone().text()).includes(RELEASE.id))) {
    throw new Error(`${address} is not from release ${RELEASE.id}`);
  }
  // A copy, since a page cannot be served from a response that was reached by a redirect.
  return /** @type {const} */ ([address, new Response(await response.blob(), response)]);
}

async function install() {
  const downloads = await Promise.all([...ADDRESSES].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([address, response]) => cache.put(address, response)));
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  // Names come oldest first, and a newer release may be installing right now.
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request @param {string} address @param {string} [cacheName] */
async function fromCache(request, address, cacheName) {
  return (await caches.match(address, { cacheName }).catch(() => null)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data?.running === RELEASE.id) event.waitUntil(dropOlderReleases());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname, search } = new URL(request.url);
  const address = withoutIndex(origin + pathname);
  if (ADDRESSES.has(address)) {
    event.respondWith(fromCache(request, address, CACHE));
  } else if (ADDRESSES.has(`${address}/`)) {
    event.respondWith(Response.redirect(`${address}/${search}`));
  } else if (address.startsWith(`${scope}static/`)) {
    event.respondWith(fromCache(request, address)); // for a page of an older release
  }
});
