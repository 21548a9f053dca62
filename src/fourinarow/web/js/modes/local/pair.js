/** Two people at this screen: whoever's profile is open and a rival, or else two guests. */

import { allProfiles, faceOf, me, nameOf, profilesInReach } from "../../account/profiles.js";
import { otherSide } from "../../engine/position.js";
import { t } from "../../platform/messages.js";
import { rivalIn } from "../../records/game.js";
import { unfinishedGames } from "../../records/games.js";
import { guestsKey, helpedIn, rivalryWith } from "../../records/rivalries.js";
import { idsOf, profileWith } from "../../records/sharing.js";
import { summary } from "../../records/summary.js";
import { twoPlayers } from "../../records/two-players.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Game, RecordSeat } from "../../records/game.js" */
/** @typedef {{name: string, face: string}} Player */

const GUEST_FACE = "face-guest";

export const otherProfiles = () => profilesInReach().filter(({ id }) => id !== me().id);

/** @param {import("../../account/people.js").Profile} profile @returns {Player} */
export const playerOf = (profile) => ({ name: nameOf(profile), face: faceOf(profile) });

export class Pair {
  #asked;

  /** @param {string} rival As `rivalIn` gives it. */
  constructor(rival) {
    this.#asked = rival;
    this.hasGuest = rival === "guest" || rival === "guests";
  }

  /** The last that played here. */
  static latest() {
    const { id, names, rival = id || names.some(Boolean) ? "guests" : "guest" } = twoPlayers.get();
    const pair = new Pair(rival);
    return pair.canPlay ? pair : new Pair("guest");
  }

  get #profile() {
    return profileWith(otherProfiles(), this.#asked);
  }

  get #ids() {
    return this.#profile ? idsOf(this.#profile) : [this.#asked];
  }

  get rival() {
    return this.#ids[0];
  }

  /** @param {string} [rival] */
  has = (rival = "guests") => this.#ids.includes(rival);

  /** Not if the rival has left this device, or was only ever on another. */
  get isHere() {
    return this.hasGuest || Boolean(this.#profile);
  }

  /** A game that was begun can be finished, whoever has left. */
  get canPlay() {
    return this.isHere || this.unfinished.length > 0;
  }

  /** Newest first, on any board. */
  get unfinished() {
    return unfinishedGames().filter((game) => game.mode === "local" && this.has(rivalIn(game)));
  }

  /** @returns {Player[]} */
  get players() {
    if (this.#asked === "guests") {
      return twoPlayers.get().names.map((name, player) => ({
        name: name.trim() || t("Player {number}", { number: player + 1 }),
        face: GUEST_FACE,
      }));
    }
    // Translators: Somebody who plays at this screen with no profile of their own.
    const nobody = { name: this.hasGuest ? t("Guest") : t("A player"), face: GUEST_FACE };
    return [playerOf(me()), this.#profile ? playerOf(this.#profile) : nobody];
  }

  /** @param {Side} first The player who has the first side. @returns {Game["seats"]} */
  seats(first) {
    /** @type {RecordSeat[]} */
    const seats = [
      this.#asked === "guests" ? { is: "guest", number: 0 } : { is: "me" },
      this.hasGuest ? { is: "guest", number: 1 } : { is: "person", id: this.rival },
    ];
    return [seats[first], seats[otherSide(first)]];
  }

  /** The player who has a theme's first colour, whichever of their profiles is open. @returns {Side} */
  get firstColoured() {
    const elder = allProfiles().find(({ id }) => id === me().id || id === this.#profile?.id);
    return elder && elder.id !== me().id ? 1 : 0;
  }

  get rivalry() {
    const keys = this.hasGuest ? [guestsKey(this.#asked, twoPlayers.get().id)] : this.#ids;
    return rivalryWith(summary.value.rivalries, keys);
  }

  /** By player. */
  get wins() {
    const carried = this.#asked === "guests" ? twoPlayers.get().carried : undefined;
    return this.rivalry.wins.map((wins, player) => wins + (carried?.[player] ?? 0));
  }

  /** Who had help in their latest game, from whichever profile it was played. */
  get helped() {
    const [[latest], { last, helped }] = [this.unfinished, this.rivalry];
    return latest && (latest.order ?? 0) > last ? helpedIn(latest) : helped;
  }
}
