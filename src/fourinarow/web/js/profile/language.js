/** The profile's language, and its picker. boot.js reads the record before a page is drawn. */

import { config } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { me, textSettingsOf } from "./profiles.js";

const PATIENCE_MS = 10_000;
const page = document.documentElement.dataset;

const sayMissing = () =>
  showNotice(t("That language is not on this device yet. It needs the internet once."));

/** The page that opens stores the choice, so a failure changes nothing. @param {HTMLSelectElement} picker */
async function choose(picker) {
  const code = picker.value;
  picker.parentElement?.setAttribute("aria-busy", "true");
  const url = new URL(JSON.parse(page.languages ?? "")[code], location.href);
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

export function startLanguage() {
  if ("asked" in page) textSettingsOf(me().id).write("language", config.locale, { quietly: true });
  if ("missing" in page) sayMissing();
  for (const picker of document.querySelectorAll(".language select")) {
    if (picker instanceof HTMLSelectElement) picker.onchange = () => choose(picker);
  }
}
