/** The seats that this browser holds, so that a reload or a second tab is the same player. */

import { setAddress } from "../platform/address.js";
import { RecordStore } from "../platform/storage.js";

/** @import { Move } from "../generated/api.js" */
/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} secret
 * @property {number} used_at
 * @property {Move | null} pending Dropped here, and not yet confirmed.
 */

/** @type {RecordStore<Seat>} */
export const seats = new RecordStore(
  "seat",
  (seat) =>
    typeof seat.code === "string" &&
    typeof seat.secret === "string" &&
    Number.isFinite(seat.used_at) &&
    (seat.pending === null || Number.isInteger(seat.pending.number)),
);

export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** The tab's history keeps a copy, which outlives a reload where storage is blocked. @param {string} code */
export const seatIn = (code) =>
  seats.read(code) ??
  /** @type {Seat | null} */ (history.state?.code === code ? history.state : null);

/** @param {string} code @param {string} secret @param {Move | null} [pending] */
export function holdSeat(code, secret, pending = null) {
  const seat = { code, secret, pending, used_at: Date.now() };
  seats.write(code, seat);
  setAddress({ state: seat });
}
