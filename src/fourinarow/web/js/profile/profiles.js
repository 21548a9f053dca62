/**
 * Who is at the device. A page belongs to one profile from start to end: switching loads it again.
 *
 * The first profile's records have the keys of format 1, so those need no moving, and a page of an
 * older release that is still open goes on reading and writing them.
 */

import { data as PICTURES } from "../generated/pictures.js";
import { config } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { RecordStore, removeRecords } from "../platform/storage.js";

/**
 * @typedef {object} Account
 * @property {string | null} id Null for a sign-in of format 1, until the server has confirmed it.
 * @property {string} name
 * @property {number} points As the server last counted them.
 * @property {boolean} [expired] The player must sign in again. Their games stay theirs.
 * @property {boolean} [renamed] By a moderator, and the player has yet to say that they know.
 */
/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name Empty until one is given.
 * @property {string} picture
 * @property {boolean} [chosen] Somebody picked the picture, as a child who cannot write does.
 * @property {number} created_at
 * @property {Account | null} account
 */

export const FIRST = "first";
const OWN_KINDS = [
  "setting",
  "game",
  "two-players",
  "seat",
  "tournament",
  "played",
  "review",
  "star",
  "puzzle",
  "daily",
  "try",
  "lesson",
  "sync",
];

/** @type {RecordStore<Profile>} */
const records = new RecordStore(
  "profile",
  ({ id, name, picture, created_at, account }) =>
    [id, name, picture].every((text) => typeof text === "string") &&
    Number.isFinite(created_at) &&
    (account === null || (typeof account.name === "string" && Number.isFinite(account.points))),
);
/** @type {RecordStore<string>} */
const device = new RecordStore("device", (id) => typeof id === "string");

/** Oldest first. */
export const allProfiles = () => records.all().sort((a, b) => a.created_at - b.created_at);

/** @param {string} id @param {string} kind */
const kindOf = (id, kind) => (id === FIRST ? kind : `of:${id}:${kind}`);

/** @param {string} id @returns {RecordStore<string>} */
export const textSettingsOf = (id) =>
  new RecordStore(kindOf(id, "setting"), (value) => typeof value === "string");

/** The least used picture. */
export function freePicture() {
  const uses = (/** @type {string} */ name) =>
    allProfiles().filter((each) => each.picture === name).length;
  return Object.keys(PICTURES).sort((a, b) => uses(a) - uses(b))[0];
}

/** It begins in the language that was chosen for the one in use. @param {Partial<Profile>} [fields] */
export function addProfile(fields) {
  const created_at = Math.max(Date.now(), ...allProfiles().map((each) => each.created_at + 1));
  const id = created_at.toString(36);
  const profile = { id, name: "", picture: freePicture(), created_at, account: null, ...fields };
  records.write(profile.id, profile, { quietly: true });
  const language = textSettingsOf(device.read("profile") ?? FIRST).read("language");
  if (language) textSettingsOf(profile.id).write("language", language, { quietly: true });
  return profile;
}

function profileAtStart() {
  const active = device.read("profile");
  const found = records.read(active ?? FIRST) ?? allProfiles()[0];
  if (found) return found;
  if (active !== null) return addProfile();
  /** @type {RecordStore<Omit<Account, "id">>} */
  const oldSettings = new RecordStore(
    "setting",
    (who) => typeof who.name === "string" && Number.isFinite(who.points),
  );
  const identity = oldSettings.read("identity");
  return addProfile({ id: FIRST, account: identity && { ...identity, id: null } });
}

const atStart = profileAtStart();

/** This page's profile, as it now stands. */
export const me = () => records.read(atStart.id) ?? atStart;

/** A copy of the game with no server has no accounts. @param {Profile} [profile] */
export const accountOf = (profile = me()) => (config.hasServer && profile.account) || null;

/** @param {string} id @param {Partial<Profile>} changes */
export function changeProfile(id, changes) {
  const profile = records.read(id);
  if (profile) records.write(id, { ...profile, ...changes });
}

/**
 * One kind of a profile's own records.
 * @param {string} kind In OWN_KINDS.
 * @param {(data: any) => boolean} isSound
 * @returns {RecordStore<any>}
 */
export const ownRecords = (kind, isSound, id = atStart.id) =>
  new RecordStore(kindOf(id, kind), isSound);

/** Nobody in particular, so it serves any guest. @param {Profile} profile */
export const isAnonymous = ({ name, chosen, account }) => !name && !chosen && !account;

/** @param {unknown} name @returns {name is string} */
export const isPicture = (name) => typeof name === "string" && Object.hasOwn(PICTURES, name);

/** @param {Profile} profile */
export const pictureOf = ({ picture }) => (PICTURES[picture] ?? PICTURES.fox)[0];

/** @param {Profile} profile */
export const nameOf = ({ name, account, picture }) =>
  name || account?.name || t((PICTURES[picture] ?? PICTURES.fox)[1]);

/** Picture and name, where it could be anybody else's game; otherwise empty. */
export const whoIsPlaying = () =>
  allProfiles().length > 1 || !isAnonymous(me()) ? `${pictureOf(me())} ${nameOf(me())}` : "";

/** That a moderator gave their password. It lasts only until somebody switches profile. */
export const moderatorsProof = {
  read: () => device.read("proof") ?? undefined,
  write: (/** @type {string} */ proof) => device.write("proof", proof, { quietly: true }),
  forget: () => device.remove("proof"),
  watch: (/** @type {() => void} */ listener) => device.watch(listener, "proof"),
};

/** @param {string} id @param {string} [url] Where to go, if not to this page again. */
export function switchTo(id, url) {
  moderatorsProof.forget();
  device.write("profile", id);
  if (url) location.replace(url);
  else location.reload();
}

/** Remove a profile and its own records from this device. @param {string} id */
export function removeProfile(id) {
  // Once this is set, a profile that is made later does not take the first one's keys.
  if (device.read("profile") === null) device.write("profile", atStart.id);
  for (const kind of OWN_KINDS) removeRecords(kindOf(id, kind));
  records.remove(id);
}

/** @param {() => void} listener */
export const watchProfiles = (listener) => records.watch(listener);

// Another tab has changed who is playing, and this one must not go on as the child before.
function followOtherTabs() {
  const active = records.read(device.read("profile") ?? "")?.id ?? atStart.id;
  if (active !== atStart.id || !records.read(atStart.id)) location.reload();
}
device.watch(followOtherTabs);
records.watch(followOtherTabs);
