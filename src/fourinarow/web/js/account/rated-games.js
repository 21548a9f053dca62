/** The rated games that anybody on this device is playing. The computer gives no help with those. */

import { Position } from "../engine/position.js";
import { CLASSIC_SIZE, gridOf } from "../engine/sizes.js";
import { config } from "../platform/config.js";
import { ignoreStorageError } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { delay } from "../platform/task.js";
import { changing, Held, watchRecords } from "../records/held.js";

/** @import { Room } from "../generated/api.js" */
/** @import { Transaction } from "../platform/database.js" */
/**
 * @typedef {object} RatedGame
 * @property {string} code
 * @property {number} version Its room's.
 * @property {string} moves
 * @property {number} seen_at By the device's clock.
 * @property {number} lasts The most milliseconds that it could then go on for.
 */

/** The only size that is rated. */
const GRID = gridOf(CLASSIC_SIZE);
const KEY = "rated-games";
const ASK_EVERY_MS = 2_000;
const LOOK_EVERY_MS = 250;

/** @param {Transaction} tx @returns {Promise<RatedGame[]>} */
const storedIn = async (tx) => (await tx.device.get(KEY)) ?? [];

export const ratedGames = new Held(storedIn);

/** @param {RatedGame} game */
const mayBeInPlay = ({ seen_at, lasts }) => Math.abs(Date.now() - seen_at) < lasts;

/** @param {Room} room */
function longest({ clock, abort_in, moves }) {
  const discs = GRID.cells - moves.length;
  const [host = 0, guest = 0] = clock?.left ?? [];
  return host + guest + 2 * (abort_in ?? 0) + 1000 * discs * (clock?.increment ?? 0);
}

/** @param {(games: RatedGame[]) => RatedGame[]} change */
const store = (change) =>
  changing(async (tx) => tx.device.put(change(await storedIn(tx)).filter(mayBeInPlay), KEY)).catch(
    ignoreStorageError,
  );

/** @param {Room} room One in which somebody on this device has a seat. */
export async function noteIfRated(room) {
  const { code, version, moves, rated, result, kind } = room;
  if (kind !== "quick") return;
  const game = { code, version, moves, seen_at: Date.now(), lasts: longest(room) };
  await store((games) =>
    games.some((each) => each.code === code && each.version > version)
      ? games
      : [...games.filter((each) => each.code !== code), ...(rated && !result ? [game] : [])],
  );
}

/** @param {RatedGame} game */
async function askAbout(game) {
  const { code, version } = game;
  const { asApiError, call } = await import("../platform/api.js"); // A first game does without it.
  const room = await call("GET", `rooms/${code}`).catch(asApiError);
  const isGone = room instanceof Error ? asApiError(room).status === 404 : false;
  if (room.version > version) await noteIfRated(room);
  else if (isGone || !mayBeInPlay(game))
    await store((games) => games.filter((each) => each.code !== code));
}

/** The game's own tab may be closed or asleep, so this asks the server too. @param {() => void} onChange */
export function watchRatedGames(onChange) {
  let seen = JSON.stringify(ratedGames.value);
  watchRecords(() => {
    const before = seen;
    seen = JSON.stringify(ratedGames.value);
    if (seen !== before) onChange();
  });
  const ask = async () => {
    if (!document.hidden) await Promise.all(ratedGames.value.map(askAbout));
    setTimeout(ask, ASK_EVERY_MS);
  };
  if (config.hasServer) ask();
}

/** @param {Position} position */
const afterEachMove = (position) =>
  position.columns
    .filter((column) => position.canPlay(column))
    .map((column) => position.play(column));

/** Each game's board and its mirror image. The empty board is everybody's. */
const boardsInPlay = () =>
  ratedGames.value
    .filter((game) => game.moves && mayBeInPlay(game))
    .flatMap(({ moves }) => [moves, moves.replace(/\d/g, (n) => `${GRID.columns + 1 - Number(n)}`)])
    .flatMap((moves) => Position.from(moves) ?? []);

/** Or one move on from it, since those positions' scores are its columns'. @param {Position} position */
export const isInRatedGame = ({ key }) =>
  boardsInPlay().some((board) => [board, ...afterEachMove(board)].some((each) => each.key === key));

/** Whether scoring its columns would score a rated game. @param {Position} position */
export const isNearRatedGame = (position) =>
  isInRatedGame(position) ||
  boardsInPlay().some(({ key }) => afterEachMove(position).some((each) => each.key === key));

/** @param {Position} game */
const passesRatedGame = (game) =>
  boardsInPlay().length > 0 && game.discs.some((_, index) => isInRatedGame(game.after(index + 1)));

/** @param {Position} game */
export const mayNotReview = (game) => passesRatedGame(game) || isNearRatedGame(game);

/** @param {() => boolean} isBarred @param {AbortSignal} signal */
export async function waitWhile(isBarred, signal) {
  while (isBarred()) await delay(LOOK_EVERY_MS, signal);
}

/** For a scene, in place of the help. */
export const noHelp = () => ({
  status: t("No help in a rated game"),
  text: t("Finish the rated game on this device first."),
});
