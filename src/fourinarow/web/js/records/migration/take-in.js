/**
 * Take the records of formats 1 and 2 from localStorage into the database.
 *
 * No transaction spans the two, so the one that stores the records also stores a digest of each
 * key with its value. Whatever has a digest there is only removed. So a second tab, or a start
 * after a crash, takes in nothing twice, and what an old page writes later is taken in by itself.
 */

import { loadKernel } from "../../engine/position.js";
import { randomId } from "../../platform/codes.js";
import { isStorageBlocked } from "../../platform/database.js";
import { changing } from "../held.js";
import { FIRST, NOBODY, OldDevice, PREFIX } from "./keys.js";
import { addPerson, everybody, give, isAnonymous } from "./people.js";
import { rowsFrom } from "./rows.js";

/** @import { Transaction } from "../../platform/database.js" */
/** @import { Owner } from "./keys.js" */
/** @import { Person } from "./people.js" */
/**
 * @typedef {object} Receipt The device's `taken-in`.
 * @property {number[]} digests
 * @property {Map<string, {person: string, created_at?: number}>} owners Who each old profile became.
 * @property {string} mark Random.
 */

/** Two lanes of a multiplicative hash, which make 53 bits. @param {string} text */
function digestOf(text) {
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** @param {Owner} owner */
function accountOf({ account, records }) {
  if (!account) return null;
  const { id = null, name, points, expired } = account;
  if (id !== null) return { id, name, points, ...(expired && { expired }) };
  const sent = [...records].filter(([key, { data }]) => key.startsWith("result:") && data.sent);
  const counted = sent.map(([key]) => key.slice("result:".length));
  return { id, name, points, expired: true, counted };
}

/**
 * Who an owner is, if they are here already.
 * @param {Owner} owner @param {Person[]} people @param {Receipt} receipt @param {Person[]} earlier Before this run.
 */
function find({ id, profile, account }, people, receipt, earlier) {
  // An old page that finds its keys gone makes a new profile with the first one's id.
  const noted = receipt.owners.get(id);
  const isNoted = !profile || profile.created_at === noted?.created_at;
  const same = isNoted && people.find((person) => person.id === noted?.person);
  if (same) return same;
  if (account?.id) return people.find((person) => person.account?.id === account.id);
  if (account) return earlier.find((person) => person.account?.name === account.name);
  if (profile?.name || profile?.chosen) return undefined;
  return (profile ? earlier : people).find(isAnonymous);
}

/** @param {Owner} owner */
function fieldsOf(owner) {
  const { name, picture, chosen } = owner.profile ?? {};
  return {
    ...(owner.profile && { name, picture, ...(chosen && { chosen: true }) }),
    ...(owner.account?.renamed && { news: [{ about: "renamed" }] }),
    account: accountOf(owner),
  };
}

/** Profiles, oldest first, and then those whom the records only imply. @param {OldDevice} old */
function inOrder({ owners }) {
  const ageOf = (/** @type {Owner} */ { id, profile }) =>
    profile?.created_at ?? Number.MAX_SAFE_INTEGER - Number(id === FIRST);
  return [...owners.values()].sort((a, b) => ageOf(a) - ageOf(b));
}

/** @param {Transaction} tx @param {OldDevice} old @param {Person[]} people @param {Receipt} receipt */
async function takeOwners(tx, old, people, receipt) {
  const earlier = [...people];
  for (const owner of inOrder(old)) {
    const { id, profile, account, records, strays } = owner;
    const { mark } = receipt;
    const { rows, unreadable } = rowsFrom(records, { mark, strays, hasAccount: Boolean(account) });
    old.aside.push(...unreadable.flatMap((name) => records.get(name)?.key ?? []));
    if (profile?.chosen) rows.push({ key: "choice:picture", at: 1, data: profile.picture });
    if (!profile && !account && rows.length === 0) continue;
    const person = find(owner, people, receipt, earlier) ?? addPerson(tx, people, fieldsOf(owner));
    const { created_at } = profile ?? receipt.owners.get(id) ?? {};
    if (id !== NOBODY) receipt.owners.set(id, { person: person.id, created_at });
    await give(tx, person.id, rows);
  }
}

/** @param {Transaction} tx @param {OldDevice} old @param {Person[]} people @param {Receipt} receipt */
async function takeDevice(tx, { device, signingOut }, people, receipt) {
  const leaving = (await tx.device.get("signing-out")) ?? [];
  if (signingOut.length) tx.device.put([...new Set([...leaving, ...signingOut])], "signing-out");
  if (await tx.device.get("playing")) return;
  const playing = receipt.owners.get(device.profile ?? FIRST)?.person;
  const guest = people.find(isAnonymous)?.id;
  if (playing ?? guest) tx.device.put(playing ?? guest, "playing");
}

/** @param {Transaction} tx @returns {Promise<[string, string][]>} The keys and values that the database has. */
async function takeKeys(tx) {
  const stored = (await tx.device.get("taken-in")) ?? { digests: [], mark: randomId() };
  /** @type {Receipt} */
  const receipt = { ...stored, owners: new Map(stored.owners) };
  const people = await everybody(tx);
  const found = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  const digests = new Set(receipt.digests);
  const fresh = new Map(found.filter((entry) => !digests.has(digestOf(entry.join("=")))));
  if (fresh.size === 0) return found;

  const accountNow = (/** @type {string} */ person) =>
    people.find(({ id }) => id === person)?.account ?? null;
  const known = new Map([...receipt.owners].map(([id, { person }]) => [id, accountNow(person)]));
  const old = new OldDevice(fresh, known);
  await takeOwners(tx, old, people, receipt);
  await takeDevice(tx, old, people, receipt);
  if (old.aside.length) {
    const aside = old.aside.map((key) => ({ key, text: fresh.get(key) }));
    tx.device.put([...((await tx.device.get("aside")) ?? []), ...aside], "aside");
  }
  for (const entry of fresh) receipt.digests.push(digestOf(entry.join("=")));
  tx.device.put({ ...receipt, owners: [...receipt.owners] }, "taken-in");
  return found;
}

/** If the database cannot be written, every key stays where it is. */
export async function takeIn() {
  if (await isStorageBlocked()) return;
  await loadKernel();
  for (const [key, text] of await changing(takeKeys))
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}
