/** How whoever is playing stands: their points, stars and tallies, and whom they should play next. */

import { opponentFor, ratingFor } from "../engine/next-opponent.js";
import { loadKernel } from "../engine/position.js";
import { ignoreStorageError, reading, writing } from "../platform/database.js";
import { isFinished, STARS } from "./game.js";
import { Held, owner } from "./held.js";
import { refusedRows } from "./own.js";
import { kindOf, storedSummary, summaryOf } from "./store.js";
import { addTo } from "./tally.js";

const held = new Held(summaryOf);

export const summary = {
  /** This loads the kernel too. */
  async load() {
    const [stored] = await Promise.all([reading((tx) => storedSummary(tx, owner)), loadKernel()]);
    if (!stored)
      await writing(async (tx) => tx.summaries.put(await summaryOf(tx, owner))).catch(
        ignoreStorageError,
      );
    await held.load();
  },
  /** With any game that the browser would not store. */
  get value() {
    const extra = refusedRows().filter(
      ({ key, data }) => kindOf(key) === "game" && isFinished(data),
    );
    const whole = extra.length ? structuredClone(held.value) : held.value;
    for (const row of extra) addTo(whole, row);
    return whole;
  },
};

/** @param {string} level */
export const starsAgainst = (level) =>
  STARS.filter((kind) => summary.value.stars.includes(`${level}:${kind}`));

export const rightOpponent = () => opponentFor(summary.value.standing);

export const ladderRating = () => ratingFor(summary.value.standing);
