/** This profile's secrets for tournaments, so that a reload or a closed lid loses nobody their place. */

import { Held } from "./held.js";
import { Collection } from "./own.js";
import { newSecret } from "./seats.js";
import { listed } from "./store.js";

/**
 * @typedef {object} Membership
 * @property {string} code
 * @property {string} secret Empty where the profile's account holds the place.
 * @property {string} [account] The id of the account that the secret has been given to.
 * @property {string} name The tournament's. Empty until the server has accepted the secret.
 * @property {number} used_at
 * @property {boolean} over
 */

/** In place of the code of a tournament that is being made. */
export const UNMADE = "new";
const IN_PLAY_MS = 86_400_000;
/** Home reads them all. */
const MOST_KEPT = 60;

/** @type {Collection<Membership>} */
export const memberships = new Collection("tournament");

/** The codes of the tournaments that other people on this device are in. */
export const othersPlaces = new Held(async (tx, person) => {
  const others = (await tx.people.getAll()).filter(({ id }) => id !== person);
  const rows = await Promise.all(others.map(({ id }) => listed(tx, id, "tournament")));
  return rows.flat().flatMap(({ data }) => (data.name ? [data.code] : []));
});

/** @param {string} code @param {Partial<Membership>} changes */
export function storePlace(code, changes) {
  const held = memberships.read(code) ?? { secret: "", name: "", over: false, used_at: Date.now() };
  const writing = memberships.write(code, { ...held, code, ...changes });
  const oldest = memberships.all().slice(0, -MOST_KEPT);
  return Promise.all([writing, ...oldest.map((each) => memberships.remove(each.code))]);
}

/** It is stored before it is first sent, in case the answer is lost on the way back. @param {string} code */
export async function secretFor(code) {
  const secret = memberships.read(code)?.secret || newSecret();
  await storePlace(code, { secret, used_at: Date.now() });
  return secret;
}

/** Whether another profile on this device is in a tournament. @param {string} code */
export const isSharedHere = (code) => othersPlaces.value.includes(code);

/** Those made or joined, the latest first. */
export const myTournaments = () =>
  memberships
    .all()
    .filter(({ name }) => name)
    .reverse();

export const tournamentsInPlay = () =>
  myTournaments().filter(({ over, used_at }) => !over && Date.now() - used_at < IN_PLAY_MS);
