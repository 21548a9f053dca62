/**
 * Games of formats 1 and 2 as game records. The server's migration gives the same keys and
 * versions to the same games (docs/develop/formats.md), so a device and its account agree.
 */

import { coloursFor } from "../../engine/colours.js";
import { LEVELS } from "../../engine/ladder.js";
import { replay } from "../checks.js";

/** @import { Loose } from "../merge.js" */
/** @typedef {{at: number, data: any}} Old A record of an old format. */

/** Ending a game, or reopening it, raises its version by this. */
const LEAP = 1000;

/** @param {number | string} moment */
export const timeOf = (moment) => new Date(moment ?? Number.NaN).getTime();

/** Without those that are absent. @param {object} fields */
const present = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? null) !== null));

/** @param {unknown} side @param {object} other */
function seatsOf(side, other) {
  if (side !== "first" && side !== "second") return [];
  return side === "first" ? [{ is: "me" }, other] : [other, { is: "me" }];
}

/** @param {number} first The number of the player who starts. */
const guests = (first) => [first, 1 - first].map((number) => ({ is: "guest", number }));

/** @param {any} game */
const againstLevel = ({ side, level, revision, seed }) =>
  seatsOf(side, { is: "level", level, ...(seed !== undefined && { revision, seed }) });

/** @param {any} played */
function resultOf({ moves, resigned, by }) {
  const winner = resigned === "first" ? "second" : "first";
  const givenUp = { winner, by: ["time", "absence"].includes(by) ? by : "resignation" };
  return replay(moves) ?? (resigned ? givenUp : undefined);
}

/** Names are kept for Two players alone, and only on the device. @param {string[] | undefined} names */
const keptNames = (names) => (names?.some(Boolean) ? { local: { names } } : {});

/** `played:ID` @param {string} id @param {Old} record @returns {Loose} */
export function fromPlayed(id, { at, data: played }) {
  const { mode, moves, side, level, start, helped, colours, room } = played;
  const seats = {
    computer: againstLevel({ side, level }),
    local: guests(0),
    online: seatsOf(side, { is: "person" }),
  }[/** @type {"local"} */ (mode)];
  const data = {
    ...{ mode, moves, seats, result: resultOf(played), played_at: timeOf(played.finished_at) },
    ...present({ start, helped: helped || undefined, colours, room }),
  };
  // The account's copy may say who the opponent was, and must win.
  const version = mode === "online" && at > 1 ? at - 1 : at;
  return { key: `game:${id}`, at: version, data, ...(mode === "local" && keptNames(played.names)) };
}

/**
 * `result:LEVEL:SEED`, or a game in an account's download, which has no seed.
 * @param {any} result
 * @returns {Loose}
 */
export function fromResult(result) {
  const { level, seed, moves, refused, refusal } = result;
  const played_at = timeOf(result.finished_at);
  const ending = replay(moves) ?? undefined;
  const uncounted = refused ?? (refusal && { code: "not_the_levels_move" });
  return {
    key: `game:${level}:${seed ?? [played_at, moves].join(":")}`,
    at: Math.max(played_at, 1),
    data: { mode: "computer", moves, seats: againstLevel(result), result: ending, played_at },
    ...(uncounted && { uncounted: { code: uncounted.code, values: uncounted.values ?? {} } }),
  };
}

/** A game that was on the board, which says more than its last ending. @param {Loose} row @param {Loose} [ended] */
function outranking(row, ended) {
  if (!ended) return row;
  if (ended.data.moves !== row.data.moves) return { ...row, at: Math.max(row.at, ended.at + LEAP) };
  // A new version moves a game to the top of the account's history, so only a tally is worth one.
  return row.data.match ? { ...row, at: ended.at + 1 } : ended;
}

/**
 * `game:LEVEL:SEED`
 * @param {Old} record
 * @param {Map<string, Loose>} rows The games made so far.
 * @returns {Loose | null} Null if there is no game in it, or if it is kept as a result.
 */
export function fromSaved({ data: saved }, rows) {
  const { level, seed, moves, start, helped, saved_at } = saved;
  const [key, result] = [`game:${level}:${seed}`, replay(moves)];
  const isRanked = LEVELS[level].points > 0 && start === undefined;
  if ((isRanked && result) || (moves === (start ?? "") && !rows.has(key))) return null;
  const data = {
    ...{ mode: "computer", moves, seats: againstLevel(saved), result, played_at: saved_at },
    ...present({ start, helped: helped || undefined }),
  };
  return outranking({ key, at: Math.max(saved_at, 1), data }, rows.get(key));
}

/**
 * `two-players:current`, as the match and the game on its board.
 * @param {Old} record
 * @param {Map<string, Loose>} rows The games made so far.
 * @param {string} mark Tells this device's game from another's, where it has no time to do so.
 * @returns {Loose[]}
 */
export function fromMatch({ at, data: old }, rows, mark) {
  const { names, colours, next, starter, wins, moves, began_at, saved_at = Date.now() } = old;
  const id = `old${began_at ?? mark}`.replace("-", "");
  const game = `local:${began_at ?? mark}`;
  const ended = rows.get(`game:${game}`);
  const isBegun = moves !== "" || ended !== undefined;
  const data = { id, names, colours, next, starter, ...(isBegun && { game }), carried: wins };
  const match = { key: "match:current", at, data };
  if (!isBegun) return [match];
  const onBoard = {
    key: `game:${game}`,
    at: Math.max(saved_at, 1),
    data: {
      ...{ mode: "local", moves, seats: guests(starter), result: replay(moves) },
      ...{ played_at: saved_at, colours: coloursFor(colours, starter).join("-"), match: id },
    },
    ...keptNames([names[starter].trim(), names[1 - starter].trim()]),
  };
  return [match, outranking(onBoard, ended)];
}
