/** The wins and blocks that a profile missed in its own games, as puzzles. */

import { coloursNamed } from "../engine/colours.js";
import { kernel, sideNamed } from "../engine/position.js";
import { slipIn } from "../engine/slips.js";
import { data } from "../generated/puzzles.js";
import { today } from "./daily.js";
import { isClassic, sideIn } from "./game.js";
import { pastGames } from "./games.js";
import { allTries } from "./tries.js";

/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./tries.js" */

const LATEST_GAMES = 1000;

export const latestGames = pastGames(() => LATEST_GAMES);

/** The last of each kind, as one hole is often missed for several moves. @param {Game} game */
function mistakesIn(game) {
  const [{ moves, colours, start = "" }, side] = [game, sideIn(game)];
  /** @type {Map<string, Puzzle>} */
  const found = new Map();
  let key = kernel.word("empty_position");
  for (const [discs, digit] of [...moves].entries()) {
    const column = Number(digit) - 1;
    const after = kernel.word("play", key, column);
    if (!after) break;
    const isOwn = discs >= start.length && discs % 2 === sideNamed(side);
    const idea = isOwn && slipIn(key, column);
    if (idea) {
      const puzzle = { moves: moves.slice(0, discs), idea, goal: data.ideas[idea].goal, length: 1 };
      found.set(idea, { ...puzzle, colours: coloursNamed(colours ?? null) });
    }
    key = after;
  }
  return [...found.values()];
}

/** Each with the days until it is due, from the latest game. Those that are learnt are left out. */
export function ownMistakes() {
  /** @type {Map<string, {puzzle: Puzzle, madeAt: number, schedule: bigint}>} */
  const mistakes = new Map();
  // Two guests have no side, so nobody knows whose a mistake was. Puzzles are 7x6.
  for (const game of latestGames.value.filter((each) => sideIn(each) && isClassic(each))) {
    const madeAt = game.order ?? 0;
    for (const puzzle of mistakesIn(game)) {
      if (!mistakes.has(puzzle.moves)) mistakes.set(puzzle.moves, { puzzle, madeAt, schedule: 0n });
    }
  }
  for (const { moves, order, day, clean } of allTries()) {
    const mistake = mistakes.get(moves);
    if (!mistake || order < mistake.madeAt) continue; // Making it again in a game starts it afresh.
    mistake.schedule = kernel.word("schedule_after", mistake.schedule, day, Number(clean));
  }
  return [...mistakes.values()].flatMap(({ puzzle, schedule }) => {
    const due = kernel.number("due_day", schedule);
    return due < 0 ? [] : [{ puzzle, days: Math.max(due - today(), 0) }];
  });
}

export const dueMistakes = () =>
  ownMistakes().flatMap(({ puzzle, days }) => (days ? [] : [puzzle]));
