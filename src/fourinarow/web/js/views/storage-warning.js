/** Warn a guest whose browser will not keep their progress for ever, once they have some. */

import { hasPlayed } from "../account/people.js";
import { accountOf } from "../account/profiles.js";
import { pageUrl } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { Held } from "../records/held.js";

/** Every browser on an iPhone or iPad is Safari inside. No feature tells of its seven-day rule. */
export const isSafari = () => navigator.vendor.startsWith("Apple");

export const isAtRisk = new Held(
  async (tx, person) =>
    isSafari() && !matchMedia("(display-mode: standalone)").matches && hasPlayed(tx, person),
);

/** @returns {import("../platform/dom.js").Part[]} */
export function storageWarning() {
  if (!isAtRisk.value || accountOf()) return [];
  return [
    t("Safari forgets your stars and games if you stay away for seven days."),
    // Translators: A link. "Them" is the player's stars and games.
    { text: t("Keep them safe."), href: `${pageUrl("account/")}#keeping` },
  ];
}
