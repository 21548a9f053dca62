/** This profile's secrets for tournaments, so that a reload or a closed lid loses nobody their place. */

import { allProfiles, me, ownRecords } from "./profiles.js";
import { newSecret } from "./seats.js";

/**
 * @typedef {object} Membership
 * @property {string} code
 * @property {string} secret
 * @property {string} name The tournament's. Empty until the server has accepted the secret.
 * @property {number} used_at
 * @property {boolean} over
 */

/** In place of the code of a tournament that is being made. */
export const UNMADE = "new";
const IN_PLAY_MS = 86_400_000;

/** @type {import("../platform/storage.js").RecordStore<Membership>} */
export const memberships = ownRecords(
  "tournament",
  ({ code, secret, name, used_at }) =>
    [code, secret, name].every((text) => typeof text === "string") && Number.isFinite(used_at),
);

/**
 * Store a secret before it is first sent, in case the answer is lost on the way back.
 * @param {string} code @param {Partial<Membership>} [changes]
 */
export function holdPlace(code, changes) {
  const held = memberships.read(code) ?? { secret: newSecret(), name: "", over: false };
  const membership = { ...held, code, used_at: Date.now(), ...changes };
  memberships.write(code, membership);
  return membership.secret;
}

/** Whether another profile on this device is in a tournament. @param {string} code */
export const isSharedHere = (code) =>
  allProfiles().some(
    ({ id }) => id !== me().id && ownRecords("tournament", ({ name }) => name, id).read(code),
  );

/** Those made or joined, the latest first. */
export const myTournaments = () =>
  memberships
    .all()
    .filter(({ name }) => name)
    .sort((a, b) => b.used_at - a.used_at);

export const tournamentsInPlay = () =>
  myTournaments()
    .filter(({ over, used_at }) => !over && Date.now() - used_at < IN_PLAY_MS)
    .map(({ code, name, used_at }) => ({ code, name, used_at }));
