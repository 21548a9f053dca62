/** What the player has learnt and solved. */

import { RecordStore } from "../platform/storage.js";

/** By the lesson's name. @type {RecordStore<true>} */
export const finishedLessons = new RecordStore("lesson", (done) => done === true);

/** By the puzzle's moves, so that they outlive a new set. @type {RecordStore<{solved_at: number}>} */
export const solvedPuzzles = new RecordStore("puzzle", (record) =>
  Number.isFinite(record.solved_at),
);
