/** The keys that formats 1 and 2 wrote in localStorage, sorted by whose they are. */

import { isLevel, LEVELS } from "../../engine/ladder.js";
import { timeOf } from "./games.js";
import { isAnonymous } from "./people.js";

/** @import { Old } from "./games.js" */
/** @typedef {{id: string | null, name: string, points: number, expired?: boolean, renamed?: boolean}} OldAccount */
/**
 * @typedef {object} Owner A profile, or somebody whom the records imply.
 * @property {string} id
 * @property {{name: string, picture: string, chosen?: boolean, created_at: number, at: number}} [profile]
 * @property {OldAccount | null} account
 * @property {Map<string, Old & {key: string}>} records By kind and id, each with its key in localStorage.
 * @property {Set<string>} strays Played games whose results are somebody else's.
 */

export const PREFIX = "fourinarow:";
/** The profile whose keys have no `of:ID:`. It owns all that format 1 stored. */
export const FIRST = "first";
/** No profile has this id. */
export const NOBODY = "no body";
/** In `signing-out`, the cookie of format 1, which answers when no account is named. */
const UNNAMED_ACCOUNT = "";
const CACHES = /^(sync|roll-call|leaderboard):/;

/** @param {string} text @returns {Old & {isFormat1: boolean} | null} */
function parse(text) {
  try {
    const { version, data, at } = JSON.parse(text);
    const isKnown = version === 1 && data !== undefined && data !== null;
    return isKnown ? { data, at: at ?? 1, isFormat1: at === undefined } : null;
  } catch {
    return null;
  }
}

/** @param {any} account */
const isAccount = (account) => typeof account?.name === "string" && Number.isFinite(account.points);

/** @param {any} profile */
const isProfile = ({ id, name, picture, created_at, account }) =>
  [id, name, picture].every((text) => typeof text === "string") &&
  Number.isFinite(created_at) &&
  (account === null || isAccount(account));

/** @param {any} result */
const pointsFor = ({ level, outcome }) =>
  outcome === "win" && isLevel(level) ? LEVELS[level].points : 0;

/** A result and its played game were stamped within a moment of each other. @param {any} game */
const stampOf = ({ level, side, moves, finished_at }, secondsBefore = 0) =>
  `${level} ${side} ${moves} ${Math.floor(timeOf(finished_at) / 1000) - secondsBefore}`;

export class OldDevice {
  /** @type {Map<string, Owner>} */
  owners = new Map();
  /** Keys whose values could not be read. @type {string[]} */
  aside = [];
  /** @type {string[]} */
  signingOut = [];
  /** Who is playing. @type {{profile?: string}} */
  device = {};

  /**
   * @param {Map<string, string>} texts By key.
   * @param {Map<string, any>} known The accounts of owners that were taken in before.
   */
  constructor(texts, known) {
    for (const [id, account] of known) this.#owner(id).account = account;
    /** @type {[string, Old & {key: string, isFormat1: boolean}][]} */
    const results = [];
    let identity = null;
    for (const [key, text] of texts) {
      const [, id = FIRST, name] = /^(?:of:([^:]+):)?(.*)$/s.exec(key.slice(PREFIX.length)) ?? [];
      if (CACHES.test(name)) continue;
      const record = name.startsWith("aside:") ? null : parse(text);
      if (record && name === "setting:identity") identity = record.data;
      else if (record && name.startsWith("result:")) results.push([name, { ...record, key }]);
      else if (!record || !this.#take(id, name, { ...record, key })) this.aside.push(key);
    }
    const isFormat1 = known.size === 0 && ![...this.owners.values()].some((each) => each.profile);
    if (isFormat1 && isAccount(identity))
      this.#owner(FIRST).account = { id: null, name: identity.name, points: identity.points };
    this.#shareOut(results);
  }

  /** @param {string} id */
  #owner(id) {
    const owner = this.owners.get(id) ?? {
      id,
      account: null,
      records: new Map(),
      strays: new Set(),
    };
    this.owners.set(id, owner);
    return owner;
  }

  /** @param {string} id @param {string} name @param {Old & {key: string}} record @returns {boolean} Whether it could be read. */
  #take(id, name, record) {
    const { at, data } = record;
    if (name.startsWith("profile:")) {
      if (!isProfile(data)) return false;
      Object.assign(this.#owner(data.id), { profile: { ...data, at }, account: data.account });
    } else if (name === "setting:signing-out") {
      if (data === true) this.signingOut.push(UNNAMED_ACCOUNT);
    } else if (/^(signing-out|device):/.test(name)) {
      if (typeof data !== "string") return false;
      if (name.startsWith("device:")) Object.assign(this.device, { [name.slice(7)]: data });
      else this.signingOut.push(data);
    } else this.#owner(id).records.set(name, record);
    return true;
  }

  /** @param {Old & {isFormat1: boolean}} record */
  #ownerOf({ data: result, isFormat1 }) {
    const { profile, player, declined_by } = result;
    if (typeof profile === "string") {
      // It was won before the sign-in, and the account's owner has not said that it was them.
      const isUnclaimed = this.#owner(profile).account && !player && pointsFor(result) > 0;
      return isUnclaimed ? this.#nobody() : this.#owner(profile);
    }
    if (typeof player === "string" && player) {
      const found = [...this.owners.values()].find(({ account }) => account?.name === player);
      const account = { id: null, name: player, points: 0 };
      return found ?? Object.assign(this.#owner(`named ${player}`), { account });
    }
    // The guest of format 1 became the first profile, unless an account did.
    const first = this.owners.get(FIRST);
    return first && !first.account && isFormat1 && !declined_by ? first : this.#nobody();
  }

  /** Whoever holds the wins that nobody has owned to. */
  #nobody() {
    const isFree = (/** @type {Owner} */ { profile, account }) =>
      profile && isAnonymous({ ...profile, account });
    return [...this.owners.values()].find(isFree) ?? this.#owner(NOBODY);
  }

  /** All profiles shared one store of results. @param {[string, Old & {key: string, isFormat1: boolean}][]} results */
  #shareOut(results) {
    /** @type {Map<string, Set<Owner>>} */
    const stamps = new Map();
    for (const [name, record] of results) {
      const [owner, result] = [this.#ownerOf(record), record.data];
      owner.records.set(name, record);
      stamps.set(stampOf(result), (stamps.get(stampOf(result)) ?? new Set()).add(owner));
      // An account's points were those that the server had counted, and left out the rest.
      const isCounted = result.sent && !owner.id.startsWith("named ");
      if (owner.account && !isCounted && !result.refused && !result.refusal)
        owner.account = { ...owner.account, points: owner.account.points + pointsFor(result) };
    }
    const finished = new Set(results.map(([name]) => name.replace("result", "game")));
    for (const owner of this.owners.values()) {
      for (const [name, { data }] of owner.records) {
        if (finished.has(name) && data.start === undefined) owner.records.delete(name);
        if (!name.startsWith("played:")) continue;
        const holders = [0, 1].flatMap((before) => [...(stamps.get(stampOf(data, before)) ?? [])]);
        if (holders.length > 0 && !holders.includes(owner)) owner.strays.add(name);
      }
    }
  }
}
