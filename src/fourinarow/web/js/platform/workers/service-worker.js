/**
 * Keeps one whole release in a cache, in the languages used here, and serves it.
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
/** Full addresses, since some hosts refuse that of a folder. @param {Language} language */
const filesOf = ({ folder, words }) =>
  [...words, ...RELEASE.pages.map((page) => folder + page)].map((file) => scope + file);
const SHARED = RELEASE.files.map((file) => scope + file);
const FILES = new Set([...SHARED, ...RELEASE.languages.flatMap(filesOf)].map(withoutIndex));
const PATIENCE_MS = 4000;
/** So that a page which is opened meanwhile does not queue behind the whole site. */
const DOWNLOADS_AT_ONCE = 12;

/** @param {string} url */
const languageOf = (url) =>
  RELEASE.languages.findLast(({ folder }) => url.startsWith(scope + folder));

/** @param {string} url */
const isAsset = (url) => url.startsWith(`${scope}static/`);

/** @param {string} url @param {RequestCache} [cache] */
async function download(url, cache = isAsset(url) ? "default" : "no-cache") {
  const response = await fetch(url, { cache, priority: "low" });
  // The host may be part-way through an update. Failing makes the browser try again later.
  if (!response.ok || !(isAsset(url) || (await response.clone().text()).includes(RELEASE.id))) {
    throw new Error(`${url} is not from release ${RELEASE.id}`);
  }
  // A copy, since a page cannot be served from a response that was reached by a redirect.
  return /** @type {const} */ ([withoutIndex(url), new Response(await response.blob(), response)]);
}

/** Keep all of these or none. @param {string[]} urls @param {RequestCache} [mode] */
async function keep(urls, mode) {
  /** @type {Awaited<ReturnType<typeof download>>[]} */
  const downloads = [];
  const queue = urls.values();
  const takeTurns = async () => {
    for (const url of queue) downloads.push(await download(url, mode));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, takeTurns));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([address, response]) => cache.put(address, response)));
}

/** The languages in one cache, or in any. @param {string} [cacheName] */
async function keptLanguages(cacheName) {
  const games = await Promise.all(
    RELEASE.languages.map(({ folder }) => caches.match(`${scope}${folder}play/`, { cacheName })),
  );
  return RELEASE.languages.filter((_, index) => games[index]);
}

/** @param {string} code */
async function keepLanguage(code) {
  const language = RELEASE.languages.find((each) => each.code === code);
  if (language && !(await keptLanguages(CACHE)).includes(language)) await keep(filesOf(language));
}

async function install() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const open = pages.flatMap(({ url }) => languageOf(url) ?? []);
  const languages = [...open, ...(await keptLanguages())];
  const start = `${scope}index.html`; // The installed app starts at the English Home, in any language.
  await keep([...new Set([...SHARED, start, ...languages.flatMap(filesOf)])]);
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

/**
 * A page that is neither kept nor in reach opens in a kept language, and `missing` tells it why.
 * @param {Request} request @param {string} address
 */
async function pageFor(request, address) {
  const page = await caches.match(address, { cacheName: CACHE }).catch(() => null);
  if (page) return page;
  const fetched = fetch(request);
  const [kept] = await keptLanguages(CACHE).catch(() => []);
  const wanted = languageOf(address);
  if (!kept || !wanted || kept === wanted) return fetched;
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => null);
  if (response && response.status < 500) return response;
  const url = new URL(request.url.replace(scope + wanted.folder, scope + kept.folder));
  url.searchParams.set("missing", wanted.code);
  return Response.redirect(url);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data?.running !== RELEASE.id) return;
  event.waitUntil(Promise.all([keepLanguage(event.data.language), dropOlderReleases()]));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname, search } = new URL(request.url);
  const address = withoutIndex(origin + pathname);
  if (FILES.has(address) && request.mode === "navigate") {
    event.respondWith(pageFor(request, address));
  } else if (FILES.has(address)) {
    // A script that finds its file damaged asks for it afresh, which also mends the kept copy.
    const isDamaged = request.cache === "reload" && isAsset(address);
    const respond = () => fromCache(request, address, CACHE);
    event.respondWith(isDamaged ? keep([address], "reload").then(respond, respond) : respond());
  } else if (FILES.has(`${address}/`)) {
    event.respondWith(Response.redirect(`${address}/${search}`));
  } else if (isAsset(address)) {
    event.respondWith(fromCache(request, address)); // for a page of an older release
  }
});
