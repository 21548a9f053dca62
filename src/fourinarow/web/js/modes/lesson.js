/** A lesson from the Learn page: for each step a set-up, a try, and feedback. */

import { CLASSIC } from "../engine/colours.js";
import { Position } from "../engine/position.js";
import { data as lessons } from "../generated/lessons.js";
import { pageUrl } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { sendWaiting } from "../profile/outbox.js";
import { finishedLessons } from "../profile/progress.js";
import { marksOn } from "../screen/diagram.js";

/** @import { GameScreen } from "../screen/game-screen.js" */
/** @import { Action, Mode, Scene } from "../screen/scene.js" */

const NAMES = Object.keys(lessons);

/** @implements {Mode} */
export class LessonMode {
  #index = 0;
  /** The column tried in this step. @type {number | null} */
  #tried = null;
  #screen;
  #name;

  /** @param {GameScreen} screen @param {string | null} name */
  constructor(screen, name) {
    this.#screen = screen;
    this.#name = NAMES.find((each) => each === name) ?? NAMES[0];
  }

  start() {}

  get #lesson() {
    return lessons[this.#name];
  }

  get #isRight() {
    const { answers } = this.#lesson.steps[this.#index];
    return this.#tried !== null && answers.includes(String(this.#tried + 1));
  }

  get #isDone() {
    return this.#isRight && this.#index === this.#lesson.steps.length - 1;
  }

  /** @param {number} column */
  drop(column) {
    this.#tried = column;
    if (this.#isDone) {
      finishedLessons.write(this.#name, true);
      sendWaiting();
    }
    this.#screen.update();
    document.getElementById(this.#isDone ? "onward" : "next")?.focus();
  }

  /** @param {number} index */
  #setUp(index) {
    [this.#index, this.#tried] = [index, null];
    this.#screen.update();
    this.#screen.focusBoard();
  }

  /** @returns {Action} */
  get #nextAction() {
    const primary = this.#tried !== null;
    if (this.#isDone) {
      const name = NAMES[NAMES.indexOf(this.#name) + 1];
      const label = name ? t("Next lesson") : t("Finish");
      const href = name ? pageUrl("lesson/", { name }) : pageUrl("learn/");
      return { id: "onward", label, icon: "forward", primary, href };
    }
    const isWrong = primary && !this.#isRight;
    return {
      id: "next",
      label: isWrong ? t("Try again") : t("Next"),
      icon: isWrong ? "undo" : "forward",
      primary,
      disabled: !primary,
      run: () => this.#setUp(this.#index + (isWrong ? 0 : 1)),
    };
  }

  /** @returns {Scene} */
  get scene() {
    const { title, steps } = this.#lesson;
    const step = steps[this.#index];
    const start = Position.from(step.moves) ?? new Position();
    const all = {
      id: "lessons",
      label: t("All lessons"),
      icon: "list",
      href: `${pageUrl("learn/")}#${this.#name}`,
    };
    const frame = {
      title: t(title),
      caption: t("Step {step} of {steps}", { step: this.#index + 1, steps: steps.length }),
      colours: CLASSIC,
      viewer: start.turn,
      actions: [all, this.#nextAction],
    };
    if (this.#tried === null) {
      return { ...frame, position: start, open: true, status: t("Your turn"), text: t(step.task) };
    }
    const praise = this.#isDone ? t("Lesson complete!") : t("Right!");
    return {
      ...frame,
      position: start.play(this.#tried),
      marks: marksOn(step.marks),
      status: this.#isRight ? praise : t("Not that one."),
      text: t(this.#isRight ? step.right : step.wrong),
      tone: this.#isRight ? "good" : "bad",
      ending: this.#isDone ? { winner: start.turn } : undefined,
    };
  }
}
