/** What a person has reviewed, solved and learnt. */

import { Collection } from "./own.js";

/** @typedef {{right: number, choices: number, faults: string[], finished_at: number}} Reviewed */
/** By the person's side, the moves and any size. @type {Collection<Reviewed>} */
export const reviewedGames = new Collection("review");
/** By the lesson's name. @type {Collection<true>} */
export const finishedLessons = new Collection("lesson");
/** By the puzzle's moves, so that they outlive a new set. @type {Collection<{solved_at: number, idea?: string}>} */
export const solvedPuzzles = new Collection("puzzle");
/** @typedef {{clean: boolean, day: number, rating?: number, start?: number, by?: "miss" | "hint"}} Try */
/** By a puzzle's moves and a random part. @type {Collection<Try>} */
export const puzzleTries = new Collection("try");
/** By the day, such as "2027-03-01". @type {Collection<{misses: number, hints: number, late?: true}>} */
export const dailyPuzzles = new Collection("daily");
