/** A profile's finished games, in every mode. */

import { pageUrl } from "../platform/config.js";
import { playedGames } from "./progress.js";
import { ownResults } from "./results.js";

/** @import { Outcome } from "./results.js" */
/**
 * @typedef {object} Played
 * @property {"computer" | "local" | "online"} mode
 * @property {string} moves
 * @property {number | string} finished_at
 * @property {string} [level]
 * @property {"first" | "second"} [side] The profile's. Two players at one screen have none.
 * @property {Outcome} [outcome]
 * @property {string} [colours] The first player's and the second's, as "green-orange".
 * @property {string[]} [names] In the same order; empty where none was given.
 * @property {"first" | "second"} [resigned] Who lost without a four being made.
 * @property {string} [by] How an online game ended.
 * @property {string} [room]
 * @property {boolean} [helped] By undo, a hint or the rings.
 * @property {string} [start] The moves that a practice game began from.
 */

const MOST_KEPT = 1000;

/** @param {{finished_at: number | string}} game */
const timeOf = (game) => new Date(game.finished_at).getTime();

/** @param {string} id The same for a game that is undone and finished again. @param {Played} game */
export function notePlayed(id, game) {
  playedGames.write(id, game);
  const newestFirst = playedGames.entries().sort((a, b) => b.at - a.at);
  for (const old of newestFirst.slice(MOST_KEPT)) playedGames.remove(old.id);
}

/**
 * One list from several that hold some of the same games, newest first. Clocks and ids differ from
 * list to list, so games are matched by their moves, one to one. An earlier list's fields win.
 * @template {Partial<Played> & {moves: string, finished_at: number | string}} Game
 * @param {...Game[]} lists
 */
export function mergeGames(...lists) {
  /** @type {Map<string, Game>} */
  const merged = new Map();
  for (const list of lists) {
    /** @type {Map<string, number>} */
    const seen = new Map();
    for (const game of list.toSorted((a, b) => timeOf(b) - timeOf(a))) {
      const kind = `${game.level} ${game.side} ${game.start} ${game.moves}`;
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      const key = `${kind} ${seen.get(kind)}`;
      merged.set(key, { ...game, ...merged.get(key) });
    }
  }
  return [...merged.values()].sort((a, b) => timeOf(b) - timeOf(a));
}

/** All that this device knows of, newest first. @returns {Played[]} */
export const gamesPlayed = () =>
  mergeGames(
    playedGames.all(),
    ownResults().map((result) => /** @type {Played} */ ({ ...result, mode: "computer" })),
  );

/** @param {Partial<Omit<Played, "side">> & {moves: string, side?: string}} game */
export function reviewUrl({ moves, colours, side, level, names = [], resigned, room, by }) {
  const query = {
    pos: moves,
    colours,
    side,
    opponent: level,
    first: names[0],
    second: names[1],
    resigned,
    room,
    by: resigned && by,
  };
  return pageUrl("review/", Object.fromEntries(Object.entries(query).filter(([, value]) => value)));
}
