/** "Try again": find a better move than the one played, then play on from there, unranked. */

import { config } from "../../platform/config.js";
import { chooseMove, newSeed, pause } from "../../engine/opponent.js";
import { colourName, judgeMove } from "../coach.js";
import { offerRetry } from "../address.js";

/** @import { Colour, Mark } from "../../screen/board.js" */
/** @import { Position } from "../../engine/position.js" */
/** @typedef {{position: Position, title: string, text?: string, open?: boolean, marks?: Mark[]}} View */

export class Retry {
  #seed = newSeed();
  #isOpen = true;
  #hasFoundIt = false;
  #isOver = false;
  #position;
  #setUp;

  /**
   * @param {object} setUp
   * @param {Position} setUp.start
   * @param {boolean} setUp.needsBest Whether keeping the outcome is not enough to do better.
   * @param {Colour[]} setUp.colours
   * @param {string} setUp.level Who plays the other side.
   * @param {(view: View) => void} setUp.show
   */
  constructor(setUp) {
    this.#setUp = setUp;
    this.#position = setUp.start;
  }

  begin() {
    const { start, colours } = this.#setUp;
    const mover = colourName(colours[start.turn]);
    this.#show({ position: start, title: `Find a better move for ${mover}.`, open: true });
  }

  /** Ignore whatever is still being worked out. */
  end() {
    this.#isOver = true;
  }

  /** @param {number} column */
  drop(column) {
    if (!this.#isOpen || !this.#position.canPlay(column)) return;
    const after = this.#position.play(column);
    const [before, hadFoundIt] = [this.#position, this.#hasFoundIt];
    this.#show({ position: after, title: "Thinking…" });
    const work = this.#hasFoundIt ? this.#reply(after, "") : this.#judge(column);
    work.catch(
      offerRetry(() => {
        this.#hasFoundIt = hadFoundIt;
        this.#show({ position: before, title: "Your turn", open: true });
      }),
    );
  }

  /** @param {View} view */
  #show(view) {
    this.#position = view.position;
    this.#isOpen = Boolean(view.open);
    if (!this.#isOver) this.#setUp.show(view);
  }

  /** @param {number} column */
  async #judge(column) {
    const { start, colours, needsBest } = this.#setUp;
    const { verdict, text } = await judgeMove(start, column, colours);
    this.#hasFoundIt = verdict === "best" || (verdict === "good" && !needsBest);
    if (this.#hasFoundIt) return this.#reply(this.#position, `That’s better! ${text}`);
    await pause();
    const why = `Column ${column + 1} is not it. There is a better one.`;
    this.#show({ position: start, title: "Try another column.", text: why, open: true });
  }

  /** @param {Position} position @param {string} text */
  async #reply(position, text) {
    const { start, level } = this.#setUp;
    if (!position.isOver) {
      this.#show({ position, title: "Thinking…", text });
      const player = config.levels[level].players.at(-1) ?? 0;
      const [column] = await Promise.all([chooseMove(position, player, this.#seed), pause()]);
      position = position.play(column);
      text = `${text} The computer played column ${column + 1}.`;
    }
    const decided = position.winner === start.turn ? "You win!" : "The computer wins.";
    const ending = position.winner === null ? "It’s a draw." : decided;
    const title = position.isOver ? ending : "Your turn. Play on, just for fun.";
    this.#show({ position, title, text, open: !position.isOver });
  }
}
