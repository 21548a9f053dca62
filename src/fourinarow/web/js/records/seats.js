/** The seats that this profile holds, so that a reload or a second tab is the same player. */

import { setAddress } from "../platform/address.js";
import { randomId } from "../platform/codes.js";
import { config } from "../platform/config.js";
import { owner } from "./held.js";
import { Collection } from "./own.js";

/** @import { MoveAction, Room } from "../generated/api.js" */
/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} secret
 * @property {number} used_at
 * @property {MoveAction | null} pending Dropped here, and not yet confirmed.
 * @property {number | null} [resigning] The game that was resigned here, until that is confirmed.
 * @property {SeatedGame} [game] As it stood when last seen.
 * @property {{room: Room, seat: number}} [last] The same, whole.
 */
/** @typedef {{state: "invited" | "your-turn" | "their-turn" | "over", opponent: string}} SeatedGame */

/** @type {Collection<Seat>} */
export const seats = new Collection("seat");

export const newSecret = () => randomId(16);

/**
 * The tab's history keeps a copy, which outlives a reload where storage is blocked.
 * @param {string} code @returns {Seat | null}
 */
export function seatIn(code) {
  const copy = history.state;
  const isMine = copy?.code === code && copy.profile === owner;
  return seats.read(code) ?? (isMine ? copy : null);
}

/** @param {string} code @param {string} secret @param {Partial<Seat>} [changes] */
export function holdSeat(code, secret, changes) {
  const seat = { pending: null, ...seatIn(code), code, secret, used_at: Date.now(), ...changes };
  setAddress({ state: { code, secret, pending: seat.pending, profile: owner } });
  return seats.write(code, seat);
}

/** @param {string} code @param {Partial<Seat>} changes */
export function changeSeat(code, changes) {
  const seat = seatIn(code);
  if (seat) holdSeat(code, seat.secret, changes);
}

export const seatsInPlay = () =>
  seats
    .all()
    .filter(
      ({ game, used_at }) =>
        game?.state !== "over" && Date.now() - used_at < config.roomDays * 86_400_000,
    );
