/** The record of a game, in any mode, and what follows from it. docs/develop/formats.md has its shape. */

import { isLevel, LEVELS } from "../engine/ladder.js";
import { SIDE_NAMES } from "../engine/position.js";
import { CLASSIC_SIZE, sizeField, sizeOf } from "../engine/sizes.js";
import { pageUrl } from "../platform/config.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Refusal } from "../platform/refusals.js" */
/** @typedef {"first" | "second"} SideName */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/** @typedef {{is: "level", level: string, revision?: number, seed?: number}} LevelSeat */
/** @typedef {{is: "me"} | LevelSeat | {is: "person", id?: string} | {is: "guest", number: number}} RecordSeat */
/**
 * @typedef {object} Help What "Make it fair" gives one side.
 * @property {SideName} side
 * @property {number} step
 * @property {number[]} hinted How many discs were on the board at each hint.
 */
/**
 * @typedef {object} GameRecord
 * @property {"computer" | "local" | "online"} mode
 * @property {string} moves
 * @property {RecordSeat[]} seats The first player's, and the second's.
 * @property {{winner: SideName | null, by: string} | null} result
 * @property {number} played_at By the device's clock, so it is shown and never compared.
 * @property {string} [size]
 * @property {import("../generated/boards.js").Opening} [opening]
 * @property {string} [start] The moves that were nobody's own. Against a level they make it practice.
 * @property {boolean} [helped] By Undo, a hint or Rings.
 * @property {Help} [fair]
 * @property {string} [colours] The first player's and the second's, as "green-orange".
 * @property {string} [room]
 * @property {string} [match] Shared by the games of one score, where there is a guest.
 */
/**
 * @typedef {object} Keeping
 * @property {string} id
 * @property {number} at Its version.
 * @property {number} [order]
 * @property {boolean} [unsent]
 * @property {Refusal} [uncounted] Why the server does not count it.
 * @property {string[]} [names] Typed for two guests in an old format, by side. They never leave the device.
 */
/** @typedef {GameRecord & Keeping} Game */

/** For a win, a win moving second, and a win with no help. */
export const STARS = ["win", "second", "unaided"];
/** So that a game which one device has ended outranks any moves that another made in it meanwhile. */
export const STEP_AT_AN_END = 1000;
/** The result of a game that was cleared away, which is shown and counted nowhere. */
export const ABORTED = { winner: null, by: "aborted" };

/** @param {import("./store.js").Row} row @returns {Game} */
export const gameIn = ({ key, at, order, data, unsent, uncounted, local }) => ({
  ...data,
  id: key.slice("game:".length),
  at,
  order,
  unsent,
  uncounted,
  names: local?.names,
});

/** Null until the game is over. @param {Position} position @returns {GameRecord["result"]} */
export function resultOf({ isOver, winner }) {
  if (!isOver) return null;
  return winner === null ? { winner, by: "full" } : { winner: SIDE_NAMES[winner], by: "four" };
}

/** @param {GameRecord} game */
export const isFinished = ({ result }) => Boolean(result) && result?.by !== ABORTED.by;

/** The owner's. Two guests have none. @param {GameRecord} game @returns {SideName | undefined} */
export const sideIn = ({ seats }) => SIDE_NAMES[seats.findIndex(({ is }) => is === "me")];

/**
 * Whom the owner played, if not a level: a person's id or "guest". Or else "guests", who played each other.
 * @param {GameRecord} game
 */
export function rivalIn({ seats }) {
  const [rival, second] = seats.filter(({ is }) => is !== "me");
  if (rival.is === "guest") return second ? "guests" : "guest";
  return rival.is === "person" ? rival.id : undefined;
}

/** Whether the owner had any. @param {GameRecord} game */
export const hadHelp = (game) =>
  Boolean(game.helped || (game.fair && game.fair.side === sideIn(game)));

/** @param {GameRecord} game */
export const levelIn = ({ seats }) => seats.find((seat) => seat.is === "level");

