/** Home: point every link at its game, and show where the profile has got to. */

import { knownNames } from "../account/names.js";
import { currentPoints, isPupil, me } from "../account/profiles.js";
import { isSignedIn } from "../account/session.js";
import { config, pageUrl } from "../platform/config.js";
import { find, setText } from "../platform/dom.js";
import { sentences, t, tn } from "../platform/messages.js";
import { dailyResult, streak, today, watchDay } from "../records/daily.js";
import { openGames } from "../records/games.js";
import { dailyPuzzles } from "../records/progress.js";
import { seats } from "../records/seats.js";
import { nextSide } from "../records/settings.js";
import { summary } from "../records/summary.js";
import { memberships } from "../records/tournaments.js";
import { showClasses } from "./class/ways-in.js";
import { showHero } from "./hero.js";

export const HOME_NEEDS = [summary, openGames, dailyPuzzles, seats, memberships, knownNames];

const sides = find("#sides");
const family = sides.dataset.family ?? "";

function showRanked() {
  const side = nextSide(family).get();
  find(`[value="${side}"]`, HTMLInputElement, sides).checked = true;
  for (const link of find("#ranked").querySelectorAll("a")) {
    const { opponent = "" } = link.dataset;
    link.href = pageUrl("play/", { opponent, side });
  }
  const count = currentPoints();
  setText(
    find("#points"),
    count ? tn("You have {count} point.", "You have {count} points.", { count }) : t("Win points."),
  );
}

function showDaily() {
  const count = streak();
  const days = count > 0 && tn("{count} day in a row.", "{count} days in a row.", { count });
  setText(find("#daily small"), sentences(dailyResult(today()) && t("Solved!"), days));
}

/** @param {import("./continue.js").Start[]} first */
export function showHome(first) {
  const starCount = summary.value.stars.length;
  setText(
    find("#star-count"),
    starCount ? tn("{count} star", "{count} stars", { count: starCount }) : "",
  );
  showRanked();
  showDaily();
  showHero(first);
  if (!config.hasServer) return;
  showClasses(find("#home-classes"));
  find("#sign-in-link").hidden = isSignedIn(me()) || isPupil();
  find(".masthead").classList.toggle("crowded", !isSignedIn(me()) || isPupil());
}

export function connectHome() {
  watchDay(showDaily);
  sides.removeAttribute("disabled"); // A choice made before the records were read would be undone.
  sides.addEventListener("change", () => {
    nextSide(family).set(find(":checked", HTMLInputElement, sides).value);
    showRanked();
  });
}
