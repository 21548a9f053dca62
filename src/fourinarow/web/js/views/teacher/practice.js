/** The Practice tab: what is set, the idea that is missed most, and the grid, kept up to date. */

import { asApiError } from "../../platform/api.js";
import { confirmLoss } from "../../platform/confirm.js";
import { fillIfChanged, find, make, makeFace, makeIcon, setText } from "../../platform/dom.js";
import { formatNumber, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { isProjected, setProjected } from "../../platform/projector.js";
import { delay, Task } from "../../platform/task.js";
import { describePractice, subjectName } from "../../records/practice-words.js";
import { ask } from "./class.js";
import { showGrid } from "./grid.js";
import { openCell, whiteboardUrl } from "./grid-cell.js";
import { choosePractice } from "./practice-chooser.js";

/** @import { ClassProgress, PracticeColumn } from "../../generated/api.js" */

const POLL_MS = 2500;

/** @param {PracticeColumn} practice @param {number} index @param {() => void} remove */
function makeEntry(practice, index, remove) {
  const { title, art } = describePractice(practice);
  const label = t("Take away “{name}”", { name: title });
  const kind = { type: "button", class: "button round", "aria-label": label, title: label };
  const button = make("button", kind, makeIcon("close"));
  button.onclick = remove;
  const words = make("span", {}, make("b", {}, title), make("small"));
  const mark = make("i", { class: "practice-number" }, formatNumber(index + 1));
  return make("li", { "data-practice": practice.id }, mark, makeFace(art), words, button);
}

/** @param {ClassProgress} progress @param {(practice: PracticeColumn) => void} remove */
function showList({ practice, pupils }, remove) {
  const list = find("#practice-list");
  fillIfChanged(list, practice, () =>
    practice.map((each, index) => makeEntry(each, index, () => remove(each))),
  );
  for (const [index, tally] of list.querySelectorAll("small").entries()) {
    const done = pupils.filter(({ cells }) => cells[index].state === "done").length;
    setText(tally, t("Done: {done} of {total}", { done, total: pupils.length }));
  }
}

/** @param {ClassProgress} progress */
function showMostMissed({ most_missed: missed }) {
  find("#most-missed").hidden = !missed;
  setText(find("#none-missed"), missed ? "" : t("The idea that is missed most will show here."));
  if (!missed) return;
  const values = { name: subjectName(missed), count: missed.pupils };
  setText(
    find("#most-missed p"),
    tn("Missed most: {name}, by {count} pupil", "Missed most: {name}, by {count} pupils", values),
  );
  find("#teach-missed", HTMLAnchorElement).href = whiteboardUrl(missed);
}

/** The cells go too, since a class knows the order of its register. @param {boolean} isCovered */
export function coverNames(isCovered) {
  find("#grid").hidden = find("#grid-key").hidden = isCovered;
  find("#covered").hidden = !isCovered;
  if (isCovered) find("#cell-dialog", HTMLDialogElement).close();
  setText(find("#cover-names"), isCovered ? t("Show names") : t("Hide names"));
  find("#cover-names").onclick = () => {
    setProjected(!isCovered);
    coverNames(!isCovered);
  };
}

/** @param {import("./grid-cell.js").Coach} coach @returns {() => void} What stops it. */
export function openPractice(coach) {
  const polling = new Task();
  let page = 1;

  /** @param {PracticeColumn} practice */
  async function remove(practice) {
    const question = t("Take away “{name}” and its results?", {
      name: describePractice(practice).title,
    });
    if (!(await confirmLoss({ question, no: t("Cancel"), yes: t("Take away") }))) return;
    try {
      await ask("DELETE", `/practice/${practice.id}`);
    } catch (error) {
      showNotice(asApiError(error).message);
    }
    turnTo(page);
  }

  /** @param {ClassProgress} progress */
  function show(progress) {
    const isEmpty = progress.practice.length === 0;
    find("#no-practice").hidden = !isEmpty || page > 1;
    find("#class-grid").hidden = find("#cover-names").hidden = isEmpty;
    find("#earlier-practice").hidden = !progress.has_earlier;
    find("#newer-practice").hidden = page === 1;
    find("#set-practice").onclick = () =>
      choosePractice(page === 1 ? progress.next_to_close : null, async (chosen) => {
        await ask("POST", "/practice", chosen);
        turnTo(1);
      });
    showList(progress, remove);
    showMostMissed(progress);
    showGrid(progress, (name, practice, cell) => openCell(coach, name, practice, cell));
  }

  /** @param {AbortSignal} signal */
  async function look(signal) {
    try {
      show(await ask("GET", "/progress", { page }, signal));
      setText(find("#grid-trouble"), "");
    } catch (error) {
      setText(find("#grid-trouble"), asApiError(error).message);
    }
  }

  /** @param {number} number */
  function turnTo(number) {
    page = number;
    polling.run(async (signal) => {
      await look(signal);
      for (;;) {
        await delay(POLL_MS, signal);
        if (!document.hidden) await look(signal);
      }
    });
  }

  find("#earlier-practice").onclick = () => turnTo(page + 1);
  find("#newer-practice").onclick = () => turnTo(Math.max(page - 1, 1));
  coverNames(isProjected());
  turnTo(1);
  return () => polling.cancel();
}