/** For the owner, once it is finished. @param {GameRecord} game @returns {Outcome | undefined} */
export function outcomeOf(game) {
  if (!isFinished(game) || !sideIn(game)) return undefined;
  if (!game.result?.winner) return "draw";
  return game.result.winner === sideIn(game) ? "win" : "loss";
}

/** @param {{size?: string}} game */
export const isClassic = (game) => sizeOf(game) === CLASSIC_SIZE;

/** To spread into a record or a link. Empty for the usual game. @param {Pick<GameRecord, "size" | "opening">} game */
export const variantOf = ({ opening = "free", ...game }) => ({
  ...sizeField(sizeOf(game)),
  ...(opening !== "free" && { opening }),
});

/** The opponent's level, if the game counts towards points, stars and the next opponent. @param {Game} game */
export function countsAgainst(game) {
  const level = levelIn(game)?.level;
  const counts = isFinished(game) && isClassic(game) && game.start === undefined && !game.uncounted;
  return counts && isLevel(level) ? level : null;
}

/** Without its seed, nobody can check a win. @param {Game} game */
export function pointsFor(game) {
  const level = countsAgainst(game);
  const isProved = outcomeOf(game) === "win" && levelIn(game)?.seed !== undefined;
  return level && isProved ? LEVELS[level].points : 0;
}

/** As "owl:win". @param {Game} game */
export function starsFor(game) {
  const level = countsAgainst(game);
  if (!level || outcomeOf(game) !== "win") return [];
  const earned = [true, sideIn(game) === "second", !game.helped];
  return STARS.filter((_, index) => earned[index]).map((kind) => `${level}:${kind}`);
}

/** Whether a person has dropped a disc since the start. @param {GameRecord} game */
export function hasMoved({ moves, seats, start = "" }) {
  return moves.length > start.length + (seats[start.length % 2].is === "level" ? 1 : 0);
}

/** @param {string | undefined} rival As `rivalIn` gives it. @param {Pick<GameRecord, "size" | "opening">} [board] */
export function twoPlayersUrl(rival, board = {}) {
  const who = rival === "guests" ? { opponent: rival } : { opponent: "human", with: rival ?? "" };
  return pageUrl("play/", { ...who, ...variantOf(board) });
}

/** Where an unfinished game is played on. @param {GameRecord} game */
export function playUrl(game) {
  if (game.room) return pageUrl("online/", { room: game.room });
  const opponent = levelIn(game)?.level;
  if (!opponent) return twoPlayersUrl(rivalIn(game), game);
  const practice = game.start !== undefined && { from: game.start };
  return pageUrl("play/", { opponent, side: sideIn(game), ...variantOf(game), ...practice });
}

/** It holds no name: the review finds those by the game's id. @param {Omit<GameRecord, "played_at" | "mode"> & {id?: string}} game */
export function reviewUrl({ id, moves, size, colours, seats, result, room, start }) {
  const sideOf = (/** @type {string} */ kind) =>
    SIDE_NAMES[seats.findIndex(({ is }) => is === kind)];
  const lostEarly = result?.winner && result.by !== "four";
  const query = {
    pos: moves,
    ...variantOf({ size }),
    from: start,
    colours,
    side: sideOf("me"),
    opponent: seats.find((seat) => seat.is === "level")?.level,
    computer: !sideOf("me") && sideOf("level"),
    resigned: lostEarly && SIDE_NAMES.find((side) => side !== result.winner),
    by: lostEarly && room && result.by,
    room,
    game: id,
  };
  return pageUrl("review/", Object.fromEntries(Object.entries(query).filter(([, value]) => value)));
}

/** The review of somebody else's game against a level. @param {{moves: string, level: string, side: string}} game */
export function othersReviewUrl({ moves, level, side }) {
  /** @type {RecordSeat[]} */
  const seats = [{ is: "person" }, { is: "level", level }];
  return reviewUrl({ moves, seats: side === "first" ? seats : seats.reverse(), result: null });
}
