/** The seats that this profile holds, so that a reload or a second tab is the same player. */

import { setAddress } from "../platform/address.js";
import { randomId } from "../platform/codes.js";
import { owner } from "./held.js";
import { Collection } from "./own.js";

/** @import { ChooseAction, MoveAction, Room } from "../generated/api.js" */
/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} secret Empty where the profile's account holds the seat.
 * @property {string} [account] The id of the account that the secret has been given to.
 * @property {number} used_at
 * @property {MoveAction | ChooseAction | null} pending Done here, and not yet confirmed.
 * @property {number | null} [resigning] The game that was resigned here, until that is confirmed.
 * @property {boolean} [untold] Its game has been called off, and the player has not seen that.
 * @property {{room: Room, seat: number}} [last] As it stood when last seen, with no names.
 */

/** How many rooms with nothing left to play are kept, for a rematch. */
const MOST_AT_REST = 10;

/** @type {Collection<Seat>} */
export const seats = new Collection("seat");

export const newSecret = () => randomId(16);

/**
 * The tab's history keeps a copy, which outlives a reload where storage is blocked.
 * @param {string} code @returns {Seat | null}
 */
export function seatIn(code) {
  const { profile, ...copy } = history.state ?? {};
  return seats.read(code) ?? (copy.code === code && profile === owner ? copy : null);
}

/** @param {string} code @param {Partial<Seat>} changes */
export const storeSeat = (code, changes) =>
  seats.write(code, {
    ...{ secret: "", pending: null, ...seatIn(code) },
    ...{ code, used_at: Date.now(), ...changes },
  });

/** For the room that this tab is in, or is going to. @param {string} code @param {Partial<Seat>} changes */
export function holdSeat(code, changes) {
  const { secret = "", pending = null } = { ...seatIn(code), ...changes };
  setAddress({ state: { code, secret, pending, profile: owner } });
  return storeSeat(code, changes);
}

/** Whether there is something to come back to. @param {Seat} seat */
export const isLively = ({ last, untold }) => !last?.room.result || Boolean(untold);

/** The latest first. */
export const seatsInPlay = () => seats.all().filter(isLively).reverse();

/** Home reads every seat, so they must not pile up. Their games are in the records. */
export function dropOldSeats() {
  const atRest = seats.all().filter((seat) => !isLively(seat));
  return Promise.all(atRest.slice(0, -MOST_AT_REST).map(({ code }) => seats.remove(code)));
}
