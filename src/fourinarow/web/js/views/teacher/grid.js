/** A row for each pupil and a column for each practice. A poll redraws only the cells that differ. */

import { drawIfChanged, fillIfChanged, find, make, makeIcon } from "../../platform/dom.js";
import { formatNumber, t } from "../../platform/messages.js";
import { describePractice, subjectName } from "../../records/practice-words.js";

/** @import { ClassProgress, PracticeCell, PracticeColumn, PupilProgress } from "../../generated/api.js" */

/** A larger class goes in two tables, side by side where there is room. */
const MOST_IN_ONE_TABLE = 14;
/** With more, a column has room for a number and a sign alone. */
const MOST_IN_WORDS = 3;

/** @param {PracticeCell} cell */
const wasMostlyHelped = ({ state, helped, done }) => state === "done" && 2 * helped > done;

/** @param {PracticeCell} cell @param {PracticeColumn} practice */
export function stateWords(cell, { kind, count }) {
  if (wasMostlyHelped(cell)) return t("Done, with help");
  if (cell.state === "done") return t("Done");
  // Translators: A pupil who needs help. It goes in a narrow box, so keep it to about six letters.
  if (cell.state === "stuck") return t("Stuck");
  if (cell.state === "not_started") return t("Not started");
  return kind === "opponent"
    ? t("Started")
    : t("{solved} of {total}", { solved: cell.done, total: count });
}

/** @param {PracticeCell} cell @param {PracticeColumn} practice @param {boolean} hasRoom */
function makeSigns(cell, practice, hasRoom) {
  const words = (/** @type {string} */ text) => (hasRoom ? [text] : []);
  if (cell.state === "not_started") return ["–"];
  if (cell.state === "stuck") return [makeIcon("danger"), ...words(t("Stuck"))];
  if (cell.state === "done")
    return [makeIcon("tick"), ...(wasMostlyHelped(cell) ? [makeIcon("hint")] : words(t("Done")))];
  if (hasRoom) return [stateWords(cell, practice)];
  const figures = practice.count < 10 ? [cell.done, practice.count] : [cell.done];
  return [figures.map(formatNumber).join("/")];
}

/** @param {PupilProgress[]} pupils @param {PracticeColumn[]} practice @param {boolean} hasRoom */
function makeTable(pupils, practice, hasRoom) {
  const headings = practice.map((each, index) =>
    make(
      "th",
      { scope: "col", title: describePractice(each).title },
      make("i", { class: "practice-number" }, formatNumber(index + 1)),
      " ",
      make("span", hasRoom ? {} : { class: "unseen" }, subjectName(each)),
    ),
  );
  const rows = pupils.map(({ id, name }) =>
    make(
      "tr",
      { "data-pupil": id },
      make("th", { scope: "row" }, make("bdi", { translate: "no" }, name)),
      ...practice.map((each) =>
        make("td", {}, make("button", { type: "button", class: "cell", "data-practice": each.id })),
      ),
    ),
  );
  const head = make("thead", {}, make("tr", {}, make("td"), ...headings));
  return make("table", {}, head, make("tbody", {}, ...rows));
}

/**
 * @param {ClassProgress} progress
 * @param {(name: string, practice: PracticeColumn, cell: PracticeCell) => void} open
 */
export function showGrid({ practice, pupils }, open) {
  const [box, hasRoom] = [find("#grid"), practice.length <= MOST_IN_WORDS];
  const half = Math.ceil(pupils.length / 2);
  const parts =
    pupils.length > MOST_IN_ONE_TABLE ? [pupils.slice(0, half), pupils.slice(half)] : [pupils];
  fillIfChanged(box, [practice, pupils.map(({ id, name }) => [id, name])], () =>
    parts.map((part) => makeTable(part, practice, hasRoom)),
  );
  const buttons = [...box.querySelectorAll("button")];
  for (const [row, { name, cells }] of pupils.entries()) {
    for (const [column, cell] of cells.entries()) {
      const [button, each] = [buttons[row * practice.length + column], practice[column]];
      drawIfChanged(button, cell, () => {
        button.dataset.state = cell.state;
        button.title = stateWords(cell, each);
        button.setAttribute("aria-label", button.title);
        button.replaceChildren(...makeSigns(cell, each, hasRoom));
        button.onclick = () => open(name, each, cell);
      });
    }
  }
}
