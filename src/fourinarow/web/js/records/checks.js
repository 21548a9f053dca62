/** Whether a record that comes from outside the store has its kind's shape, and is true. */

import { THEMES } from "../engine/colours.js";
import { isLevel, LEVELS } from "../engine/ladder.js";
import { kernelFor, SIDE_NAMES } from "../engine/position.js";
import { CLASSIC_SIZE, isSize } from "../engine/sizes.js";
import { data as ladder } from "../generated/ladder.js";
import { BOARDS } from "../platform/config.js";

/** @typedef {(value: any) => boolean} Test */

const MOST_BYTES = 1024;
const LAST_DATE = 8.64e15;

/** @param {...unknown} values @returns {Test} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @param {RegExp} pattern @returns {Test} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {number} least @param {number} most @returns {Test} */
const whole = (least, most) => (value) =>
  Number.isInteger(value) && least <= value && value <= most;
/** @param {Test} test @returns {Test} */
const optional = (test) => (value) => value === undefined || test(value);
/** @param {Test} test @returns {Test} */
const pair = (test) => (value) => Array.isArray(value) && value.length === 2 && value.every(test);
/** @param {...Test} tests @returns {Test} */
const either =
  (...tests) =>
  (value) =>
    tests.some((test) => test(value));

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isTable = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** These fields, and no others. @param {Record<string, Test>} tests @returns {Test} */
function fields(tests) {
  const entries = Object.entries(tests);
  return (value) =>
    isTable(value) &&
    entries.every(([name, test]) => test(value[name])) &&
    Object.keys(value).every((name) => Object.hasOwn(tests, name));
}

const isText = text(/^/);
const isFlag = oneOf(true, false);
const isCount = whole(0, 999_999);
const isMoment = whole(-LAST_DATE, LAST_DATE);
const isMoves = text(/^[1-9]{0,81}$/);
const isOpening = oneOf(...Object.keys(BOARDS.openings));
const isId = text(/^[A-Za-z0-9]{1,32}$/);
const isWord = text(/^[a-z-]{1,32}$/);

const isSeeded = fields({
  is: oneOf("level"),
  level: isLevel,
  revision: isCount,
  seed: whole(0, 2 ** 32 - 1),
});
const isSeat = either(
  fields({ is: oneOf("me") }),
  fields({ is: oneOf("level"), level: isLevel }),
  (seat) => isSeeded(seat) && seat.revision - 1 in LEVELS[seat.level].strategies,
  fields({ is: oneOf("person"), id: optional(text(/^[\w.:-]{1,64}$/)) }),
  fields({ is: oneOf("guest"), number: oneOf(0, 1) }),
);

/** Who sits at a game of each mode, in the order of the alphabet. */
const SEATED = {
  computer: ["level,me"],
  local: ["guest,guest", "guest,me", "me,person"],
  online: ["me,person"],
};

const hasGameShape = fields({
  mode: oneOf(...Object.keys(SEATED)),
  moves: isMoves,
  seats: pair(isSeat),
  result: either(
    oneOf(null),
    fields({
      winner: oneOf(null, ...SIDE_NAMES),
      by: oneOf("four", "full", "resignation", "time", "absence", "removal", "aborted"),
    }),
  ),
  played_at: isMoment,
  start: optional(isMoves),
  helped: optional(isFlag),
  fair: optional(
    fields({
      side: oneOf(...SIDE_NAMES),
      step: whole(0, ladder.help.steps.length - 1),
      hinted: (discs) => Array.isArray(discs) && discs.every(whole(0, 80)),
    }),
  ),
  colours: optional(isWord),
  room: optional(isId),
  match: optional(isId),
  size: optional(isSize),
  opening: optional(isOpening),
});

/**
 * The result that moves give by themselves. The size's kernel must be loaded.
 * @param {string} moves
 * @returns {{winner: "first" | "second" | null, by: "four" | "full"} | null | undefined}
 *   Null if the game goes on, and undefined if it is not legal.
 */
