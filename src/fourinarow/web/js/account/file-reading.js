/** Read a progress file, and keep only what is sound and true in it. */

import { LEVELS } from "../engine/ladder.js";
import { chooseMove } from "../engine/opponent.js";
import { loadKernel, Position } from "../engine/position.js";
import { isSize } from "../engine/sizes.js";
import { t } from "../platform/messages.js";
import { bareSeat, isSound, isTable } from "../records/checks.js";
import { gameIn, levelIn, pointsFor } from "../records/game.js";
import { isGame } from "../records/merge.js";
import { readOldFile } from "../records/migration/files.js";
import { FORMAT, VERSION } from "./file.js";
import { isPicture } from "./profiles.js";

/** @import { GameRecord } from "../records/game.js" */
/** @import { Loose } from "../records/merge.js" */
/**
 * @typedef {object} Saved
 * @property {{name: string, picture?: string, chosen?: boolean}} owner
 * @property {string} [account] The id of the account that it was saved from.
 * @property {Loose[]} rows Oldest first.
 * @property {number} unreadable How many records were left out.
 */

const MOST_MEGABYTES = 50;
const LONGEST_NAME = 20;

/** Its message is for the player. */
export class ProgressFileError extends Error {}

/** A byte-order mark decides the encoding. Empty if the file cannot be read. @param {Blob} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {Record<string, any>} records */
function readRecords(records) {
  const entries = Object.entries(records);
  const rows = entries
    .sort(([, a], [, b]) => Number(a?.order) - Number(b?.order) || 0)
    .map(([key, record]) => {
      const { at, data, local, uncounted } = record ?? {};
      const own = key.startsWith("seat:") && isTable(data) ? bareSeat(data) : data;
      return { key, at, data: own, local: local ?? undefined, uncounted: uncounted ?? undefined };
    })
    .filter(isSound);
  return { rows, unreadable: entries.length - rows.length };
}

/** @param {Record<string, any>} saved @returns {Saved["owner"]} */
function ownerOf({ name, account, picture, chosen }) {
  const given = [name, account?.name].find((each) => each && typeof each === "string") ?? "";
  return {
    name: [...given.normalize()].slice(0, LONGEST_NAME).join(""),
    ...(isPicture(picture) && { picture, chosen: chosen === true }),
  };
}

/** @param {Blob} file @returns {Promise<Saved>} */
export async function readProgressFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new ProgressFileError(
      t("That file is over {size} MB, so it is not saved progress.", { size: MOST_MEGABYTES }),
    );
  }
  const [text] = await Promise.all([textOf(file), loadKernel()]);
  const saved = parse(text);
  const version = saved?.format === FORMAT ? saved.version : null;
  if (version > VERSION) {
    throw new ProgressFileError(
      t("That file is from a newer version of the game. Reload and try again."),
    );
  }
  const isToday = version === VERSION && isTable(saved.records);
  if (isToday) {
    const sizes = Object.values(saved.records).map((record) => record?.data?.size);
    await Promise.all([...new Set(sizes)].filter(isSize).map(loadKernel));
  }
  const found = isToday
    ? readRecords(saved.records)
    : isTable(saved) && readOldFile(saved, readRecords);
  if (!found) {
    throw new ProgressFileError(
      t("That file is not saved progress, or it is damaged. Nothing was changed."),
    );
  }
  const id = saved.account?.id ?? saved.id;
  const isId = typeof id === "string" && /^[0-9a-f]{1,64}$/.test(id);
  return { ...found, owner: ownerOf(saved), ...(isId && { account: id }) };
}

/** As the server checks a result. @param {GameRecord} game */
async function isTheLevelsPlay(game) {
  const { level = "", revision = 0, seed = 0 } = levelIn(game) ?? {};
  const strategy = LEVELS[level].strategies[revision - 1];
  const { signal } = new AbortController();
  const checks = [];
  let position = new Position();
  for (const digit of game.moves) {
    const column = Number(digit) - 1;
    if (game.seats[position.turn].is === "level")
      checks.push(chooseMove(position, strategy, seed, signal).then((own) => own === column));
    position = position.play(column);
  }
  return (await Promise.all(checks)).every(Boolean);
}

/**
 * Leave out the wins for points in which the level would have played otherwise.
 * @param {Saved} saved
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Saved>}
 */
export async function withoutFalseWins(saved, onProgress) {
  const rows = [];
  for (const [index, row] of saved.rows.entries()) {
    const isWin = isGame(row) && pointsFor(gameIn({ ...row, order: 0 })) > 0;
    if (isWin) onProgress(index / saved.rows.length);
    if (!isWin || (await isTheLevelsPlay(row.data))) rows.push(row);
  }
  return { ...saved, rows, unreadable: saved.unreadable + saved.rows.length - rows.length };
}
