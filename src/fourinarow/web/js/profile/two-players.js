/** The match of two people at one screen. They are numbered 0 and 1, whichever of them starts. */

import { THEMES } from "../engine/colours.js";
import { Position } from "../engine/position.js";
import { ownRecords } from "./profiles.js";

/**
 * @typedef {object} Match
 * @property {string[]} names Empty for a player who has given none.
 * @property {string} colours A theme.
 * @property {string} next Who starts the next game: one of STARTING_RULES.
 * @property {number[]} wins By player, before this game.
 * @property {import("../engine/position.js").Side} starter The player who began this game.
 * @property {string} moves
 * @property {number} [began_at] Which tells this game from the others in the history.
 * @property {number} [saved_at]
 */

const STARTING_RULES = ["turns", "loser", "coin", "choose"];
const ID = "current";

/** @type {Match} */
const FIRST_MATCH = {
  names: ["", ""],
  colours: "classic",
  next: "turns",
  wins: [0, 0],
  starter: 0,
  moves: "",
};

/** @param {unknown} value @param {(item: unknown) => boolean} test */
const isPair = (value, test) => Array.isArray(value) && value.length === 2 && value.every(test);

/** @type {import("../platform/storage.js").RecordStore<Match>} */
const records = ownRecords(
  "two-players",
  (match) =>
    isPair(match.names, (name) => typeof name === "string") &&
    isPair(match.wins, Number.isInteger) &&
    Object.hasOwn(THEMES, match.colours) &&
    STARTING_RULES.includes(match.next) &&
    [0, 1].includes(match.starter) &&
    Position.from(match.moves) !== null,
);

export const twoPlayers = {
  get: () => records.read(ID) ?? FIRST_MATCH,
  /** @param {Match} match */
  set: (match) => records.write(ID, match),
  /** @param {() => void} listener */
  watch: (listener) => records.watch(listener),
};
