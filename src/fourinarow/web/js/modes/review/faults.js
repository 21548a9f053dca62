/** The kinds of mistake: what each is called, how it is mended, and where to practise it. */

import { t } from "../../platform/messages.js";

/**
 * @typedef {object} Fault
 * @property {string[]} reasons
 * @property {string} title
 * @property {string} task What to look for, on a second try.
 * @property {string} mended
 * @property {string} lesson
 * @property {string} [puzzles] Their idea.
 */

/** By an id that profiles store. @type {Record<string, Fault>} */
export const FAULTS = {
  four: {
    reasons: ["missed four"],
    title: t("A missed win"),
    task: t("Find the hole that makes four."),
    mended: t("That makes four in a row!"),
    lesson: "threats",
    puzzles: "four",
  },
  block: {
    reasons: ["missed block"],
    title: t("A missed block"),
    task: t("Find the three in a row, and block it."),
    mended: t("That blocks it."),
    lesson: "threats",
    puzzles: "block",
  },
  under: {
    reasons: ["made under"],
    title: t("Under a winning hole"),
    task: t("Pick a column with no danger just above your disc."),
    mended: t("That keeps the dangerous hole out of reach."),
    lesson: "under",
    puzzles: "under",
  },
  prevent: {
    reasons: ["allowed double", "allowed stacked"],
    title: t("Caught by a double threat"),
    task: t("Get in the way before the two threats are made."),
    mended: t("Now the double threat cannot be played."),
    lesson: "trap",
    puzzles: "prevent",
  },
  double: {
    reasons: ["missed double", "missed stacked"],
    title: t("A missed double threat"),
    task: t("Look for one move that makes two threats."),
    mended: t("That move wins."),
    lesson: "double",
    puzzles: "double",
  },
  chase: {
    reasons: ["allowed forcing"],
    title: t("Chased until the end"),
    task: t("Spoil the attack before its first threat."),
    mended: t("Now that attack cannot start."),
    lesson: "forcing",
    puzzles: "forcing",
  },
  forcing: {
    reasons: ["missed forcing"],
    title: t("A missed attack"),
    task: t("Make a threat, then another."),
    mended: t("That move wins."),
    lesson: "forcing",
    puzzles: "forcing",
  },
  buildup: {
    reasons: ["allowed buildup"],
    title: t("An attack was growing"),
    task: t("Get in the way of the lines that are growing."),
    mended: t("That holds the attack up."),
    lesson: "trap",
    puzzles: "prevent",
  },
  rows: {
    reasons: ["allowed odd", "allowed even", "missed odd", "missed even", "made wasted"],
    title: t("Who gets the winning hole"),
    task: t("Think about who gets each hole as the columns fill."),
    mended: t("That is a better plan for when the columns fill."),
    lesson: "rows",
    puzzles: "odd",
  },
  centre: {
    reasons: ["missed centre"],
    title: t("Leaving the middle"),
    task: t("Which column is part of the most lines?"),
    mended: t("The middle is part of the most lines."),
    lesson: "centre",
  },
};

/** @param {import("../coach.js").Report} report @returns {string | undefined} */
export const faultIn = ({ reason }) =>
  Object.keys(FAULTS).find((id) => FAULTS[id].reasons.includes(reason));

/** Whether there is a better move to find. @param {import("../coach.js").Report} report */
export const isAtFault = ({ verdict, traits }) =>
  verdict === "mistake" || traits.includes("fault") || traits.includes("slow");
