/** "Try again": mend the move that was played, then play on from there, unranked. */

import { isNearRatedGame, waitWhile } from "../../account/rated-games.js";
import { LEVELS } from "../../engine/ladder.js";
import { chooseMove, newSeed } from "../../engine/opponent.js";
import { otherSide } from "../../engine/position.js";
import { t } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { endingOf, nameOf } from "../../screen/scene.js";
import { afterPause, offerRetry } from "../../screen/thinking.js";
import { drawStatus } from "../actions.js";
import { isMendedBy, judgeMove, landing } from "../coach.js";
import { FAULTS, faultIn, isAtFault } from "./faults.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Action, Scene, Who } from "../../screen/scene.js" */
/** @import { Report } from "../coach.js" */
/** @typedef {Pick<Scene, "position" | "status" | "text" | "open" | "ending" | "marks" | "tone">} View */

export class Retry {
  /** @type {View} */
  view;
  /** Whoever tries again is "you", whichever side they took in the game. @type {Who} */
  who;
  #seed = newSeed();
  #task = new Task();
  #hints = 0;
  #setUp;
  #fault;

  /**
   * @param {object} setUp
   * @param {Position} setUp.start
   * @param {Report} setUp.played
   * @param {Who} setUp.who
   * @param {string} setUp.level Who plays the other side.
   * @param {() => void} setUp.onChange
   */
  constructor(setUp) {
    const { start, who, played } = setUp;
    this.#setUp = setUp;
    this.#fault = FAULTS[faultIn(played) ?? ""];
    this.who = { ...who, viewer: start.turn };
    this.view = this.#firstView;
  }

  /** @returns {View} */
  get #firstView() {
    const text = this.#fault?.task ?? t("Look for a move that leaves you better off.");
    return { position: this.#setUp.start, status: t("Find a better move"), text, open: true };
  }

  /** @returns {Action[]} */
  get actions() {
    const { start } = this.#setUp;
    const isWrong = this.view.tone === "bad";
    if (this.view.position !== start && !isWrong) return [];
    const again = {
      id: "try-again",
      label: t("Try again"),
      icon: "undo",
      primary: true,
      run: () => this.reset(),
    };
    return [
      ...(isWrong ? [again] : []),
      { id: "hint", label: t("Hint"), icon: "hint", run: () => this.#hint() },
    ];
  }

  end() {
    this.#task.cancel();
  }

  /** Take back a wrong try. */
  reset() {
    if (this.view.tone === "bad") this.#show(this.#firstView);
  }

  /** First the holes that matter, then a move. */
  #hint() {
    const { start, played, who } = this.#setUp;
    const holes = played.marks.filter(({ kind }) => ["key", "part", "next", "step"].includes(kind));
    if (this.#hints++ === 0 && holes.length) {
      return this.#show({ ...this.#firstView, status: t("Look at the rings"), marks: holes });
    }
    const marks = [
      { ...landing(start, played.better), kind: "advised", colour: who.colours[start.turn] },
    ];
    this.#show({
      ...this.#firstView,
      text: t("Play column {column}.", { column: played.better + 1 }),
      marks,
    });
  }

  /** @param {number} column */
  drop(column) {
    const before = this.view;
    const isFirstMove = before.position === this.#setUp.start;
    this.#show({ position: before.position.play(column), status: t("Checking…") });
    this.#task.run(
      async (signal) => {
        await waitWhile(() => isNearRatedGame(this.view.position), signal);
        await (isFirstMove ? this.#judge(column, signal) : this.#reply({}, signal));
      },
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
    const { start, played } = this.#setUp;
    const tried = await afterPause(judgeMove(start, column, this.who, signal), signal);
    if (isMendedBy(played, tried)) {
      const text = this.#fault?.mended ?? t("That keeps you in the game.");
      return this.#reply({ status: t("That’s better!"), text, tone: "good" }, signal);
    }
    this.#hints++; // What is wrong with it says as much as a first hint would.
    const text = isAtFault(tried) ? tried.text : t("That does not help. There is a better column.");
    this.#show({
      position: start.play(column),
      status: t("Not that one"),
      text,
      marks: tried.marks,
      tone: "bad",
    });
  }

  /** @param {Partial<View>} praise @param {AbortSignal} signal */
  async #reply(praise, signal) {
    const { start, level } = this.#setUp;
    const name = nameOf(this.who, otherSide(start.turn));
    let { position } = this.view;
    if (!position.isOver) {
      this.#show({ position, status: t("{name} is thinking…", { name }), ...praise });
      const strategy = LEVELS[level].strategies.at(-1) ?? 0;
      position = position.play(
        await afterPause(chooseMove(position, strategy, this.#seed, signal), signal),
      );
    }
    const decided = position.winner === start.turn ? t("You win!") : t("{name} wins.", { name });
    const result = position.winner === null ? drawStatus() : decided;
    const playOn = praise.status ? t("That’s better! Play on.") : t("Your turn");
    const status = position.isOver ? result : playOn;
    this.#show({ ...praise, position, status, open: !position.isOver, ending: endingOf(position) });
  }
}
