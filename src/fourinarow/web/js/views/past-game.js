/** The words for a finished game, in a list. */

import { CLASSIC, colourName, coloursNamed } from "../engine/colours.js";
import { isLevel, LEVELS } from "../engine/ladder.js";
import { Position, sideNamed } from "../engine/position.js";
import { t } from "../platform/messages.js";

/** @import { Played } from "../profile/played.js" */

/** @param {{level: string}} game */
export const levelTitle = ({ level }) => (isLevel(level) ? t(LEVELS[level].title) : level);

/** @param {{side: string}} game */
export const colourPlayed = ({ side }) => colourName(CLASSIC[sideNamed(side)]);

/** @param {Played} game */
function twoPlayersTitle({ moves, names = [], colours }) {
  const winner = Position.from(moves)?.winner ?? null;
  const [name, other] = (winner ? [1, 0] : [0, 1]).map(
    (side) => names[side] || colourName(coloursNamed(colours ?? "")[side]),
  );
  return winner === null
    ? t("{name} drew with {other}", { name, other })
    : t("{name} beat {other}", { name, other });
}

/** The kernel must be loaded. @param {Played} game */
export function titleOf(game) {
  const { mode, level, side, names, outcome, resigned } = game;
  if (mode === "local") return twoPlayersTitle(game);
  const name = isLevel(level) ? t(LEVELS[level].name) : (level ?? names?.[1 - sideNamed(side)]);
  if (resigned && resigned === side && (game.by ?? "resignation") === "resignation")
    return name ? t("Gave up against {name}", { name }) : t("Gave up against a friend");
  // Translators: Not an order but a past result, as in "Win against {name}".
  if (outcome === "win") return name ? t("Beat {name}", { name }) : t("Beat a friend");
  if (outcome === "draw") return name ? t("Drew with {name}", { name }) : t("Drew with a friend");
  return name ? t("Lost to {name}", { name }) : t("Lost to a friend");
}
