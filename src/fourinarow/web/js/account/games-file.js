/** A person's games as a table, for a spreadsheet or `fourinarow review`. docs/develop/formats.md describes it. */

import { colourName, coloursNamed } from "../engine/colours.js";
import { isLevel, LEVELS } from "../engine/ladder.js";
import { sizeOf } from "../engine/sizes.js";
import { asApiError } from "../platform/api.js";
import { reading } from "../platform/database.js";
import { t, withoutIsolates } from "../platform/messages.js";
import { ABORTED, gameIn } from "../records/game.js";
import { kindOf, rowsOf } from "../records/store.js";
import { sendWaiting } from "./contact.js";
import { learnNames, namesIn } from "./names.js";
import { accountOf, me, nameOf } from "./profiles.js";

/** @import { Game } from "../records/game.js" */

const HEADER = [
  "moves",
  "first",
  "second",
  "winner",
  "by",
  "start",
  "mode",
  "played_at",
  "size",
  "opening",
];
/** Without it, Excel reads a table as the region's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** Where a spreadsheet could see a formula, a number or a date. In some regions a semicolon begins a cell. */
const NOT_TEXT = /(^|;)(?=[\s"]*[=+\-@＝＋－＠\p{Nd}.,(\p{Sc}])/gu;

/** A spreadsheet would round bare digits, and an empty cell is no game. @param {string} moves */
const bracketed = (moves) => `[${moves}]`;

/** @param {string} name */
function asText(name) {
  const text = withoutIsolates(name)
    .replace(/\p{Cc}/gu, " ")
    .replace(NOT_TEXT, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

/** @param {Game} game */
const playersOf = (game) =>
  game.seats.map((seat, side) => {
    if (seat.is === "me") return nameOf(me());
    if (seat.is === "level") return isLevel(seat.level) ? t(LEVELS[seat.level].name) : seat.level;
    return namesIn(game)[side] || colourName(coloursNamed(game.colours ?? null)[side]);
  });

/** @param {Game} game */
const rowOf = (game) => [
  bracketed(game.moves),
  ...playersOf(game).map(asText),
  game.result?.winner ?? "",
  game.result?.by ?? "",
  game.start === undefined ? "" : bracketed(game.start),
  game.mode,
  new Date(game.played_at).toJSON() ?? "",
  sizeOf(game),
  game.opening ?? "free",
];

/** Oldest first. With no connection, it has what the device has. The known names must be loaded. */
export async function gamesFile() {
  if (accountOf()) await sendWaiting();
  const rows = await reading((tx) => rowsOf(tx, me().id));
  const games = rows
    .filter(({ key }) => kindOf(key) === "game")
    .map(gameIn)
    .filter(({ result }) => result?.by !== ABORTED.by);
  await learnNames(games).catch(asApiError);
  const lines = [HEADER, ...games.map(rowOf)].map((cells) => `${cells.join(",")}\r\n`);
  return new Blob([BYTE_ORDER_MARK, ...lines], { type: "text/csv" });
}
