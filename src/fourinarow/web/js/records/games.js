/** The games of whoever is playing. */

import { randomId } from "../platform/codes.js";
import { reading } from "../platform/database.js";
import { gameIn, STEP_AT_AN_END } from "./game.js";
import { Held, owner, watchRecords } from "./held.js";
import { Collection } from "./own.js";
import { listed, rowOf, unfinishedRows } from "./store.js";

/** @import { Game, GameRecord } from "./game.js" */

/** The ids of games that this page shows, finished or not. @type {Set<string>} */
const shown = new Set();

/** Those that are unfinished, and those that this page shows. @type {Collection<GameRecord>} */
export const openGames = new Collection("game", async (tx, person) => {
  const unfinished = await unfinishedRows(tx, person);
  const others = await Promise.all([...shown].map((id) => rowOf(tx, person, `game:${id}`)));
  return [...others.flatMap((row) => (row?.data.result ? [row] : [])), ...unfinished];
});

/** Have `openGames` hold a game from its next reading on, even if it is finished. @param {unknown} id */
export function keepOpen(id) {
  if (typeof id === "string") shown.add(id);
}

/** @param {string} id */
export function openGame(id) {
  const row = openGames.row(id);
  return row && gameIn(row);
}

/** Newest first. */
export const unfinishedGames = () =>
  openGames
    .entries()
    .map(gameIn)
    .filter(({ result }) => !result)
    .reverse();

/** @param {string} id */
export async function readGame(id) {
  const row = await reading((tx) => rowOf(tx, owner, `game:${id}`));
  return row && gameIn(row);
}

/** The latest finished games, newest first. @param {() => number} most */
export const pastGames = (most) =>
  new Held(async (tx, person) => (await listed(tx, person, "game", most())).map(gameIn));

/** It is stored with its first change. @param {Omit<GameRecord, "result" | "played_at">} fields @returns {Game} */
export const newGame = (fields) => ({
  ...fields,
  result: null,
  played_at: Date.now(),
  id: randomId(),
  at: 0,
});

/**
 * Store the next version of a game, unless another tab or device has got there first.
 * @param {Game} game @param {Partial<Game>} changes They may set the version, `at`.
 */
export function saveGame(game, changes) {
  const next = { ...game, played_at: Date.now(), ...changes };
  const { id, at, order, unsent, uncounted, names, ...data } = next;
  const step = Boolean(next.result) === Boolean(game.result) ? 1 : STEP_AT_AN_END;
  const version = { from: game.at, at: changes.at ?? game.at + step };
  return openGames.write(id, data, { ...version, local: names && { names } });
}

/** The game on a board. Each change is stored before it shows, so a reload never takes back what was seen. */
export class GameOnBoard {
  #queue = Promise.resolve();
  #isSaving = false;
  #onChange;

  /** @param {Game} game @param {(before: Game) => void} onChange Also when another tab or device has changed it. */
  constructor(game, onChange) {
    this.game = game;
    this.#onChange = onChange;
    keepOpen(game.id);
    watchRecords(() => this.#isSaving || this.#show(openGame(this.game.id) ?? this.game));
  }

  /** @param {Game} game */
  #show(game) {
    const before = this.game;
    this.game = game;
    if (JSON.stringify(game) !== JSON.stringify(before)) this.#onChange(before);
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#queue = this.#queue.then(async () => {
      this.#isSaving = true;
      await job().catch(reportError);
      this.#isSaving = false;
    });
    return this.#queue;
  }

  /** @param {(game: Game) => Partial<Game> | null} changesTo It is asked once earlier changes are stored. */
  change(changesTo) {
    return this.#inTurn(async () => {
      const changes = changesTo(this.game);
      if (changes) await saveGame(this.game, changes);
      this.#show(openGame(this.game.id) ?? this.game);
    });
  }

  /** Put another game on the board. @param {Game} next @param {(game: Game) => Partial<Game> | null} [ending] For the last one. */
  replace(next, ending) {
    return this.#inTurn(async () => {
      const changes = ending?.(this.game);
      if (changes) await saveGame(this.game, changes);
      shown.delete(this.game.id);
      keepOpen(next.id);
      this.#show(next);
    });
  }
}
