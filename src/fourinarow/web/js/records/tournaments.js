/** This profile's secrets for tournaments, so that a reload or a closed lid loses nobody their place. */

import { Held } from "./held.js";
import { Collection } from "./own.js";
import { newSecret } from "./seats.js";
import { listed } from "./store.js";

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

/** @type {Collection<Membership>} */
export const memberships = new Collection("tournament");

/** The codes of the tournaments that other people on this device are in. */
export const othersPlaces = new Held(async (tx, person) => {
  const others = (await tx.people.getAll()).filter(({ id }) => id !== person);
  const rows = await Promise.all(others.map(({ id }) => listed(tx, id, "tournament")));
  return rows.flat().flatMap(({ data }) => (data.name ? [data.code] : []));
});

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
export const isSharedHere = (code) => othersPlaces.value.includes(code);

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
