/** The Hint button: first what to look for, then the column and the reason. */

import { isInRatedGame, noHelp, watchRatedGames } from "../account/rated-games.js";
import { sentences, t } from "../platform/messages.js";
import { Task } from "../platform/task.js";
import { offerRetry } from "../screen/thinking.js";

/** @import { Action, Scene } from "../screen/scene.js" */
/** @import { Hint } from "./coach.js" */
/** @typedef {Pick<Scene, "position" | "open"> & import("../screen/scene.js").Who & {isPointed?: boolean}} Subject For a child who cannot read, a hint `isPointed`: one press rings the hole. */

/** The coach and the solver load only when asked for, so that they cost a first game nothing. */
const loadCoach = () =>
  import("./coach.js").catch(() => Promise.reject(new Error("No coach", { cause: "module" })));

/** @param {Subject} subject @param {AbortSignal} signal @returns {Promise<Hint>} */
const coachsHint = async (subject, signal) =>
  (await loadCoach()).hintFor(subject.position, subject, signal, subject.isPointed);

export class Hints {
  #task = new Task();
  #subject = "";
  /** @type {Hint | null} */
  #hint = null;
  #presses = 0;
  #onChange;
  #onHint;
  #find;

  /** @param {() => void} onChange @param {() => void} [onHint] Called for each position hinted at. */
  constructor(onChange, onHint, find = coachsHint) {
    this.#find = find;
    this.#onHint = onHint;
    this.#onChange = onChange;
    watchRatedGames(onChange);
  }

  /** @param {Subject} subject */
  #press(subject) {
    this.#presses++;
    if (this.#presses === 1) {
      this.#task.run(
        async (signal) => {
          this.#hint = await this.#find(subject, signal);
          this.#onHint?.();
          this.#onChange();
        },
        (error, signal) => {
          this.#presses = 0;
          this.#onChange();
          offerRetry(() => this.#press(subject))(error, signal);
        },
      );
    }
    this.#onChange();
  }

  /**
   * The button, and what the hint adds to a scene. It holds until the position changes.
   * @param {Subject} subject
   * @returns {{action: Action, shown: Pick<Scene, "text" | "marks">}}
   */
  about(subject) {
    const isBarred = isInRatedGame(subject.position);
    const key = `${subject.position.moves} ${subject.colours} ${subject.isPointed} ${isBarred}`;
    if (key !== this.#subject) {
      this.#task.cancel();
      [this.#subject, this.#hint, this.#presses] = [key, null, 0];
    }
    const run = () => this.#press(subject);
    const action = { id: "hint", label: t("Hint"), icon: "hint", disabled: !subject.open, run };
    if (isBarred) return { action: { ...action, disabled: true }, shown: { text: noHelp().text } };
    if (!this.#hint) return { action, shown: this.#presses ? { text: t("Looking…") } : {} };
    const [clue, answer] = this.#hint;
    if (this.#presses > 1 || subject.isPointed) return { action, shown: answer };
    const text = sentences(clue.text, t("Tap Hint again to see the hole."));
    return { action, shown: { ...clue, text } };
  }
}
