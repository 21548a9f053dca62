/** Ask the kernel for a puzzle's cards (kernel/coach/puzzle_cards.py). Nothing is chosen here. */

import { data } from "../generated/puzzles.js";
import { cardFrom, hintOf, reportOn } from "./coach.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Goal } from "../generated/puzzles.js" */
/** @import { Who } from "../screen/scene.js" */
/** @import { Hint } from "./coach.js" */
/** @import { Puzzle } from "../records/tries.js" */

const { goals, themes, sources } = data.names;

/** @param {Position} position @param {AbortSignal} signal @returns {Promise<Puzzle | null>} */
export async function puzzleAt(position, signal) {
  if (position.isOver) return null;
  const [goal, length, theme] = (await reportOn("puzzle_at", position, [], signal)).map(Number);
  if (!goal) return null;
  const { moves } = position;
  return { moves, goal: /** @type {Goal} */ (goals[goal]), length, idea: themes[theme] };
}

export class PuzzleCards {
  #puzzle;
  #source;

  /** @param {Puzzle} puzzle @param {string} set @param {Who} who */
  constructor(puzzle, set, who) {
    this.#puzzle = puzzle;
    this.#source = set === "mistakes" ? set : set === puzzle.idea ? "idea" : "mixed";
    this.who = who;
  }

  /** The kernel's words for the puzzle, once it has got this far. @param {Position} position */
  #words({ discs }) {
    const { moves, goal, length, idea = "" } = this.#puzzle;
    const left = length - (discs.length - moves.length) / 2;
    return [goals.indexOf(goal), left, themes.indexOf(idea), sources.indexOf(this.#source)];
  }

  /** @param {string} name @param {Position} position @param {...import("./coach.js").Word} rest */
  #card(name, position, ...rest) {
    return cardFrom(name, [this.#words(position), ...rest], this.who, data.phrases);
  }

  /** @param {Position} position */
  question(position) {
    return this.#card("puzzle_card", position, position.key);
  }

  /** @param {Position} position @param {number} column @param {AbortSignal} signal */
  async answer(position, column, signal) {
    const [goal, left] = this.#words(position);
    const tried = await reportOn("judge_try", position, [column, goal, left], signal);
    return this.#card("puzzle_try_card", position, tried);
  }

  /** @param {Position} position @param {AbortSignal} signal @returns {Promise<Hint>} */
  async hint(position, signal) {
    const [, , theme] = this.#words(position);
    const found = await reportOn("puzzle_hint", position, [theme], signal);
    return hintOf((isAnswer) => this.#card("puzzle_hint_card", position, found, isAnswer));
  }
}
