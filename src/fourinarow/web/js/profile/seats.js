/** The seats that this profile holds, so that a reload or a second tab is the same player. */

import { setAddress } from "../platform/address.js";
import { config } from "../platform/config.js";
import { FIRST, me, ownRecords } from "./profiles.js";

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

/** @type {import("../platform/storage.js").RecordStore<Seat>} */
export const seats = ownRecords(
  "seat",
  (seat) =>
    typeof seat.code === "string" &&
    typeof seat.secret === "string" &&
    Number.isFinite(seat.used_at) &&
    (!seat.last || Array.isArray(seat.last.room.ratings)) &&
    (seat.pending === null || Number.isInteger(seat.pending.number)),
);

export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/**
 * The tab's history keeps a copy, which outlives a reload where storage is blocked.
 * @param {string} code @returns {Seat | null}
 */
export function seatIn(code) {
  const copy = history.state;
  const isMine = copy?.code === code && (copy.profile ?? FIRST) === me().id;
  return seats.read(code) ?? (isMine ? copy : null);
}

/** @param {string} code @param {string} secret @param {Partial<Seat>} [changes] */
export function holdSeat(code, secret, changes) {
  const seat = { pending: null, ...seatIn(code), code, secret, used_at: Date.now(), ...changes };
  seats.write(code, seat);
  setAddress({ state: { code, secret, pending: seat.pending, profile: me().id } });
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
