/** What a profile last played at one screen, and how. Players are numbered as in rivalries.js. */

import { keepOpen } from "./games.js";
import { Collection } from "./own.js";

/**
 * @typedef {object} Match
 * @property {string} id Its games with a guest have it as their `match`. Empty before the first.
 * @property {string[]} names Of two guests, if an old format had any.
 * @property {string} colours A theme.
 * @property {string} next Who starts the next game: "turns", "loser", "coin" or "choose".
 * @property {import("../engine/position.js").Side} starter The player who begins the game on the board.
 * @property {string} [game] That game's id.
 * @property {string} [rival] That game's, as `rivalIn` gives it. Absent, it is two guests.
 * @property {string} [size] That game's, like `opening`.
 * @property {import("../generated/boards.js").Opening} [opening]
 * @property {boolean} [isReplay] Whether it plays the last game's dealt opening from the other side.
 * @property {number[]} [carried] Two guests' wins in games that were not kept.
 */

const ID = "current";

/** @type {Match} */
const FIRST_MATCH = { id: "", names: ["", ""], colours: "classic", next: "turns", starter: 0 };

/** @type {Collection<Match>} */
const records = new Collection("match");

export const twoPlayers = {
  /** Before `openGames`, which then holds the match's game. */
  async load() {
    await records.load();
    keepOpen(twoPlayers.get().game);
  },
  /** @param {() => void} listener */
  watch: (listener) => records.watch(listener, ID),
  get: () => records.read(ID) ?? FIRST_MATCH,
  /** @param {Partial<Match>} changes */
  change: (changes) => records.write(ID, { ...twoPlayers.get(), ...changes }),
};
