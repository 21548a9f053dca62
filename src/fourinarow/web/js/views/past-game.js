/** A finished game against a level, in a list. */

import { CLASSIC, colourName } from "../engine/colours.js";
import { isLevel, LEVELS } from "../engine/ladder.js";
import { sideNamed } from "../engine/position.js";
import { pageUrl } from "../platform/config.js";
import { t } from "../platform/messages.js";

/** @param {{level: string}} game */
export const levelTitle = ({ level }) => (isLevel(level) ? t(LEVELS[level].title) : level);

/** @param {{side: string}} game */
export const colourPlayed = ({ side }) => colourName(CLASSIC[sideNamed(side)]);

/** @param {{level: string, side: string, moves: string}} game */
export const reviewUrlOf = ({ moves, side, level }) =>
  pageUrl("review/", { pos: moves, side, opponent: level });
