/** Keep a profile's seats and history in step with the server's rooms. Seat 0 is the host's. */

import { SIDE_NAMES } from "../engine/position.js";
import { data as PICTURES } from "../generated/pictures.js";
import { call } from "../platform/api.js";
import { t } from "../platform/messages.js";
import { sendWaiting } from "./outbox.js";
import { notePlayed } from "./played.js";
import { playedGames } from "./progress.js";
import { seats } from "./seats.js";

/** @import { Side } from "../engine/position.js" */
/** @import { Room } from "../generated/api.js" */
/** @import { Played } from "./played.js" */
/** @typedef {Pick<Room, "starter" | "moves" | "result">} Game */

const MOST_AT_ONCE = 50;

/** Also the seat of a side: the mapping is its own inverse. @param {{starter: number}} game @param {number} seat @returns {Side} */
export const sideOf = ({ starter }, seat) => (starter === seat ? 0 : 1);

/** Empty for a player who has no name. @param {Room} room @param {number} seat */
export function nameIn({ names, aliases }, seat) {
  const alias = aliases?.[seat];
  if (!alias || !PICTURES[alias.picture]) return names[seat] ?? "";
  return t("{animal} {number}", {
    animal: t(PICTURES[alias.picture][1]),
    number: String(alias.number),
  });
}

/** @param {Room} room @param {number | null} seat Null for a watcher. @param {Game} [game] @returns {Played} */
export function asPlayed(room, seat, game = room) {
  const { moves, result } = game;
  const winner = result?.winner ?? null;
  const decided = winner === seat ? "win" : "loss";
  const isGivenUp = winner !== null && result?.by !== "four";
  return {
    mode: "online",
    room: room.code,
    moves,
    by: result?.by,
    names: [0, 1].map((side) => nameIn(room, sideOf(game, side))),
    finished_at: Date.now(),
    ...(seat !== null && {
      side: SIDE_NAMES[sideOf(game, seat)],
      outcome: winner === null ? "draw" : decided,
    }),
    ...(isGivenUp && { resigned: SIDE_NAMES[sideOf(game, 1 - winner)] }),
  };
}

/** @param {Room} room @param {number} seat @param {Game & {number: number, finished_at?: string}} game */
function noteFinished(room, seat, game) {
  const id = `online:${room.code}:${game.number}`;
  if (!game.result || game.result.by === "aborted" || playedGames.read(id)) return;
  notePlayed(id, { ...asPlayed(room, seat, game), finished_at: game.finished_at ?? Date.now() });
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
  const isLively = (/** @type {import("./seats.js").Seat} */ { game, last }) =>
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
