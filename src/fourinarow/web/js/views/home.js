/** Home: point every link at its game, and show where the profile has got to. */

import { knownNames } from "../account/names.js";
import { currentPoints } from "../account/profiles.js";
import { LEVELS } from "../engine/ladder.js";
import { assetUrl, pageUrl } from "../platform/config.js";
import { find, setText } from "../platform/dom.js";
import { formatNumber, sentences, t, tn } from "../platform/messages.js";
import { dailyResult, streak, today, watchDay } from "../records/daily.js";
import { openGames } from "../records/games.js";
import { dailyPuzzles } from "../records/progress.js";
import { seats } from "../records/seats.js";
import { lastLevel, nextSide } from "../records/settings.js";
import { rightOpponent, summary } from "../records/summary.js";
import { memberships } from "../records/tournaments.js";
import { showUnfinished } from "./continue.js";

export const HOME_NEEDS = [summary, openGames, dailyPuzzles, seats, memberships, knownNames];

const sides = find("#sides");
const family = sides.dataset.family ?? "";

function showNextOpponent() {
  const level = rightOpponent();
  const [name, portrait] = [t(LEVELS[level].name), find("#next-portrait img", HTMLImageElement)];
  portrait.src = assetUrl(`art/${LEVELS[level].art}.svg`);
  portrait.alt = name;
  setText(find("#next-name"), t("Next up: {name}", { name }));
}

function showRanked() {
  const side = nextSide(family).get();
  find(`[value="${side}"]`, HTMLInputElement, sides).checked = true;
  for (const link of find("#ranked").querySelectorAll("a")) {
    const { opponent = "" } = link.dataset;
    link.classList.toggle("primary", lastLevel(family).get() === opponent);
    link.href = pageUrl("play/", { opponent, side });
  }
  find("#robot", HTMLAnchorElement).href = pageUrl("play/", {
    opponent: lastLevel(family).get(),
    side,
  });
  const count = currentPoints();
  setText(
    find("#points"),
    count ? tn("You have {count} point.", "You have {count} points.", { count }) : t("Win points."),
  );
}

function showDaily() {
  const count = streak();
  const days = count > 0 && tn("{count} day in a row.", "{count} days in a row.", { count });
  const state = dailyResult(today()) ? t("Solved!") : !days && t("A new one every day.");
  setText(find("#daily small"), sentences(state, days));
  find("#daily").classList.toggle("lit", count > 0);
}

export function showHome() {
  const starCount = summary.value.stars.length;
  setText(find("#star-count"), starCount ? `★ ${formatNumber(starCount)}` : "");
  showRanked();
  showDaily();
  showNextOpponent();
  showUnfinished();
}

export function connectHome() {
  watchDay(showDaily);
  sides.removeAttribute("disabled"); // A choice made before the records were read would be undone.
  sides.addEventListener("change", () => {
    nextSide(family).set(find(":checked", HTMLInputElement, sides).value);
    showRanked();
  });
}
