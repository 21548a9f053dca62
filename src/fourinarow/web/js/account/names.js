/** The names of the people whom records refer to. The server has them; this is the last copy. */

import { call } from "../platform/api.js";
import { config, PICTURES } from "../platform/config.js";
import { ignoreStorageError, reading } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { ownClass } from "../records/classes.js";
import { sideIn } from "../records/game.js";
import { changing, Held } from "../records/held.js";
import { profileWith } from "../records/sharing.js";
import { allProfiles, nameOf } from "./profiles.js";

/** @import { Alias } from "../generated/api.js" */
/** @import { Transaction } from "../platform/database.js" */
/** @import { Game } from "../records/game.js" */
/** @typedef {{name: string | null, alias?: Alias | null, guest?: boolean}} Named */

const MOST_KEPT = 200;

/** By id, from the latest. @param {Transaction} tx @returns {Promise<[string, Named][]>} */
const copyIn = async (tx) => (await tx.device.get("names")) ?? [];

export const knownNames = new Held(async (tx) => ({
  copy: await copyIn(tx),
  classmates: (await ownClass.fetch(tx))?.pupils ?? [],
}));
/** What this page has been told, which may be more than the copy keeps. @type {Map<string, Named | null>} */
const told = new Map();

/** Empty for somebody who has none. @param {Named} person */
export function spoken({ name, alias }) {
  if (!alias || !PICTURES[alias.picture]) return name ?? "";
  const animal = t(PICTURES[alias.picture]);
  return t("{animal} {number}", { animal, number: String(alias.number) });
}

/** Where a name says who somebody is. A guest can type anybody's. @param {string} name @param {boolean} [isGuest] */
export const introduced = (name, isGuest) =>
  // Translators: Somebody who typed this name, and has not signed in to an account that has it.
  isGuest ? t("{name} (guest)", { name }) : name;

/** @param {string} id */
const classmate = (id) => knownNames.value.classmates.find((each) => each.id === id);

/** Nothing for somebody who has gone. @param {string} id @returns {Named | null | undefined} */
export const knownPerson = (id) =>
  classmate(id) ?? (told.has(id) ? told.get(id) : new Map(knownNames.value.copy).get(id));

/** @param {string} id @returns {Named} */
export function personWith(id) {
  // Translators: In place of the name of somebody whose account or game has gone.
  return knownPerson(id) ?? { name: t("A player") };
}

/** @param {string | undefined} id */
export function nameFor(id = "") {
  const person = personWith(id);
  return introduced(spoken(person), person.guest);
}

/**
 * By side; empty for the owner, a level, and somebody who gave none. Somebody who played at this
 * screen is named only while they have a profile here.
 * @param {Game} game
 */
export const namesIn = (game) =>
  game.seats.map((seat, side) => {
    if (seat.is === "guest") return sideIn(game) ? t("Guest") : (game.names?.[side] ?? "");
    if (seat.is !== "person") return "";
    if (game.mode !== "local") return nameFor(seat.id);
    const profile = profileWith(allProfiles(), seat.id);
    return profile ? nameOf(profile) : t("A player");
  });

/** @param {string[]} ids */
async function fetchNames(ids) {
  for (let from = 0; from < ids.length; from += MOST_KEPT) {
    // As nobody, since the copy is for anybody here and so must keep no pupil's name.
    const some = { ids: ids.slice(from, from + MOST_KEPT) };
    const { names } = await call("POST", "names", some, { account: "none" });
    for (const [id, person] of Object.entries(names)) told.set(id, person);
  }
  await keepCopyOf(ids);
}

/** As a room gives it. @param {string} id @param {Named} person */
export async function noteName(id, person) {
  if (JSON.stringify(told.get(id)) === JSON.stringify(person)) return;
  told.set(id, person);
  await keepCopyOf([id]);
}

/** @param {string[]} ids */
async function keepCopyOf(ids) {
  await changing(async (tx) => {
    const older = (await copyIn(tx)).filter(([id]) => !ids.includes(id));
    const fresh = ids.flatMap((id) => (told.get(id) ? [[id, told.get(id)]] : []));
    tx.device.put([...fresh, ...older].slice(0, MOST_KEPT), "names");
  }).catch(ignoreStorageError);
}

/** @param {Game[]} games @returns {Promise<boolean>} Whether there was anybody to ask about. */
export function learnNames(games) {
  const ids = games
    .filter(({ mode }) => mode !== "local")
    .flatMap(({ seats }) => seats.flatMap((seat) => ("id" in seat && seat.id) || []));
  return learnNamesOf(ids);
}

/** @param {string[]} ids @returns {Promise<boolean>} As `learnNames`. */
export async function learnNamesOf(ids) {
  const unknown = [...new Set(config.hasServer ? ids : [])].filter(
    (id) => !told.has(id) && !classmate(id),
  );
  if (unknown.length) await fetchNames(unknown);
  return unknown.length > 0;
}

/** So that a name which has been changed or deleted leaves this device too. */
export async function refreshNames() {
  const ids = (await reading(copyIn)).map(([id]) => id);
  if (ids.length) await fetchNames(ids);
}
