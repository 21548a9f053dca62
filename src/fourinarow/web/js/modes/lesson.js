/** The playable lessons on the Learn page: a set-up, a try, and feedback. */

import { FourBoard } from "../screen/board.js";
import { marksOn } from "../screen/diagram.js";
import { find } from "../platform/dom.js";
import { data as lessons } from "../generated/lessons.js";
import { Position } from "../engine/position.js";
import { RecordStore } from "../platform/storage.js";

/** @type {RecordStore<true>} */
const finished = new RecordStore("lesson", (done) => done === true);
const dialog = find("#lesson", HTMLDialogElement);
const board = find("four-board", FourBoard, dialog);
const status = find("[role=status]", HTMLElement, dialog);
const next = find("#lesson-next");
/** @type {((column: number) => void) | null} */
let onDrop = null;

function labelButtons() {
  for (const button of document.querySelectorAll("button")) {
    const { lesson } = button.dataset;
    if (lesson && finished.read(lesson)) button.textContent = "Done ✓ Try it again";
  }
}

/** @param {string} name @param {number} index */
function setUp(name, index) {
  const steps = lessons[name];
  const step = steps[index];
  const position = Position.from(step.moves) ?? new Position();
  board.show(position, { open: true });
  status.className = "";
  status.textContent = `${index + 1} of ${steps.length}. ${step.task}`;
  next.hidden = true;
  board.focus();

  onDrop = (column) => {
    if (!position.canPlay(column)) return;
    onDrop = null;
    const isRight = step.answers.includes(String(column + 1));
    const isDone = isRight && index === steps.length - 1;
    board.show(position.play(column), { marks: marksOn(step.marks) });
    status.className = isRight ? "good" : "bad";
    status.textContent = isRight ? `${step.right}${isDone ? " Lesson complete!" : ""}` : step.wrong;
    if (isDone) finished.write(name, true);
    labelButtons();

    next.textContent = isDone ? "Finish" : isRight ? "Next" : "Try again";
    next.onclick = () => (isDone ? dialog.close() : setUp(name, isRight ? index + 1 : index));
    next.hidden = false;
    next.focus();
  };
}

export function connectLessons() {
  board.onDrop((column) => onDrop?.(column));
  for (const button of document.querySelectorAll("button")) {
    const { lesson } = button.dataset;
    if (!lesson) continue;
    button.addEventListener("click", () => {
      find("#lesson-title").textContent = find(`#${lesson} h3`).textContent;
      dialog.showModal();
      setUp(lesson, 0);
    });
  }
  labelButtons();
}
