/** The two mistakes that the kernel sees with no search. */

import { kernel } from "./position.js";

/** As the kernel numbers them. */
const IDEAS = ["", "four", "block"];

/** The idea that a move on 7x6 misses, or "". @param {bigint} key @param {number} column */
export const slipIn = (key, column) => IDEAS[kernel.number("slip_in", key, column)];
