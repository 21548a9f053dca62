/** What a person gains from records that come from outside: a file, or an old format. */

import { sizeOf } from "../engine/sizes.js";
import { isSound } from "./checks.js";
import { isFinished, levelIn } from "./game.js";
import { findOtherSides } from "./sharing.js";
import { putRows, rowsOf } from "./store.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { GameRecord } from "./game.js" */
/** @typedef {{key: string, at: number, data: any, local?: any, uncounted?: any}} Loose A row with no owner or place. */

/** @param {Loose} row */
export const isGame = ({ key }) => key.startsWith("game:");

/** @param {GameRecord} game */
const hasSeed = (game) => levelIn(game)?.seed !== undefined;

/** Level, side, size, start and moves. @param {GameRecord} game */
export const lookOf = (game) =>
  `${levelIn(game)?.level} ${game.seats[0].is} ${sizeOf(game)} ${game.start} ${game.moves}`;

/** @param {GameRecord} game */
const seedOf = (game) => `${levelIn(game)?.level} ${levelIn(game)?.seed}`;

/** Against the computer, to a four or a full board. @param {Loose} row */
export const isPlayedOut = (row) =>
  isGame(row) && row.data.mode === "computer" && ["four", "full"].includes(row.data.result?.by);

/** @template T @param {T[]} items @param {(item: T) => string} nameOf */
export function grouped(items, nameOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const name = nameOf(item);
    if (!groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return groups;
}

/**
 * The held copy of each row that has one. Old formats gave a game against the computer several
 * ids, so it is also known by its seed or, where a copy lacks that, by its moves, one to one.
 * @param {Loose[]} held @param {Loose[]} rows
 */
function copiesOf(held, rows) {
  const byKey = new Map(held.map((row) => [row.key, row]));
  const seeded = held.filter((row) => isGame(row) && hasSeed(row.data));
  const byWhole = new Map(seeded.map((row) => [seedOf(row.data) + lookOf(row.data), row]));
  const bySeed = new Map(seeded.map((row) => [seedOf(row.data), row]));

  /** @param {Loose} row */
  function withItsSeed(row) {
    if (!isGame(row) || !hasSeed(row.data)) return undefined;
    const other = bySeed.get(seedOf(row.data));
    const [shorter, longer] = [row.data, other?.data].sort(
      (a, b) => a.moves.length - b.moves.length,
    );
    const isBegun = other && !shorter.result && longer.moves.startsWith(shorter.moves);
    return byWhole.get(seedOf(row.data) + lookOf(row.data)) ?? (isBegun ? other : undefined);
  }

  const copies = new Map(rows.map((row) => [row, byKey.get(row.key) ?? withItsSeed(row)]));
  const taken = new Set(copies.values());
  const spare = grouped(
    held.filter((row) => isPlayedOut(row) && !taken.has(row)),
    ({ data }) => hasSeed(data) + lookOf(data),
  );
  for (const row of rows) {
    if (copies.get(row) || !isPlayedOut(row)) continue;
    const take = (/** @type {boolean} */ seed) => spare.get(seed + lookOf(row.data))?.pop();
    copies.set(row, take(false) ?? (hasSeed(row.data) ? undefined : take(true)));
  }
  return copies;
}

/** @param {Loose} copy @param {Loose} row @returns {Loose | null} */
function completed(copy, row) {
  if (!isFinished(row.data)) return null;
  // An unfinished copy with the greater version is one that Undo has reopened.
  if (!copy.data.result) return row.at > copy.at || row.key !== copy.key ? row : null;
  const givesSeed = hasSeed(row.data) && !hasSeed(copy.data) && row.data.moves === copy.data.moves;
  return givesSeed ? { ...row, data: { ...copy.data, seats: row.data.seats } } : null;
}

/**
 * The rows to write: those that are new, and those that complete a game or mend a bad record.
 * @param {Loose[]} held
 * @param {Loose[]} rows All sound.
 * @param {(copy: Loose, row: Loose) => boolean} [replaces] Which others take their copy's place.
 * @returns {Loose[]}
 */
export function additions(held, rows, replaces = () => false) {
  const copies = copiesOf(held, rows);
  return rows.flatMap((row) => {
    const copy = copies.get(row);
    if (!copy) return [row];
    if (JSON.stringify(copy.data) === JSON.stringify(row.data)) return [];
    const isBetter = replaces(copy, row) || (isGame(row) && !isSound(copy));
    const better = isBetter ? row : isGame(row) && completed(copy, row);
    return better ? [{ ...better, key: copy.key, at: Math.max(row.at, copy.at + 1) }] : [];
  });
}

/**
 * Store the additions as the person's newest records.
 * @param {Transaction} tx @param {string} person
 * @param {Loose[]} rows Oldest first.
 * @param {(copy: Loose, row: Loose) => boolean} [replaces]
 */
export async function mergeRows(tx, person, rows, replaces) {
  const held = await rowsOf(tx, person);
  const next = (held.at(-1)?.order ?? 0) + 1;
  const fresh = additions(held, rows, replaces);
  const placed = fresh.map((row, index) => ({ ...row, order: next + index, unsent: true }));
  await putRows(tx, person, placed);
  await findOtherSides(tx, placed);
}
