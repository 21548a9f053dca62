/** Games against the computer that are under way, one record each. */

import { isLevel, LEVELS } from "../engine/ladder.js";
import { newSeed } from "../engine/opponent.js";
import { Position, sideNamed } from "../engine/position.js";
import { pageUrl } from "../platform/config.js";
import { ownRecords } from "./profiles.js";
import { gameId } from "./results.js";
import { isSideName } from "./settings.js";

/** @typedef {"first" | "second"} SideName */
/**
 * @typedef {object} SavedGame
 * @property {string} level
 * @property {number} revision Fixed when the game begins, whatever release finishes it.
 * @property {number} seed
 * @property {SideName} side The person's.
 * @property {string} moves
 * @property {number} saved_at
 * @property {boolean} [helped] By undo, a hint or the rings.
 * @property {string} [start] The moves that it began from, which make it practice: it earns nothing.
 */

/** @type {import("../platform/storage.js").RecordStore<SavedGame>} */
export const savedGames = ownRecords(
  "game",
  (game) =>
    isLevel(game.level) &&
    Number.isInteger(game.revision) &&
    game.revision - 1 in LEVELS[game.level].strategies &&
    game.seed === game.seed >>> 0 &&
    isSideName(game.side) &&
    Number.isFinite(game.saved_at) &&
    Position.from(game.moves) !== null &&
    typeof (game.start ?? "") === "string" &&
    game.moves.startsWith(game.start ?? ""),
);

/** @param {string} level @param {SideName} side @param {string} [start] @returns {SavedGame} */
export function freshGame(level, side, start) {
  const revision = LEVELS[level].strategies.length;
  return {
    level,
    revision,
    seed: newSeed(),
    side,
    start,
    moves: start ?? "",
    saved_at: Date.now(),
  };
}

/** @param {SavedGame} game */
export const addressOf = ({ level, side, start }) =>
  pageUrl("play/", { opponent: level, side, ...(start !== undefined && { from: start }) });

/** Whether the person has dropped a disc since the start. @param {SavedGame} game */
export const hasMoved = ({ moves, side, start = "" }) =>
  moves.length > start.length + ((start.length + sideNamed(side)) % 2);

/** Those in which the person has moved. */
export const unfinishedGames = () =>
  savedGames.all().filter((game) => hasMoved(game) && !Position.from(game.moves)?.isOver);

/**
 * The game that this tab was showing, or else the latest unfinished one.
 * @param {string} level
 * @param {string | null} side Null for either.
 * @param {unknown} shownId
 * @param {string} [start]
 * @returns {SavedGame | undefined}
 */
export function gameToResume(level, side, shownId, start) {
  const games = savedGames
    .all()
    .filter((game) => game.level === level && game.side === (side ?? game.side));
  const shown = games.find((game) => gameId(game) === shownId && game.start === start);
  if (shown) return shown;

  const unfinished = [];
  for (const game of games) {
    if (!game.moves || Position.from(game.moves)?.isOver) savedGames.remove(gameId(game));
    else if (game.start === start) unfinished.push(game);
  }
  return unfinished.sort((a, b) => b.saved_at - a.saved_at)[0];
}
