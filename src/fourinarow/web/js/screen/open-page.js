/** What every page does before it draws. */

import { keepInTouch } from "../account/contact.js";
import { startLanguage } from "../account/language.js";
import { isPupil, openProfile } from "../account/profiles.js";
import { askToPersist, StorageError } from "../platform/database.js";
import { guardAgainstDoubleTaps } from "../platform/double-tap.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { choices } from "../records/settings.js";

/** @typedef {{load(): Promise<unknown>}} Need Records that a page shows. */

/** Offer Retry until it works. @template T @param {() => Promise<T>} job @returns {Promise<T>} */
export const patiently = (job) =>
  job().catch((error) => {
    console.warn(error);
    const words =
      error instanceof StorageError
        ? t("This device has no room to save your games.")
        : t("The game did not load. Check your connection.");
    return new Promise((resolve) => {
      // A browser remembers a failed import until a reload.
      const retry = () => (error.cause === "module" ? location.reload() : resolve(patiently(job)));
      showNotice(words, { retry });
    });
  });

/** A board does not wait for this code. News that goes untold is kept for the next page. */
const tellNews = () =>
  import("../account/notes.js").then((notes) => notes.tellNews(), console.warn);

/** Only somebody who has chosen a look waits for their stars to be counted. */
async function wearAnyLooks() {
  if ((choices.read("discs") || choices.read("board")) && document.querySelector("four-board"))
    await import("./looks.js").then((looks) => looks.wearLooks(), console.warn);
}

/** By the time that Back leads here, the tablet may be another child's. */
function hideOnceLeft() {
  addEventListener("pagehide", () => Object.assign(document.body, { hidden: true }));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/**
 * @param {Need[]} needs
 * @param {() => () => void} start Draws the page, and gives what draws it again after a change.
 * @param {{reloadOnUpdate?: boolean}} [options]
 */
export async function openPage(needs, start, options) {
  if (document.documentElement.dataset.trouble) return; // boot.js has said what is wrong.
  guardAgainstDoubleTaps();
  await patiently(openProfile);
  document.documentElement.toggleAttribute("data-pupil", isPupil());
  if (isPupil()) hideOnceLeft();
  if (!(await startLanguage())) return;
  await patiently(() => Promise.all([...needs.map((need) => need.load()), wearAnyLooks()]));
  const show = start();
  performance.mark("drawn"); // for the benchmarks
  tellNews();
  document.addEventListener("visibilitychange", tellNews);
  keepInTouch(() => {
    show();
    tellNews();
  });
  askToPersist();
  import("../platform/offline.js").then((offline) => offline.keepForOffline(options), console.warn);
}
