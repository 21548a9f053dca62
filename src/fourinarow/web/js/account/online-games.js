/** Keep a profile's seats and history in step with the server's rooms. Seat 0 is the host's. */

import { SIDE_NAMES } from "../engine/position.js";
import { call } from "../platform/api.js";
import { readGame, saveGame } from "../records/games.js";
import { seats } from "../records/seats.js";
import { sendWaiting } from "./contact.js";
import { spoken } from "./names.js";

/** @import { Side } from "../engine/position.js" */
/** @import { Room } from "../generated/api.js" */
/** @typedef {Pick<Room, "starter" | "moves" | "result"> & {number: number}} RoomGame */

const MOST_AT_ONCE = 50;

/** Also the seat of a side: the mapping is its own inverse. @param {{starter: number}} game @param {number} seat @returns {Side} */
export const sideOf = ({ starter }, seat) => (starter === seat ? 0 : 1);

/** Empty for a player who has no name. @param {Room} room @param {number} seat */
export const nameIn = ({ names, aliases }, seat) =>
  spoken({ name: names[seat], alias: aliases?.[seat] });

/** @param {Room} room @param {number | null} seat Null for a watcher. @param {RoomGame} [game] @returns {import("../records/game.js").Game} */
export function recordOf(room, seat, game = { ...room, number: room.game }) {
  const { moves, result } = game;
  return {
    id: `online:${room.code}:${game.number}`,
    at: 0,
    mode: "online",
    room: room.code,
    moves,
    seats: [0, 1].map((side) => (sideOf(game, side) === seat ? { is: "me" } : { is: "person" })),
    result: result && {
      winner: result.winner === null ? null : SIDE_NAMES[sideOf(game, result.winner)],
      by: result.by,
    },
    played_at: Date.now(),
  };
}

/** @param {Room} room @param {number} seat @param {RoomGame} game */
async function noteFinished(room, seat, game) {
  const record = recordOf(room, seat, game);
  if (!game.result || game.result.by === "aborted" || (await readGame(record.id))) return;
  await saveGame(record, {});
  sendWaiting();
}

/** For Home's "Continue", the history, and a reload with no network. @param {Room} room @param {number} seat */
export function rememberRoom(room, seat) {
  const held = seats.read(room.code);
  noteFinished(room, seat, { ...room, number: room.game });
  if (!held || held.last?.room.version === room.version) return;
  const turn = sideOf(room, room.moves.length % 2) === seat ? "your-turn" : "their-turn";
  const state = room.result ? "over" : room.accepted ? turn : "invited";
  seats.write(room.code, {
    ...held,
    used_at: Date.now(),
    last: { room, seat },
    game: { state, opponent: nameIn(room, 1 - seat) },
  });
}

/**
 * Ask how the rooms stand, and forget those that have expired.
 * @param {string[]} [codes] By default, those where something may have happened since.
 */
export async function refreshSeats(codes) {
  const isLively = (/** @type {import("../records/seats.js").Seat} */ { game, last }) =>
    game?.state !== "over" || (last && last.room.rematch === last.seat);
  const asked = seats
    .all()
    .filter((held) => codes?.includes(held.code) ?? isLively(held))
    .sort((a, b) => b.used_at - a.used_at)
    .slice(0, MOST_AT_ONCE);
  if (asked.length === 0) return;
  const answer = await call("POST", "seats", {
    seats: asked.map(({ code, secret }) => ({ code, secret })),
  });
  for (const { code, seat, room, games } of answer.seats) {
    const isFresh = Date.now() - (seats.read(code)?.used_at ?? 0) < 60_000; // It may be being taken now.
    if (room && seat !== null) {
      for (const game of games) noteFinished(room, seat, game);
      rememberRoom(room, seat);
    } else if (!isFresh) seats.remove(code);
  }
}
