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
  const person = names?.[1 - sideNamed(side)] || t("a friend");
  const values = { name: isLevel(level) ? t(LEVELS[level].name) : (level ?? person) };
  if (resigned && resigned === side && (game.by ?? "resignation") === "resignation")
    return t("Gave up against {name}", values);
  if (outcome === "win") return t("Beat {name}", values);
  return outcome === "draw" ? t("Drew with {name}", values) : t("Lost to {name}", values);
}
