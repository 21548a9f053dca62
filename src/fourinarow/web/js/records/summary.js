/** How whoever is playing stands: their points, stars and tallies, and whom they should play next. */

import { opponentFor } from "../engine/next-opponent.js";
import { loadKernel } from "../engine/position.js";
import { ignoreStorageError, reading, writing } from "../platform/database.js";
import { STARS } from "./game.js";
import { Held, owner } from "./held.js";
import { storedSummary, summaryOf } from "./store.js";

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
  get value() {
    return held.value;
  },
};

/** @param {string} level */
export const starsAgainst = (level) =>
  STARS.filter((kind) => summary.value.stars.includes(`${level}:${kind}`));

export const rightOpponent = () => opponentFor(summary.value.standing);
