/** The dialog that lists the sets of puzzles. */

import { find, make, setText } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { dailyResult, today } from "../../records/daily.js";
import { dueMistakes } from "../../records/mistakes.js";
import { solvedPuzzles } from "../../records/progress.js";
import { ownRating } from "../../records/tries.js";
import { IDEAS } from "../puzzle-collection.js";
import { titleOf } from "./sets.js";
import { dueText, ratingText } from "./words.js";

/** @param {(set: string) => void} open */
export function choosePuzzle(open) {
  const solved = solvedPuzzles.all();
  /** @param {string} set @param {string} detail */
  const buttonFor = (set, detail) => {
    const kind = { class: set === "all" ? "button primary" : "button" };
    const button = make("button", kind, titleOf(set), make("small", {}, detail));
    button.onclick = () => open(set);
    return button;
  };
  const total = tn("You have solved {count} puzzle.", "You have solved {count} puzzles.", {
    count: solved.length,
  });
  setText(find("#puzzle-totals"), sentences(solved.length > 0 && total));
  find("#sets").replaceChildren(
    buttonFor("all", ratingText(ownRating())),
    buttonFor("mistakes", dueText(dueMistakes().length)),
    buttonFor("daily", dailyResult(today()) ? t("Solved!") : t("A new one every day.")),
  );
  find("#ideas").replaceChildren(
    ...Object.entries(IDEAS).map(([name, { count }]) => {
      const tally = { solved: solved.filter(({ idea }) => idea === name).length, total: count };
      return buttonFor(name, t("{solved} of {total}", tally));
    }),
  );
  find("#sets-dialog", HTMLDialogElement).showModal();
}
