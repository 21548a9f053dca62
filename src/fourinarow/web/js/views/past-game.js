/** The words for a game, in a list. */

import { namesIn } from "../account/names.js";
import { CLASSIC, colourName, coloursNamed } from "../engine/colours.js";
import { isLevel, LEVELS } from "../engine/ladder.js";
import { sideNamed } from "../engine/position.js";
import { variantName } from "../engine/sizes.js";
import { make } from "../platform/dom.js";
import { formatMoment, formatNumber, t } from "../platform/messages.js";
import { levelIn, outcomeOf, pointsFor, sideIn } from "../records/game.js";

/** @import { Game } from "../records/game.js" */

/** @param {{level: string}} game */
export const levelTitle = ({ level }) => (isLevel(level) ? t(LEVELS[level].title) : level);

/** @param {{side: string}} game */
export const colourPlayed = ({ side }) => colourName(CLASSIC[sideNamed(side)]);

/** @param {Game} game */
function twoPlayersTitle({ result, names = [], colours }) {
  const [name, other] = (result?.winner === "second" ? [1, 0] : [0, 1]).map(
    (side) => names[side] || colourName(coloursNamed(colours ?? "")[side]),
  );
  return result?.winner
    ? t("{name} beat {other}", { name, other })
    : t("{name} drew with {other}", { name, other });
}

/** Empty for a friend who gave no name. The known names must be loaded. @param {Game} game */
function opponentIn(game) {
  const level = levelIn(game)?.level;
  if (isLevel(level)) return t(LEVELS[level].name);
  return level ?? namesIn(game)[1 - sideNamed(sideIn(game))];
}

/** @param {Game} game */
export function titleOf(game) {
  if (game.mode === "local" && !game.result) return t("Two players");
  if (game.mode === "local" && !sideIn(game)) return twoPlayersTitle(game);
  const [name, outcome] = [opponentIn(game), outcomeOf(game)];
  if (!outcome) return name || t("Online game");
  if (outcome === "loss" && game.result?.by === "resignation")
    return name ? t("Gave up against {name}", { name }) : t("Gave up against a friend");
  // Translators: Not an order but a past result, as in "Win against {name}".
  if (outcome === "win") return name ? t("Beat {name}", { name }) : t("Beat a friend");
  if (outcome === "draw") return name ? t("Drew with {name}", { name }) : t("Drew with a friend");
  return name ? t("Lost to {name}", { name }) : t("Lost to a friend");
}

/** Its title, points and time. @param {Game} game */
export function describe(game) {
  const points = pointsFor(game) ? ` +${formatNumber(pointsFor(game))}` : "";
  const words = make(
    "span",
    {},
    make("b", {}, titleOf(game)),
    make("b", { class: "good" }, points),
  );
  words.append(make("small", {}, make("time", {}, formatMoment(game.played_at))));
  if (variantName(game)) words.append(make("small", {}, variantName(game)));
  if (game.mode === "computer" && game.start !== undefined)
    words.append(make("small", {}, t("Practice")));
  if (!game.result) words.append(make("small", {}, t("Not finished")));
  return words;
}
