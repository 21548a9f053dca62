/** Warn a guest whose browser will not keep their progress for ever, once they have some. */

import { pageUrl } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { accountOf } from "../profile/profiles.js";
import { finishedLessons, solvedPuzzles, stars } from "../profile/progress.js";

/** Every browser on an iPhone or iPad is Safari inside. No feature tells of its seven-day rule. */
export const isSafari = () => navigator.vendor.startsWith("Apple");

/** @returns {import("../platform/dom.js").Part[]} */
export function storageWarning() {
  if (!isSafari() || accountOf() || matchMedia("(display-mode: standalone)").matches) return [];
  if ([stars, solvedPuzzles, finishedLessons].every((kind) => kind.all().length === 0)) return [];
  return [
    t("Safari forgets your stars and games if you stay away for seven days."),
    // Translators: A link. "Them" is the player's stars and games.
    { text: t("Keep them safe."), href: `${pageUrl("account/")}#keeping` },
  ];
}
