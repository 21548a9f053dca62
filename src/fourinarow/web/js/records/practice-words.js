/** What a practice is called, for a pupil and for their teacher. */

import { LEVELS } from "../engine/ladder.js";
import { data as titles } from "../generated/practice.js";
import { t } from "../platform/messages.js";

/**
 * @typedef {object} Practice
 * @property {string} id
 * @property {"lesson" | "puzzles" | "opponent"} kind
 * @property {string} subject The name of a lesson, an idea or a level.
 * @property {number} count Of steps, puzzles or wins.
 */

/** @param {Pick<Practice, "kind" | "subject">} practice */
export function subjectName({ kind, subject }) {
  // The server may be of a later release than this page.
  return t((kind === "opponent" ? LEVELS[subject]?.name : titles[kind][subject]) ?? subject);
}

/** @param {Pick<Practice, "kind" | "subject">} practice */
export function describePractice(practice) {
  const name = subjectName(practice);
  if (practice.kind === "lesson") return { title: t("Lesson: {name}", { name }), art: "book" };
  if (practice.kind === "puzzles") return { title: t("Puzzles: {name}", { name }), art: "puzzle" };
  // Translators: A task: win a game against the computer opponent {name}.
  return { title: t("Beat {name}", { name }), art: LEVELS[practice.subject]?.art ?? "computer" };
}
