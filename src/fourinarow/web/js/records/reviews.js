/** What is kept of a review, and what a person's latest reviews add up to. */

import { sideNamed } from "../engine/position.js";
import { data as review } from "../generated/review.js";
import { hadHelp, isClassic, isFinished, sideIn } from "./game.js";
import { reviewedGames } from "./progress.js";

/** @import { Facts } from "../engine/judging.js" */
/** @import { Side } from "../engine/position.js" */
/** @import { Game } from "./game.js" */
/** @import { Reviewed } from "./progress.js" */

export const RECENT_REVIEWS = 10;
const FEWEST_FOR_A_TREND = 4;
/** The least change in accuracy that is called a trend. */
const NOTICEABLE = 0.05;

/** @param {Facts[]} moves @param {Side} side */
export function tallyOf(moves, side) {
  const own = moves.filter((_, index) => index % 2 === side);
  const choices = own.filter(({ isChoice }) => isChoice);
  return {
    right: choices.filter(({ isAtFault }) => !isAtFault).length,
    choices: choices.length,
    faults: own.flatMap(({ fault }) => fault || []),
  };
}

/** Only a game that this person played from its first move, with no help, counts. @param {Game} game */
export const countsForAccuracy = (game) =>
  isFinished(game) && !game.start && !hadHelp(game) && Boolean(sideIn(game));

/** @param {Game} game */
const idOf = (game) =>
  [sideIn(game), game.moves, ...(isClassic(game) ? [] : [game.size])].join(":");

/** @param {Game} game */
export const lacksReview = (game) => countsForAccuracy(game) && !reviewedGames.read(idOf(game));

/** @param {Game} game One that lacks a review. @param {Facts[]} moves */
export const keepReview = (game, moves) =>
  reviewedGames.write(idOf(game), {
    ...tallyOf(moves, sideNamed(sideIn(game))),
    finished_at: game.played_at,
  });

/** Oldest first. */
export const recentReviews = () => reviewedGames.all().slice(-RECENT_REVIEWS);

/** @param {Pick<Reviewed, "right" | "choices">[]} games */
export const accuracyOf = (games) =>
  games.reduce((sum, { right }) => sum + right, 0) /
  games.reduce((sum, { choices }) => sum + choices, 0);

/** The later half against the earlier, if there are enough. @param {Reviewed[]} games Oldest first, each with a choice. */
export function trendOf(games) {
  if (games.length < FEWEST_FOR_A_TREND) return null;
  const half = games.length >> 1;
  const [before, lately] = [accuracyOf(games.slice(0, half)), accuracyOf(games.slice(half))];
  return { before, lately, isSteady: Math.abs(lately - before) < NOTICEABLE };
}

/** The kind of mistake that was made most, and where to practise it. @param {Pick<Reviewed, "faults">[]} games */
export function commonestFault(games) {
  const faults = games.flatMap((game) => game.faults);
  const counted = Object.entries(review.faults).map(([id, kind]) => ({
    ...kind,
    count: faults.filter((each) => each === id).length,
  }));
  return counted.sort((a, b) => b.count - a.count).find(({ count }) => count > 0);
}
