/** Who the player is, and what they have won. A total shows once there is something in it. */

import { accountOf, currentPoints, faceOf, me, nameOf } from "../../account/profiles.js";
import { characterOf } from "../../engine/ladder.js";
import { data } from "../../generated/ladder.js";
import { config, pageUrl } from "../../platform/config.js";
import { fillIfChanged, find, make, makeFace, setText } from "../../platform/dom.js";
import { formatNumber, t } from "../../platform/messages.js";
import { streak } from "../../records/daily.js";
import { STARS } from "../../records/game.js";
import { starsAgainst, summary } from "../../records/summary.js";
import { allTries, ownRating } from "../../records/tries.js";
import { makeStars } from "../stars.js";

const OUTSIDE_THE_POND = Object.keys(data.levels).filter((level) => !data.pond.includes(level));

/** @type {Record<string, () => string>} */
const TO_EARN = {
  win: () => t("Next star: win a game."),
  second: () => t("Next star: win going second."),
  unaided: () => t("Next star: win with no undo or hint."),
};

function showPlayer() {
  fillIfChanged(find("#my-face"), faceOf(me()), () => [makeFace(faceOf(me()))]);
  setText(find("#my-name"), nameOf(me()));
  const isOut = !accountOf() || accountOf()?.expired;
  if (config.hasServer) setText(find("#to-account"), isOut ? t("Sign in") : t("Account"));
}

function showTiles() {
  const totals = {
    stars: summary.value.stars.length,
    points: currentPoints(),
    streak: streak(),
    puzzles: allTries().some(({ rating }) => rating !== undefined) ? ownRating() : 0,
  };
  for (const [name, count] of Object.entries(totals)) {
    find(`#total-${name}`).hidden = count === 0;
    setText(find(`#total-${name} b`), formatNumber(count));
  }
  find("#totals").hidden = !Object.values(totals).some(Boolean);
}

/** @param {string} level */
function makeLevel(level) {
  const [earned, results] = [starsAgainst(level), summary.value.results[level]];
  const wanted = STARS.find((kind) => !earned.includes(kind));
  // Sides never swap by themselves here, so the row leads on to the star for going second.
  const side = wanted === "second" && !characterOf(level).swaps_sides ? { side: "second" } : {};
  const tally = { win: 0, draw: 0, loss: 0, ...results };
  const lines = [
    results && t("Won {win}, drawn {draw}, lost {loss}", tally),
    results && wanted && TO_EARN[wanted](),
  ].flatMap((line) => (line ? [" ", make("small", {}, line)] : []));
  return make(
    "a",
    { class: "way", href: pageUrl("play/", { opponent: level, ...side }) },
    make("span", {}, make("b", {}, t(data.levels[level].name)), ...lines),
    makeStars(level),
  );
}

function showStars() {
  const values = {
    won: data.pond.flatMap(starsAgainst).length,
    total: data.pond.length * STARS.length,
  };
  setText(find("#pond-stars"), t("Stars: {won} of {total}", values));
  fillIfChanged(find("#tally"), [summary.value.stars, summary.value.results], () =>
    OUTSIDE_THE_POND.map(makeLevel),
  );
}

export function showTotals() {
  showPlayer();
  showTiles();
  showStars();
}
