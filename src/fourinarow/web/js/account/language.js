/** A person's language, and its picker. */

import { config } from "../platform/config.js";
import { isStorageBlocked } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { choices } from "../records/settings.js";

const PATIENCE_MS = 10_000;
/** boot.js cannot wait for the database, so it reads this copy of the player's language. */
const COPY = "fourinarow-language";
const page = document.documentElement.dataset;

/** @param {string} code */
const thisPageIn = (code) => new URL(JSON.parse(page.languages ?? "{}")[code] ?? "", location.href);

/** From which boot.js goes on to the player's own language, or else the browser's. */
export function thisPageInEnglish() {
  const { search, hash } = location;
  return Object.assign(thisPageIn("en"), { search, hash }).href;
}

/** Load a page in place of this one, even if it is the same. @param {string} address */
export function goTo(address) {
  if (address === location.href) location.reload();
  else location.replace(address);
}

/** @param {string | null | undefined} code @returns {boolean} Whether boot.js was told otherwise. */
export function noteLanguage(code = null) {
  try {
    if (localStorage.getItem(COPY) === code) return false;
    if (code) localStorage.setItem(COPY, code);
    else localStorage.removeItem(COPY);
    return true;
  } catch {
    return false; // Storage is blocked or full.
  }
}

const sayMissing = () =>
  showNotice(t("That language is not on this device yet. It needs the internet once."));

/** The page that opens stores the choice, so a failure changes nothing. @param {HTMLSelectElement} picker */
async function choose(picker) {
  const code = picker.value;
  picker.parentElement?.setAttribute("aria-busy", "true");
  const url = thisPageIn(code);
  // A Wi-Fi login page answers for any address, so the answer is looked at.
  const text = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => "");
  if (picker.value !== code) return;
  if (text.includes(`lang="${code}" dir=`) && text.includes("data-languages")) {
    url.search = location.search;
    url.hash = location.hash;
    url.searchParams.set("lang", code);
    location.replace(url);
  } else {
    picker.value = config.locale;
    picker.parentElement?.removeAttribute("aria-busy");
    picker.closest("dialog")?.close();
    sayMissing();
  }
}

/** @returns {Promise<boolean>} Whether this page is in the right language. If not, another is on its way. */
export async function startLanguage() {
  const isBlocked = await isStorageBlocked();
  if ("asked" in page) {
    noteLanguage(config.locale);
    if (!isBlocked && choices.read("language") !== config.locale)
      await choices.write("language", config.locale);
  } else if (!isBlocked) {
    const own = choices.read("language");
    if (noteLanguage(own) && own !== config.locale) {
      goTo(thisPageInEnglish());
      return false;
    }
  }
  if ("missing" in page) sayMissing();
  for (const picker of document.querySelectorAll(".language select")) {
    if (picker instanceof HTMLSelectElement) picker.onchange = () => choose(picker);
  }
  return true;
}