export function replay(moves, size = CLASSIC_SIZE) {
  if (!isMoves(moves)) return undefined;
  const kernel = kernelFor(size);
  let position = kernel.word("empty_position");
  for (const digit of moves) {
    position = kernel.word("play", position, Number(digit) - 1);
    if (!position) return undefined;
  }
  if (kernel.word("winning_cells", position))
    return { winner: SIDE_NAMES[(moves.length + 1) % 2], by: "four" };
  return kernel.word("legal_columns", position) ? null : { winner: null, by: "full" };
}

/** @param {import("./game.js").GameRecord} game */
function isTrue({ mode, moves, size, opening = "free", seats, result, start = "", fair }) {
  const end = replay(moves, size);
  if (mode === "computer" && opening !== "free") return false;
  if (mode !== "local" && fair) return false;
  const seated = seats.map((seat) => seat.is).sort();
  if (end === undefined || !SEATED[mode].includes(String(seated)) || !moves.startsWith(start))
    return false;
  if (result?.by === "aborted") return result.winner === null;
  if (end) return result?.by === end.by && result.winner === end.winner;
  if (!result) return mode !== "computer" || seats.some(isSeeded);
  if (result.by === "four" || result.by === "full" || result.winner === null) return false;
  // The computer never gives up.
  return seats[SIDE_NAMES.indexOf(result.winner)].is !== "me" || mode === "online";
}

/** @type {Test} */
const holdsSecret = ({ code, secret, used_at }) =>
  isText(code) && isText(secret) && Number.isFinite(used_at);

/** A seat without the room as last seen, which holds the other player's name. @param {any} seat */
export const bareSeat = ({ code, secret, used_at, pending = null, resigning }) => ({
  ...{ code, secret, used_at, pending },
  ...(Number.isInteger(resigning) && { resigning }),
});

/** @type {Record<string, Test>} */
const KINDS = {
  game: (game) => hasGameShape(game) && isTrue(game),
  review: fields({
    right: isCount,
    choices: isCount,
    faults: (faults) => Array.isArray(faults) && faults.every(isText),
    finished_at: isMoment,
  }),
  star: oneOf(true),
  lesson: oneOf(true),
  puzzle: fields({ solved_at: isMoment, idea: optional(isText) }),
  try: fields({
    clean: isFlag,
    day: isCount,
    rating: optional(isCount),
    start: optional(isCount),
    by: optional(oneOf("miss", "hint")),
  }),
  daily: fields({ misses: isCount, hints: isCount, late: optional(oneOf(true)) }),
  work: fields({
    outcome: oneOf("begun", "hint", "miss", "right"),
    moves: (moves) => replay(moves) !== undefined,
    helped: optional(isFlag),
    idea: optional(isWord),
  }),
  choice: text(/^[\w-]{1,32}$/),
  setting: either(isFlag, isText),
  seat: (seat) => holdsSecret(seat) && (!seat.pending || Number.isInteger(seat.pending.game)),
  tournament: (place) => holdsSecret(place) && isText(place.name),
  match: fields({
    id: either(oneOf(""), isId),
    names: pair(isText),
    colours: (theme) => isText(theme) && Object.hasOwn(THEMES, theme),
    next: oneOf("turns", "loser", "coin", "choose"),
    starter: oneOf(0, 1),
    rival: optional(isId),
    game: optional(isText),
    size: optional(isSize),
    opening: optional(isOpening),
    isReplay: optional(isFlag),
    carried: optional(pair(isCount)),
  }),
};

const isLocal = optional(fields({ names: optional(pair(isText)) }));
const isRefusal = optional(fields({ code: isText, values: optional(isTable) }));

/** The kernel for a game's size must be loaded. @param {any} row Its `key`, `at`, `data`, `local` and `uncounted`. */
export function isSound({ key, at, data, local, uncounted }) {
  const [, kind = ""] = /^(?=.{1,100}$)([a-z]+):[\w:.-]+$/.exec(key) ?? [];
  return (
    Object.hasOwn(KINDS, kind) &&
    whole(0, LAST_DATE)(at) &&
    data !== null &&
    data !== undefined &&
    KINDS[kind](data) &&
    isLocal(local) &&
    isRefusal(uncounted) &&
    JSON.stringify([data, local, uncounted]).length <= MOST_BYTES
  );
}
