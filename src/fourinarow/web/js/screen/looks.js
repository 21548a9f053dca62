/** The looks of the discs and the board, which stars earn. css/common/looks.css draws them. */

import { data } from "../generated/ladder.js";
import { watchRecords } from "../records/held.js";
import { choices } from "../records/settings.js";
import { summary } from "../records/summary.js";

/** By kind and then by key, from the first to be earned. */
export const LOOKS = data.looks;

/** The one chosen, while the person has its stars: an undone win takes some back. @param {string} kind */
export function lookOf(kind) {
  const earned = Object.keys(LOOKS[kind]).filter(
    (key) => LOOKS[kind][key].stars <= summary.value.stars.length,
  );
  return earned.find((key) => key === choices.read(kind)) ?? earned[0];
}

/** The best look that a rise in the number of stars has brought, if any. @param {number} before @param {number} after */
export const lookEarned = (before, after) =>
  Object.values(LOOKS)
    .flatMap((looks) => Object.values(looks))
    .filter(({ stars }) => before < stars && stars <= after)
    .sort((one, other) => other.stars - one.stars)[0];

/** Dress this page, from now on. */
export async function wearLooks() {
  const wear = () => {
    for (const kind of Object.keys(LOOKS)) document.documentElement.dataset[kind] = lookOf(kind);
  };
  await summary.load();
  wear();
  watchRecords(wear);
}
