/** "Try again": find a better move than the one played, then play on from there, unranked. */

import { colourName } from "../../engine/colours.js";
import { characterOf, LEVELS } from "../../engine/ladder.js";
import { chooseMove, newSeed } from "../../engine/opponent.js";
import { sentences, t } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { endingOf } from "../../screen/scene.js";
import { afterPause, offerRetry } from "../../screen/thinking.js";
import { drawStatus } from "../actions.js";
import { judgeMove } from "../coach.js";

/** @import { Colour } from "../../engine/colours.js" */
/** @import { Position } from "../../engine/position.js" */
/** @import { Scene } from "../../screen/scene.js" */
/** @typedef {Pick<Scene, "position" | "status" | "text" | "open" | "ending">} View */

export class Retry {
  /** @type {View} */
  view;
  #seed = newSeed();
  #task = new Task();
  #setUp;

  /**
   * @param {object} setUp
   * @param {Position} setUp.start
   * @param {boolean} setUp.needsBest Whether keeping the outcome is not enough to do better.
   * @param {Colour[]} setUp.colours
   * @param {string} setUp.level Who plays the other side.
   * @param {() => void} setUp.onChange
   */
  constructor(setUp) {
    this.#setUp = setUp;
    const name = colourName(setUp.colours[setUp.start.turn]);
    const status = t("Find a better move for {name}.", { name });
    this.view = { position: setUp.start, status, open: true };
  }

  end() {
    this.#task.cancel();
  }

  /** @param {number} column */
  drop(column) {
    const before = this.view;
    const isFirstMove = before.position === this.#setUp.start;
    this.#show({ position: before.position.play(column), status: t("Thinking…") });
    this.#task.run(
      (signal) => (isFirstMove ? this.#judge(column, signal) : this.#reply("", signal)),
      (error, signal) => {
        this.#show(before);
        offerRetry(() => this.drop(column))(error, signal);
      },
    );
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.#setUp.onChange();
  }

  /** @param {number} column @param {AbortSignal} signal */
  async #judge(column, signal) {
    const { start, colours, needsBest } = this.#setUp;
    const { verdict, text } = await afterPause(judgeMove(start, column, colours, signal), signal);
    if (verdict === "best" || (verdict === "good" && !needsBest)) {
      return this.#reply(sentences(t("That’s better!"), text), signal);
    }
    const why = t("Column {column} is not it. There is a better one.", { column: column + 1 });
    this.#show({ position: start, status: t("Try another column."), text: why, open: true });
  }

  /** @param {string} text @param {AbortSignal} signal */
  async #reply(text, signal) {
    const { start, level } = this.#setUp;
    const name = t(characterOf(level).name);
    let { position } = this.view;
    if (!position.isOver) {
      this.#show({ position, status: t("{name} is thinking…", { name }), text });
      const strategy = LEVELS[level].strategies.at(-1) ?? 0;
      position = position.play(
        await afterPause(chooseMove(position, strategy, this.#seed, signal), signal),
      );
    }
    const decided = position.winner === start.turn ? t("You win!") : t("{name} wins.", { name });
    const result = position.winner === null ? drawStatus() : decided;
    const status = position.isOver ? result : t("Your turn. Play on, just for fun.");
    this.#show({ position, status, text, open: !position.isOver, ending: endingOf(position) });
  }
}
