/** The dialog that lists the sets of puzzles. */

import { find, make } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { dailyPuzzle, GRADES, gradeOf, IDEAS, nextIn, tallyOf } from "./collection.js";

/** @import { Puzzle } from "../../generated/puzzles.js" */
/** @import { PuzzleSet } from "./collection.js" */

/** @param {(puzzle: Puzzle, set: PuzzleSet) => void} open */
export function choosePuzzle(open) {
  /** @param {PuzzleSet} set */
  const buttonFor = (set) => {
    const tally = make("small", {}, t("{solved} of {total}", tallyOf(set)));
    const button = make("button", { class: "button" }, set.title, tally);
    button.onclick = () => open(nextIn(set), set);
    return button;
  };
  find("#grades").replaceChildren(...GRADES.map(buttonFor));
  find("#ideas").replaceChildren(...IDEAS.map(buttonFor));
  find("#daily").onclick = () => open(dailyPuzzle(), gradeOf(dailyPuzzle()));
  find("#sets-dialog", HTMLDialogElement).showModal();
}
