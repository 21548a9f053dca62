/** "Try again": look for a better move than the one played. Playing on from it is a practice game. */

import { isNearRatedGame, waitWhile } from "../../account/rated-games.js";
import { SIDE_NAMES } from "../../engine/position.js";
import { sizeField } from "../../engine/sizes.js";
import { data as review } from "../../generated/review.js";
import { pageUrl } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { endingOf } from "../../screen/scene.js";
import { afterPause, offerRetry } from "../../screen/thinking.js";
import { cardFrom, reportOn } from "../coach.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Action, Scene, Who } from "../../screen/scene.js" */
/** @import { Report } from "../coach.js" */
/** @typedef {Omit<Scene, "title" | "colours" | "actions">} View */

export class Retry {
  /** @type {View} */
  view;
  /** Whoever tries again is "you", whichever side they took in the game. @type {Who} */
  who;
  /** @type {"asking" | "checking" | "wrong" | "done"} */
  #state = "asking";
  #task = new Task();
  #hints = 0;
  #setUp;

  /**
   * @param {object} setUp
   * @param {Position} setUp.start
   * @param {Report} setUp.played
   * @param {boolean} setUp.isSolved Whether that has scores. A try is judged in the same way.
   * @param {Who} setUp.who
   * @param {string} setUp.level Who would play the other side.
   * @param {() => void} setUp.onChange
   */
  constructor(setUp) {
    this.#setUp = setUp;
    this.who = { ...setUp.who, viewer: setUp.start.turn };
    this.view = this.#question;
  }

  /** @returns {View} */
  get #question() {
    const { start, played } = this.#setUp;
    const { shown } = cardFrom("task_card", [played, this.#hints], this.who, review.phrases);
    return { ...shown, position: start, open: true };
  }

  /** @returns {Action[]} */
  get actions() {
    const [{ start, level }, { position }] = [this.#setUp, this.view];
    const query = {
      opponent: level,
      side: SIDE_NAMES[start.turn],
      from: position.moves,
      ...sizeField(start.size),
    };
    const href = pageUrl("play/", query);
    const playOn = { id: "play-on", label: t("Play on"), icon: "play", primary: true, href };
    const again = { id: "try-again", label: t("Try again"), icon: "undo", primary: true };
    const hint = { id: "hint", label: t("Hint"), icon: "hint", run: () => this.#hint() };
    return {
      asking: [hint],
      checking: [],
      wrong: [{ ...again, run: () => this.reset() }, hint],
      done: position.isOver ? [] : [playOn],
    }[this.#state];
  }

  end() {
    this.#task.cancel();
  }

  /** Take back a wrong try. */
  reset() {
    if (this.#state === "wrong") this.#show("asking", this.#question);
  }

  #hint() {
    this.#hints++;
    this.#show("asking", this.#question);
  }

  /** @param {number} column */
  drop(column) {
    const { start, played, isSolved } = this.#setUp;
    const position = start.play(column);
    this.#show("checking", { position, status: t("Checking…") });
    this.#task.run(
      async (signal) => {
        await waitWhile(() => isNearRatedGame(position), signal);
        const judged = reportOn("judge_move", start, [column, -1], signal, isSolved ? Infinity : 0);
        const tried = await afterPause(judged, signal);
        const { shown, isDone } = cardFrom("try_card", [played, tried], this.who, review.phrases);
        this.#show(isDone ? "done" : "wrong", { ...shown, position, ending: endingOf(position) });
      },
      (error, signal) => {
        this.#show("asking", this.#question);
        offerRetry(() => this.drop(column))(error, signal);
      },
    );
  }

  /** @param {"asking" | "checking" | "wrong" | "done"} state @param {View} view */
  #show(state, view) {
    [this.#state, this.view] = [state, view];
    this.#setUp.onChange();
  }
}
