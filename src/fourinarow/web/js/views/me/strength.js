/** The player's strength over time, among the animals of the pond. */

import { faceOf, me } from "../../account/profiles.js";
import { LEVELS } from "../../engine/ladder.js";
import { strengthsAfter } from "../../engine/strength.js";
import { data } from "../../generated/ladder.js";
import { drawIfChanged, fillIfChanged, find, makeFace, setText } from "../../platform/dom.js";
import { formatNumber, sentences, t, tn } from "../../platform/messages.js";
import { countsAgainst, outcomeOf } from "../../records/game.js";
import { latestGames } from "../../records/mistakes.js";
import { rightOpponent } from "../../records/summary.js";
import { drawChart } from "./chart.js";

const POND = data.pond.map((level) => LEVELS[level]);
/** An estimate is seldom nearer than this to the truth. */
const ABOUT = 60;
const FEWEST_FACES = 3;
/** How far the line may go past the first face or the last, as a share of the gap between two. */
const OVERHANG = 0.4;

/** Oldest first. */
const countedGames = () =>
  latestGames.value
    .flatMap((game) => {
      const [level, outcome] = [countsAgainst(game), outcomeOf(game)];
      return level && outcome ? [{ level, outcome, helped: Boolean(game.helped) }] : [];
    })
    .reverse();

/** 0 at the first animal, 1 at the second, and so on. @param {number} strength */
function heightOf(strength) {
  const passed = POND.filter(({ rating }) => rating <= strength).length;
  const lower = Math.min(Math.max(passed - 1, 0), POND.length - 2);
  const [from, to] = [POND[lower].rating, POND[lower + 1].rating];
  const height = lower + (strength - from) / (to - from);
  return Math.min(Math.max(height, -OVERHANG), POND.length - 1 + OVERHANG);
}

/** @param {number} strength */
function inWords(strength) {
  const match = POND.find(({ rating }) => Math.abs(rating - strength) <= ABOUT);
  if (match) return t("You are about as strong as {name}.", { name: t(match.name) });
  const weaker = POND.filter(({ rating }) => rating < strength).at(-1);
  const stronger = POND.find(({ rating }) => rating > strength);
  const [below, above] = [weaker, stronger].map((level) => (level ? t(level.name) : ""));
  if (!weaker) return t("You are on your way to {name}. Keep playing!", { name: above });
  if (!stronger) return t("You are stronger than {name}!", { name: below });
  return t("You are stronger than {below}. Next comes {above}.", { below, above });
}

/** @param {number[]} strengths */
function draw(strengths) {
  const heights = strengths.map(heightOf);
  const top = Math.min(
    Math.max(Math.ceil(Math.max(...heights)), FEWEST_FACES - 1),
    POND.length - 1,
  );
  const bottom = Math.max(Math.min(Math.floor(Math.min(...heights)), top - FEWEST_FACES + 1), 0);
  const faces = POND.slice(bottom, top + 1).map(({ art, name }) =>
    Object.assign(makeFace(art), { title: t(name) }),
  );
  const chart = find("#strength-chart");
  drawChart(
    chart,
    faces,
    heights.map((height) => height - bottom),
    makeFace(faceOf(me())),
  );
  const values = { first: strengths[0], last: strengths[strengths.length - 1] };
  chart.setAttribute("aria-label", t("Your strength went from {first} to {last}.", values));
}

/** @param {(typeof POND)[number]} next */
const makeAnimals = (next) =>
  POND.map((level) => {
    const face = makeFace(level.art);
    face.classList.toggle("next", level === next);
    return face;
  });

export function showStrength() {
  const games = countedGames();
  const strengths = strengthsAfter(games);
  const now = strengths.at(-1);
  const count = games.length;
  const next = LEVELS[rightOpponent()];
  const nextUp = t("Next up: {name}", { name: t(next.name) });
  const unsure = count
    ? t("There are too few close games to tell yet. Keep playing the animals!")
    : t("Play the animals of the pond to find out how strong you are.");
  setText(find("#strength-now"), now ? formatNumber(now) : "");
  setText(find("#strength-words"), now ? inWords(now) : sentences(unsure, nextUp));
  setText(
    find("#strength-games"),
    now
      ? tn(
          "From your last {count} game against the computer and the animals.",
          "From your last {count} games against the computer and the animals.",
          { count },
        )
      : "",
  );
  fillIfChanged(find("#animals"), next.name, () => makeAnimals(next));
  find("#animals").hidden = Boolean(now);
  find("#strength-chart").hidden = !now;
  if (now) drawIfChanged(find("#strength-chart"), [strengths, faceOf(me())], () => draw(strengths));
}
