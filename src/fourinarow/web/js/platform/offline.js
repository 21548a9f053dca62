/** Install the service worker, which keeps the site for use with no network. */

import { assetUrl, config, siteUrl } from "./config.js";

/** Into the browser's own cache, which plain HTTP has too. @param {string} path */
const fetchAhead = async (path) => (await fetch(assetUrl(path))).blob();

/**
 * Call this once the page is usable, so that filling the cache never holds up a first game.
 * @param {{reloadOnUpdate?: boolean}} [options] For pages that a reload cannot interrupt.
 */
export async function keepForOffline({ reloadOnUpdate = false } = {}) {
  try {
    const workers = navigator.serviceWorker;
    const isReturning = Boolean(workers?.controller);
    // First, or the next page's files would share the line with the whole site's.
    if (!isReturning) await Promise.allSettled(config.ahead.map(fetchAhead));
    workers.addEventListener("controllerchange", () => {
      // eslint-disable-next-line browsers/supported-api -- without it, the page stays as it is
      const untouched = navigator.userActivation?.hasBeenActive === false;
      if (reloadOnUpdate && isReturning && untouched) location.reload();
    });
    const running = { running: config.release, language: config.locale };
    workers.ready.then(({ active }) => active?.postMessage(running));

    const registration = await workers.register(siteUrl("service-worker.js"));
    // An installed app can stay open for weeks without loading a page.
    const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", lookForUpdate);
    if (isReturning) lookForUpdate();
  } catch {
    // Browsers withhold service workers over plain HTTP and with storage blocked. Play goes on.
  }
}
