/** Progress files of format 1, and an account's data as `GET /account/data` gives or gave it. */

import { isTable } from "../checks.js";
import { additions } from "../merge.js";
import { rowsFrom } from "./rows.js";

/** @import { Loose } from "../merge.js" */

/** The kinds that such files hold. */
const TRAVELLED = /^(played|review|star|lesson|puzzle|try|daily):/;

/** @param {any} file */
const isFormat1 = ({ format, version, records, results }) =>
  format === "fourinarow-progress" && version === 1 && isTable(records) && Array.isArray(results);

/** @param {any} file */
const isAccountData = ({ format, name, created_at, games, progress = {} }) =>
  format === undefined &&
  [name, created_at].every((text) => typeof text === "string") &&
  Array.isArray(games) &&
  isTable(progress);

/**
 * The kernel must be loaded.
 * @param {Record<string, any>} file
 * @param {(records: Record<string, any>) => {rows: Loose[], unreadable: number}} readToday Reads records of today's format.
 * @returns {{rows: Loose[], unreadable: number} | null} Null if it is no such file.
 */
export function readOldFile(file, readToday) {
  if (!isFormat1(file) && !isAccountData(file)) return null;
  const records = Object.entries(isFormat1(file) ? file.records : (file.progress ?? {}));
  const isOld = (/** @type {[string, any]} */ [key, record]) =>
    TRAVELLED.test(key) && record?.order === undefined;
  const today = readToday(Object.fromEntries(records.filter((entry) => !isOld(entry))));
  /** @type {any[]} */
  const results = isFormat1(file) ? file.results : file.games;
  const named = results.map((data, index) => [
    ["result", data?.level, data?.seed ?? `-${index}`].join(":"),
    { at: 1, data },
  ]);
  const old = rowsFrom(new Map(/** @type {any} */ ([...records.filter(isOld), ...named])));
  return {
    rows: [...additions(today.rows, old.rows), ...today.rows],
    unreadable: today.unreadable + old.unreadable.length,
  };
}
