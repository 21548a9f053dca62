/** Home: point every link at its game, and pick out the choices made last time. */

import { characterOf, isLevel, LEVELS } from "../engine/ladder.js";
import { pageUrl } from "../platform/config.js";
import { find } from "../platform/dom.js";
import { t, tn } from "../platform/messages.js";
import { currentPoints } from "../profile/results.js";
import { lastLevel, lastOpponent, nextSide } from "../profile/settings.js";

const sides = find("#sides");
const chosenSide = nextSide(sides.dataset.family ?? "");

export function showHome() {
  const side = chosenSide.get();
  find(`[value="${side}"]`, HTMLInputElement, sides).checked = true;

  for (const link of document.querySelectorAll("a")) {
    const { opponent } = link.dataset;
    if (!opponent) continue;
    link.setAttribute("aria-current", String(lastOpponent.get() === opponent));
    if (!isLevel(opponent)) continue;
    link.classList.toggle("primary", lastLevel(LEVELS[opponent].family).get() === opponent);
    if (!characterOf(opponent).swaps_sides) link.href = pageUrl("play/", { opponent, side });
  }

  for (const way of document.querySelectorAll(".way")) {
    way.classList.toggle("last-played", way.querySelector("[aria-current=true]") !== null);
  }

  const count = currentPoints();
  find("#points").textContent = count
    ? tn("You have {count} point.", "You have {count} points.", { count })
    : t("Win points.");
}

export function connectHome() {
  sides.addEventListener("change", () => {
    chosenSide.set(find(":checked", HTMLInputElement, sides).value);
    showHome();
  });
}
