/** A lesson of the guide: for each step a set-up, a try, and then feedback or the other side's reply. */

import { sendWork } from "../account/contact.js";
import { me, nameOf } from "../account/profiles.js";
import { CLASSIC, colourName } from "../engine/colours.js";
import { Position } from "../engine/position.js";
import { data as lessons } from "../generated/lessons.js";
import { pageUrl } from "../platform/config.js";
import { find, makeIcon } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { delay, Task } from "../platform/task.js";
import { finishedLessons } from "../records/progress.js";
import { Practising } from "../screen/practice.js";

/** @import { GameScreen } from "../screen/game-screen.js" */
/** @import { Action, Mode, Scene } from "../screen/scene.js" */

const NAMES = Object.keys(lessons);
/** Long enough to see what a disc has done. */
const PAUSE_MS = 1200;
const WORDS = "h1, #status, #progress, #advice, #actions span";

/** @implements {Mode} */
export class LessonMode {
  #index = 0;
  /** The column tried in this step. @type {number | null} */
  #tried = null;
  #misses = 0;
  #pause = new Task();
  #screen;
  #name;
  #practising;

  /** @param {GameScreen} screen @param {string | null} name */
  constructor(screen, name) {
    this.#screen = screen;
    this.#name = NAMES.find((each) => each === name) ?? NAMES[0];
    this.#practising = new Practising("lesson", this.#name);
  }

  start() {
    const back = find("#home", HTMLAnchorElement);
    if (this.#practising.isSet) {
      back.href = pageUrl("");
      back.setAttribute("aria-label", t("Home"));
      back.replaceChildren(makeIcon("home"));
    } else back.hash = this.#name;
    find("#whose").dataset.name = nameOf(me());
    this.#show();
  }

  get #lesson() {
    return lessons[this.#name];
  }

  get #step() {
    return this.#lesson.steps[this.#index];
  }

  get #view() {
    const { asks, tries } = this.#step;
    const tried = tries.find(({ columns }) => columns.some((column) => column === this.#tried));
    return tried?.view ?? asks[Math.min(this.#misses, asks.length - 1)];
  }

  get #isRight() {
    return this.#view.tone === "good";
  }

  get #isWrong() {
    return this.#view.tone === "bad";
  }

  get #isDone() {
    return this.#isRight && this.#index === this.#lesson.steps.length - 1;
  }

  /** @param {number} column */
  async drop(column) {
    if (this.#isDone) return;
    this.#tried = column;
    if (this.#isWrong) this.#misses++;
    const noting = this.#notePractice(column);
    if (this.#isDone) {
      // Before there is a way to leave.
      await Promise.all([finishedLessons.write(this.#name, true), noting]);
      sendWork();
    }
    this.#show();
    const goesOnByItself = this.#isRight ? this.#step.hasReply : this.#lesson.wordless;
    if (goesOnByItself) {
      this.#pause.run(async (signal) => {
        await delay(PAUSE_MS, signal);
        this.#goOn();
      });
    } else document.getElementById(this.#isDone ? "onward" : "next")?.focus();
  }

  /** A right answer counts for the steps before it too, as practice may be set mid-lesson. @param {number} column */
  #notePractice(column) {
    const [index, moves] = [this.#index, `${this.#step.moves}${column + 1}`];
    if (!this.#isRight) return this.#practising.note(String(index), "miss", moves);
    const steps = this.#lesson.steps.slice(0, index + 1);
    return Promise.all(
      steps.map((step, at) => this.#practising.note(String(at), "right", step.moves)),
    );
  }

  tapWhileClosed() {
    if (this.#isWrong) this.#goOn();
  }

  /** To the next step, or after a miss to the same one. */
  #goOn() {
    this.#pause.cancel();
    if (this.#isRight) [this.#index, this.#misses] = [this.#index + 1, 0];
    this.#tried = null;
    this.#show();
    this.#screen.focusBoard();
  }

  #show() {
    find("#picture").dataset.goal = this.#step.goal;
    // The end of a practice has its words, for the teacher to see too.
    const isWordless = this.#lesson.wordless && !(this.#isDone && this.#practising.hasFinished);
    document.body.classList.toggle("wordless", isWordless);
    this.#screen.update();
    if (!this.#lesson.wordless) return;
    for (const words of document.querySelectorAll(WORDS))
      words.classList.toggle("unseen", isWordless);
  }

  /** @returns {Action} */
  get #nextAction() {
    if (this.#isDone) {
      const name = NAMES[NAMES.indexOf(this.#name) + 1];
      const label = name ? t("Next lesson") : t("Finish");
      const href = name ? pageUrl("lesson/", { name }) : pageUrl("learn/");
      return { id: "onward", label, icon: "forward", primary: true, href };
    }
    return {
      id: "next",
      label: this.#isWrong ? t("Try again") : t("Next"),
      icon: this.#isWrong ? "undo" : "forward",
      primary: this.#tried !== null,
      disabled: this.#tried === null,
      run: () => this.#goOn(),
    };
  }

  /** @returns {Scene} */
  get scene() {
    const [{ title, steps, wordless }, step] = [this.#lesson, this.#step];
    const start = Position.from(step.moves) ?? new Position();
    const position = this.#tried === null ? start : start.play(this.#tried);
    const { status, text, tone, marks } = this.#view;
    return this.#practising.shownIn({
      title: t(title),
      caption: t("Step {step} of {steps}", { step: this.#index + 1, steps: steps.length }),
      status: t(status, { name: colourName(CLASSIC[start.turn]) }),
      text: text && t(text),
      tone,
      position,
      marks,
      open: this.#tried === null,
      colours: CLASSIC,
      viewer: start.turn,
      actions: [this.#nextAction],
      ending: this.#isDone || (wordless && this.#isRight) ? { winner: start.turn } : undefined,
    });
  }
}
