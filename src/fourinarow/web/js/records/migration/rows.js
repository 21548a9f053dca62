/** One profile's records of formats 1 and 2, from a browser or a file, as rows. */

import { bareSeat, isSound } from "../checks.js";
import { ABORTED, starsFor } from "../game.js";
import { grouped, isGame, lookOf } from "../merge.js";
import { fromMatch, fromPlayed, fromResult, fromSaved } from "./games.js";

/** @import { Loose } from "../merge.js" */
/** @import { Old } from "./games.js" */

/** @param {Loose} row */
const timeOf = (row) => (isGame(row) ? row.data.played_at : row.at);

/** @param {Loose[]} rows */
const oldestFirst = (rows) =>
  rows.sort((a, b) => timeOf(a) - timeOf(b) || (a.key < b.key ? -1 : 1));

/** The keys of the stars that a game gives by itself. @param {Loose} row */
const starsOf = (row) =>
  isGame(row) ? starsFor({ ...row.data, id: "", at: 0 }).map((star) => `star:${star}`) : [];

/** The room as last seen has no names, and a version that the server's next answer replaces. @param {any} seat */
function seatFrom({ last, ...seat }) {
  if (!Array.isArray(last?.room?.ratings)) return bareSeat(seat);
  const nobody = [null, null];
  const { starter, moves, result, accepted } = last.room;
  const room = {
    ...{ ...last.room, version: 0, names: nobody, aliases: nobody, people: nobody },
    ...{ size: "7x6", opening: "free", opening_discs: 0, choice: null },
    awaited: accepted && !result ? { seat: (starter + moves?.length) % 2, to: "move" } : null,
  };
  return { ...bareSeat(seat), last: { room, seat: last.seat } };
}

/** @param {string} name @param {Old} record @returns {Loose} */
function fromOther(name, { at, data }) {
  if (name === "setting:language") return { key: "choice:language", at, data };
  return { key: name, at, data: name.startsWith("seat:") ? seatFrom(data) : data };
}

/**
 * The kernel must be loaded.
 * @param {Map<string, Old>} records By kind and id. Results are `result:LEVEL:SEED`.
 * @param {object} [options]
 * @param {string} [options.mark] See `fromMatch`.
 * @param {Set<string>} [options.strays] Played games whose results are somebody else's.
 * @param {boolean} [options.hasAccount]
 * @returns {{rows: Loose[], unreadable: string[]}} The rows, oldest first; names in `records`.
 */
export function rowsFrom(records, { mark = "", strays = new Set(), hasAccount = false } = {}) {
  /** @type {Map<string, Loose>} */
  const rows = new Map();
  /** @type {string[]} */
  const unreadable = [];
  const keep = (/** @type {Loose} */ row) => rows.set(row.key, row);
  const kinds = grouped([...records], ([name]) => name.split(":", 1)[0]);

  /** @param {string} kind @param {(name: string, record: Old) => Loose[] | Loose | null} convert */
  function take(kind, convert) {
    const found = kinds.get(kind) ?? [];
    kinds.delete(kind);
    return found.flatMap(([name, record]) => {
      try {
        const made = [convert(name, record) ?? []].flat();
        if (made.every(isSound)) return made;
      } catch {
        // It has not even the outline of its kind.
      }
      unreadable.push(name);
      return [];
    });
  }

  const played = take("played", (name, record) => fromPlayed(name.slice("played:".length), record));
  const isStray = (/** @type {Loose} */ { key }) => strays.has(key.replace("game", "played"));
  played.filter((row) => !isStray(row)).forEach(keep);

  const results = oldestFirst(take("result", (_, { data }) => fromResult(data))).reverse();
  const unpaired = grouped(oldestFirst([...rows.values()]), ({ data }) => lookOf(data));
  for (const result of results) {
    const game = unpaired.get(lookOf(result.data))?.pop();
    const data = { ...game?.data, seats: result.data.seats };
    keep(game ? { ...result, key: game.key, at: game.at + 1, data } : result);
  }

  take("game", (_, record) => fromSaved(record, rows)).forEach(keep);
  take("two-players", (_, record) => fromMatch(record, rows, mark)).forEach(keep);
  const earned = new Set([...rows.values(), ...played.filter(isStray)].flatMap(starsOf));
  for (const kind of [...kinds.keys()]) {
    for (const row of take(kind, fromOther)) if (!earned.has(row.key)) keep(row);
  }

  // The account has its own copy of such a game, which this one clears away.
  for (const { key, at, data } of hasAccount ? played.filter(isStray) : []) {
    keep({ key, at: at + 2, data: { ...data, moves: "", result: ABORTED } });
  }
  return { rows: oldestFirst([...rows.values()]), unreadable };
}
