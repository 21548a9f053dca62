/** A room's games as records, and what this device remembers of the room. Seat 0 is the host's. */

import { loadKernel, SIDE_NAMES } from "../engine/position.js";
import { ignoreStorageError } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { ABORTED } from "../records/game.js";
import { readGame, saveGame, unfinishedGames } from "../records/games.js";
import { dropOldSeats, seats, storeSeat } from "../records/seats.js";
import { sendWaiting } from "./contact.js";
import { nameFor, noteName, spoken } from "./names.js";

/** @import { Side } from "../engine/position.js" */
/** @import { Room } from "../generated/api.js" */
/** @import { Game } from "../records/game.js" */
/** @typedef {Pick<Room, "starter" | "moves" | "result"> & {number: number, finished_at?: string}} RoomGame */

/** A record's version is its discs, plus this once it has ended, so that every device agrees. */
const ENDED = 1000;

/** Also the seat of a side: the mapping is its own inverse. @param {{starter: number}} game @param {number} seat @returns {Side} */
export const sideOf = ({ starter }, seat) => (starter === seat ? 0 : 1);

/** Empty for a player who gave no name. @param {Room} room @param {number} seat */
export const nameIn = ({ accepted, people, names, aliases }, seat) =>
  accepted && !people[seat] ? t("A player") : spoken({ name: names[seat], alias: aliases[seat] });

/** A remembered room, with the opponent's latest name. @param {{room: Room, seat: number}} last @returns {Room} */
export const withNames = ({ room, seat }) => ({
  ...room,
  names: room.people.map((id, each) => (id && each !== seat ? nameFor(id) : null)),
});

/** @param {Room} room @param {number | null} seat Null for a watcher. @param {RoomGame} [game] @returns {Game} */
export function recordOf(room, seat, game = { ...room, number: room.game }) {
  const { moves, result, finished_at } = game;
  return {
    id: `online:${room.code}:${game.number}`,
    at: moves.length + (result ? ENDED : 0),
    mode: "online",
    room: room.code,
    moves,
    seats: [sideOf(game, 0), sideOf(game, 1)].map((each) => {
      const id = room.people[each];
      return each === seat ? { is: "me" } : { is: "person", ...(id && { id }) };
    }),
    result: result && {
      winner: result.winner === null ? null : SIDE_NAMES[sideOf(game, result.winner)],
      by: result.by,
    },
    played_at: finished_at ? Date.parse(finished_at) : Date.now(),
  };
}

/** @param {Game} game @returns {Promise<boolean>} Whether it was news. */
async function storeIfLater(game) {
  const { at, played_at, moves, result } = game;
  if (!moves && (!result || result.by === ABORTED.by)) return false;
  const stored = await readGame(game.id).catch(ignoreStorageError);
  if (stored && stored.at >= at) return false;
  await loadKernel();
  await saveGame({ ...game, at: at - 1 }, { at, played_at });
  return true;
}

/**
 * For the history, Home's "Continue", and a reload with no network. Only a game's end is sent at once.
 * @param {Room} room @param {number} seat @param {RoomGame[]} [earlier]
 */
export async function rememberRoom(room, seat, earlier = []) {
  const opponent = room.people[1 - seat];
  if (opponent)
    await noteName(opponent, { name: room.names[1 - seat], alias: room.aliases[1 - seat] });
  if (seats.read(room.code)?.last?.room.version === room.version) return;
  let hasEnded = false;
  for (const game of [...earlier, { ...room, number: room.game }])
    if ((await storeIfLater(recordOf(room, seat, game))) && game.result) hasEnded = true;
  const nameless = { ...room, names: [null, null], aliases: [null, null] };
  await storeSeat(room.code, { last: { room: nameless, seat } });
  await dropOldSeats();
  if (hasEnded) sendWaiting();
}

/** Once it has expired. `openGames` must be loaded. @param {string} code */
export async function forgetRoom(code) {
  const unfinished = unfinishedGames().filter(({ room }) => room === code);
  // Just below the game's real end, in case another device saw one.
  for (const game of unfinished)
    await storeIfLater({ ...game, result: ABORTED, at: game.moves.length + ENDED - 1 });
  if (seats.read(code)) await seats.remove(code);
}
