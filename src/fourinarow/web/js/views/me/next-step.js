/** The one thing to do next, and the other things that are ready to practise. */

import { LEVELS } from "../../engine/ladder.js";
import { pageUrl } from "../../platform/config.js";
import { fillIfChanged, find, make, makeFace, setText } from "../../platform/dom.js";
import { t, tn } from "../../platform/messages.js";
import { dailyResult, dayAt, today } from "../../records/daily.js";
import { outcomeOf } from "../../records/game.js";
import { dueMistakes, latestGames } from "../../records/mistakes.js";
import { finishedLessons, solvedPuzzles } from "../../records/progress.js";
import { commonestFault, recentReviews } from "../../records/reviews.js";
import { rightOpponent } from "../../records/summary.js";
import { faultText } from "../../screen/accuracy.js";

/**
 * @typedef {object} Step
 * @property {string} art
 * @property {string} title
 * @property {string} words
 * @property {string} action
 * @property {string} href
 * @property {boolean} [canWait] Then it is listed, but never leads.
 */

/** @returns {Step | false} */
function mistakes() {
  const count = dueMistakes().length;
  return (
    count > 0 && {
      art: "mend",
      title: t("Find a better move"),
      words: tn(
        "{count} move from your games is ready for another try.",
        "{count} moves from your games are ready for another try.",
        { count },
      ),
      action: t("Try again"),
      href: pageUrl("puzzles/", { set: "mistakes" }),
    }
  );
}

/** @returns {Step | undefined} */
function weakestIdea() {
  const fault = commonestFault(recentReviews());
  if (!fault) return undefined;
  const { puzzles, lesson } = fault;
  const isPractised = puzzles
    ? solvedPuzzles
        .all()
        .some(({ idea, solved_at }) => idea === puzzles && dayAt(solved_at) === today())
    : Boolean(finishedLessons.read(lesson));
  return {
    art: "target",
    title: t("Your most common mistake lately"),
    words: faultText(fault),
    action: t("Practise it"),
    href: puzzles ? pageUrl("puzzles/", { idea: puzzles }) : pageUrl("lesson/", { name: lesson }),
    canWait: isPractised,
  };
}

/** A newcomer plays first. @returns {Step | false} */
const daily = () =>
  !dailyResult(today()) && {
    art: "flame",
    title: t("Today’s puzzle"),
    words: t("A new one every day."),
    action: t("Solve it"),
    href: pageUrl("puzzles/"),
    canWait: latestGames.value.length === 0,
  };

/** It leads only after a loss. @returns {Step | undefined} */
function lesson() {
  /** @type {[name: string, title: string][]} */
  const lessons = JSON.parse(find("#lessons").textContent ?? "");
  const [name, title = ""] = lessons.find(([each]) => !finishedLessons.read(each)) ?? [];
  const [last] = latestGames.value;
  if (!name) return undefined;
  return {
    art: "book",
    title: t("Your next lesson"),
    words: title,
    action: t("Start the lesson"),
    href: pageUrl("lesson/", { name }),
    canWait: !last || outcomeOf(last) !== "loss",
  };
}

/** @returns {Step} */
function opponent() {
  const level = rightOpponent();
  return {
    art: LEVELS[level].art,
    title: t("Next up: {name}", { name: t(LEVELS[level].name) }),
    words: latestGames.value.length
      ? t("A good match for you.")
      : t("Win a game to earn your first star."),
    action: t("Play"),
    href: pageUrl("play/", { opponent: level }),
  };
}

/** @param {Step} step */
const makeRow = ({ art, title, words, href }) =>
  make(
    "a",
    { class: "way", href },
    makeFace(art),
    make("span", {}, make("b", {}, title), " ", make("small", {}, words)),
  );

export function showNextStep() {
  const game = opponent();
  const steps = [mistakes(), weakestIdea(), daily(), lesson(), game].flatMap((step) => step || []);
  const next = steps.find(({ canWait }) => !canWait) ?? game;
  fillIfChanged(find("#next-art"), next.art, () => [makeFace(next.art)]);
  setText(find("#next-title"), next.title);
  setText(find("#next-words"), next.words);
  setText(find("#next-step"), next.action);
  find("#next-step", HTMLAnchorElement).href = next.href;
  const others = steps.filter((step) => step !== next);
  find("#practice").hidden = others.length === 0;
  fillIfChanged(find("#other-steps"), others, () => others.map(makeRow));
}
