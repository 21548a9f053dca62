/** A player's strength. kernel/levels/strength.py works it out, so the kernel must be loaded. */

import { LEVELS } from "./ladder.js";
import { OUTCOMES } from "./next-opponent.js";
import { kernel } from "./position.js";

/**
 * The strength after each game, from the first game after which it can be told.
 * @param {{level: string, outcome: keyof typeof OUTCOMES, helped: boolean}[]} games Oldest first.
 */
export function strengthsAfter(games) {
  let estimate = 0;
  return games.flatMap(({ level, outcome, helped }) => {
    const game = [LEVELS[level].rating, OUTCOMES[outcome], Number(helped)];
    estimate = kernel.number("estimate_after", estimate, ...game);
    return kernel.number("strength_in", estimate) || [];
  });
}
