/** What the puzzle page says about a puzzle, a rating and the mistakes that are waiting. */

import { t, tn } from "../../platform/messages.js";
import { IDEAS } from "./collection.js";
import { holesAbove } from "./judge.js";
import { ownMistakes } from "./mistakes.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Scene } from "../../screen/scene.js" */
/** @import { Puzzle } from "./collection.js" */

/** @param {Puzzle} puzzle @param {string} colour The player's. */
export function goalText({ goal, length, idea }, colour) {
  if (goal === "plan") return t("You are {colour}. Find the winning plan.", { colour });
  if (idea === "under") return t("You are {colour}. Find a safe column.", { colour });
  if (goal === "save") return t("You are {colour}. Save the game!", { colour });
  return tn("You are {colour}. Win in {count} move.", "You are {colour}. Win in {count} moves.", {
    colour,
    count: length,
  });
}

/**
 * The idea is kept back in a mixed set, unless the goal means nothing without it.
 * @param {Puzzle} puzzle @param {string} set @param {string} name The other side's.
 */
export function taskText({ goal, length, idea }, set, name) {
  if (set === "mistakes") {
    return goal === "win"
      ? t("This is from one of your games. You could have won right here!")
      : t("This is from one of your games. Can you stop {name} this time?", { name });
  }
  if (idea && (idea === set || goal === "plan" || length === 1))
    return t(IDEAS[idea].task, { name });
  return goal === "win"
    ? t("{name} will try to stop you. Find a move that is too strong.", { name })
    : t("{name} is up to something. Most columns lose!", { name });
}

/** @param {Puzzle} puzzle @param {string} name The other side's. */
export function solvedText({ goal, idea }, name) {
  if (idea) return t(IDEAS[idea].lesson, { name });
  return goal === "win"
    ? t("{name} tried everything, but could not stop you.", { name })
    : t("You found the only column that does not lose.");
}

/**
 * The coach's hint, kept to the puzzle's own idea.
 * @param {Pick<Scene, "text" | "marks">} hint It has marks once it is ready.
 * @param {Puzzle | null} puzzle @param {Position} position @param {string} name The other side's.
 * @returns {Pick<Scene, "text" | "marks">}
 */
export function hintAbout(hint, puzzle, position, name) {
  const clue = puzzle?.idea && IDEAS[puzzle.idea].clue;
  if (!clue || !hint.marks) return hint;
  const rings = puzzle.idea === "under" ? holesAbove(position) : [];
  const advised = hint.marks.find(({ kind }) => kind === "advised");
  if (!advised) return { text: t(clue, { name }), marks: rings };
  return {
    text: t("Try column {column}.", { column: advised.column + 1 }),
    marks: [...rings, advised],
  };
}

/** @param {number} rating @param {number} [change] */
export function ratingText(rating, change = 0) {
  if (change > 0) return t("Your rating: {rating}, up {change}", { rating, change });
  if (change < 0) return t("Your rating: {rating}, down {change}", { rating, change: -change });
  return t("Your rating: {rating}", { rating });
}

/** @param {number} count */
export const dueText = (count) =>
  count ? tn("{count} to fix today", "{count} to fix today", { count }) : t("None to fix today");

/** @param {Puzzle} mistake One that has just been solved. */
export function returnText({ moves }) {
  const count = ownMistakes().find(({ puzzle }) => puzzle.moves === moves)?.days;
  if (count === undefined) return t("You know this one now, so it will not come back.");
  return tn(
    "You will see this one again in {count} day.",
    "You will see this one again in {count} days.",
    { count },
  );
}

export function nothingDue() {
  const days = ownMistakes().map((mistake) => mistake.days);
  if (!days.length) {
    return {
      status: t("No mistakes to fix!"),
      text: t("If you miss a win or a block in a game, it turns up here for another go."),
    };
  }
  return {
    status: t("All done for today!"),
    text: tn(
      "Come back in {count} day, to see if you still remember.",
      "Come back in {count} days, to see if you still remember.",
      { count: Math.min(...days) },
    ),
  };
}
