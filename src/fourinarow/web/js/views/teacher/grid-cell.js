/** The dialog behind a cell: how one pupil stands, and the position that they last got wrong. */

import { loadKernel, Position, SIDE_NAMES } from "../../engine/position.js";
import { pageUrl } from "../../platform/config.js";
import { find, setText } from "../../platform/dom.js";
import { sentences, t } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { othersReviewUrl } from "../../records/game.js";
import { describePractice } from "../../records/practice-words.js";
import { FourBoard } from "../../screen/board.js";
import { theClass } from "./class.js";
import { stateWords } from "./grid.js";

/** @import { PracticeCell, PracticeColumn } from "../../generated/api.js" */
/** @import { Scene } from "../../screen/scene.js" */
/**
 * Explains a wrong column in the question at one of the whiteboard's addresses.
 * @typedef {(address: Record<string, string | undefined>, column: number, signal: AbortSignal) => Promise<Pick<Scene, "text" | "marks">>} Coach
 */

const drawing = new Task();

/** @param {Pick<PracticeColumn, "kind" | "subject">} practice @param {string} [pos] */
function questionFrom({ kind, subject }, pos) {
  const from = { lesson: { lesson: subject }, puzzles: { idea: subject }, opponent: {} }[kind];
  return { ...from, ...(pos !== undefined && { pos }) };
}

/** @param {Pick<PracticeColumn, "kind" | "subject">} practice @param {string} [pos] */
export const whiteboardUrl = (practice, pos) =>
  pageUrl("class/whiteboard/", { code: theClass.code, ...questionFrom(practice, pos) });

/** Up to the loser's last move that the coach faults. @param {Position} game @param {AbortSignal} signal */
async function untilItWentWrong(game, signal) {
  const { judgeMove } = await import("../../engine/judging.js");
  for (let index = game.discs.length - 2; index >= 0; index -= 2) {
    const { facts } = await judgeMove(game, index, undefined, signal);
    if (facts.isAtFault) return game.after(index + 1);
  }
  return game.after(game.discs.length - 1);
}

/** @param {Coach} coach @param {PracticeColumn} practice @param {string} moves @param {AbortSignal} signal */
async function showMiss(coach, practice, moves, signal) {
  await loadKernel();
  const played = Position.from(moves) ?? new Position();
  const position = practice.kind === "opponent" ? await untilItWentWrong(played, signal) : played;
  const [before, column] = [position.moves.slice(0, -1), Number(position.moves.at(-1))];
  const { text, marks } = await coach(questionFrom(practice, before), column - 1, signal);
  signal.throwIfAborted();
  const words = sentences(t("The mistake was in column {column}.", { column }), text);
  const board = new FourBoard();
  for (const [name, value] of Object.entries({ role: "img", dir: "ltr", "aria-label": words }))
    board.setAttribute(name, value);
  find("#cell-board").replaceChildren(board);
  board.show(position, { isSlip: true, marks });
  setText(find("#cell-miss"), words);
  const link = find("#teach-miss", HTMLAnchorElement);
  link.href = whiteboardUrl(practice, before);
  link.hidden = false;
}

/** @param {PracticeColumn} practice @param {PracticeCell} cell */
function tallyWords({ kind, count: total }, { done, helped, misses }) {
  if (kind === "opponent") return t("Games lost: {count}.", { count: misses });
  return sentences(
    t("Right: {done} of {total}.", { done, total }),
    done > 0 && t("At the first try: {count}.", { count: done - helped }),
    t("Wrong tries: {count}.", { count: misses }),
  );
}

/** @param {Coach} coach @param {string} name @param {PracticeColumn} practice @param {PracticeCell} cell */
export function openCell(coach, name, practice, cell) {
  const [dialog, { missed }] = [find("#cell-dialog", HTMLDialogElement), cell];
  setText(find("#cell-pupil"), name);
  setText(find("#cell-practice"), describePractice(practice).title);
  setText(find("#cell-state"), stateWords(cell, practice));
  find("#cell-state").dataset.state = cell.state;
  setText(find("#cell-tally"), cell.state === "not_started" ? "" : tallyWords(practice, cell));
  setText(find("#cell-miss"), missed ? t("Looking…") : "");
  find("#cell-board").replaceChildren();
  find("#cell-board").hidden = !missed;
  find("#teach-miss").hidden = true;
  const review = find("#review-miss", HTMLAnchorElement);
  review.hidden = !missed || practice.kind !== "opponent";
  dialog.onclose = () => drawing.cancel();
  dialog.showModal();
  if (!missed) return;
  const side = SIDE_NAMES[missed.length % 2]; // The winner dropped the last disc.
  review.href = othersReviewUrl({ moves: missed, level: practice.subject, side });
  drawing.run(
    (signal) => showMiss(coach, practice, missed, signal),
    () => setText(find("#cell-miss"), t("The game did not load. Check your connection.")),
  );
}
