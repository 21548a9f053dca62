/** Who is at the device. A page belongs to one profile from start to end: switching loads it again. */

import { config, PICTURES, siteUrl } from "../platform/config.js";
import { ignoreStorageError } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { changing, Held, holdRecordsOf, owner, watchRecords } from "../records/held.js";
import { choices, settings } from "../records/settings.js";
import { rowOf } from "../records/store.js";
import { summary } from "../records/summary.js";
import { goTo, noteLanguage, thisPageInEnglish } from "./language.js";
import {
  addPerson,
  blankProfile,
  changePerson,
  everybody,
  isAnonymous,
  seatGuest,
  setPlaying,
} from "./people.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { Profile } from "./people.js" */

/** @typedef {{profiles: Profile[], playing?: string, language?: string, asking?: string}} DeviceState */

/** @type {Held<DeviceState>} */
const device = new Held(async (tx) => {
  const [profiles, playing, asking] = await Promise.all([
    everybody(tx),
    ...["playing", "asking"].map((key) => tx.device.get(key)),
  ]);
  const language = playing && (await rowOf(tx, playing, "choice:language"))?.data;
  return { profiles, playing, language, asking };
});
/** @type {Profile} */
let atStart;
/** This page is itself changing who plays, and knows where to go next. */
let isHandingOver = false;

/** Oldest first. */
export const allProfiles = () => device.value.profiles;

/** This page's profile, as it now stands. */
export const me = () => allProfiles().find(({ id }) => id === owner) ?? atStart;

/** Why nobody has said who is playing, if that is so. */
export const whyAsking = () => device.value.asking;

function hasOldRecords() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("fourinarow:"));
  } catch {
    return false; // Storage is blocked.
  }
}

/** @param {Transaction} tx */
async function seatSomebody(tx) {
  if (await tx.people.get((await tx.device.get("playing")) ?? "")) return; // as another tab has
  tx.device.put((await addPerson(tx)).id, "playing");
}

/** This tab must not go on as the child before. */
function followWhoIsPlaying() {
  const { playing, language, asking } = device.value;
  noteLanguage(language);
  if (playing === owner || isHandingOver) return;
  // A board has no "Who's playing?", and a tournament's table needs none.
  const canStay = document.getElementById("who") || document.body.dataset.table;
  const home = asking && !canStay && siteUrl(config.indexFile);
  goTo(home || thisPageInEnglish());
}

/** Find who is playing, and read what every page needs of theirs. */
export async function openProfile() {
  if (hasOldRecords()) await (await import("../records/migration/take-in.js")).takeIn();
  const playing = () => allProfiles().find(({ id }) => id === device.value.playing);
  await device.load();
  if (!playing()) await changing(seatSomebody).catch(ignoreStorageError);
  // Where nothing can be stored, a reload must still be the same player, with the same seat.
  atStart = playing() ?? { ...blankProfile(allProfiles()), id: "unstored" };
  holdRecordsOf(atStart.id);
  if (playing()) watchRecords(followWhoIsPlaying);
  await Promise.all([settings.load(), choices.load()]);
}

/**
 * Make a change that says who plays next, and load a page as them.
 * @param {(tx: Transaction) => Promise<unknown>} job
 * @param {string} [page] Such as "account/". By default, this one again.
 * @param {Record<string, string>} [query]
 */
export async function handOver(job, page, query) {
  const address =
    page === undefined ? thisPageInEnglish() : siteUrl(page + config.indexFile, query);
  isHandingOver = true;
  try {
    await changing(job);
  } catch (error) {
    isHandingOver = false;
    throw error;
  }
  noteLanguage(device.value.language);
  goTo(address);
}

/**
 * A pupil who was playing leaves, so that the page is no way back into their profile.
 * @param {string} page @param {Record<string, string>} query
 */
export const openWithNoPupil = (page, query) =>
  handOver(async (tx) => (isPupil() || whyAsking()) && seatGuest(tx), page, query);

/** @param {string} id */
export const switchTo = (id) => handOver((tx) => setPlaying(tx, id));

/** @param {(profile: Profile) => Partial<Profile>} changesTo */
export const changeMe = (changesTo) => changing((tx) => changePerson(tx, owner, changesTo));

/** A copy of the game with no server has no accounts. @param {Profile} [profile] */
export const accountOf = (profile = me()) => (config.hasServer && profile.account) || null;

/** @param {Profile} [profile] */
export const isPupil = (profile = me()) => Boolean(profile.account?.classId);

/** Those that whoever is playing may open, or play against. */
export const profilesInReach = () =>
  allProfiles().filter((profile) => profile.id === owner || !isPupil(profile));

/** The summary must be loaded. */
export const currentPoints = () => Math.max(summary.value.points, accountOf()?.points ?? 0);

/** @param {unknown} name @returns {name is string} */
export const isPicture = (name) => typeof name === "string" && Object.hasOwn(PICTURES, name);

/** The name of their picture's art. @param {Pick<Profile, "picture">} profile */
export const faceOf = ({ picture }) => `face-${isPicture(picture) ? picture : "fox"}`;

/** @param {Pick<Profile, "name" | "account" | "picture">} profile */
export const nameOf = ({ name, account, picture }) =>
  name || account?.name || t(PICTURES[picture] ?? PICTURES.fox);

/** The name, where it could be anybody else's game; otherwise empty. */
export const whoIsPlaying = () =>
  !whyAsking() && (allProfiles().length > 1 || !isAnonymous(me())) ? nameOf(me()) : "";
