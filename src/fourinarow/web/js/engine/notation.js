/** Read a game, or a link to one, by the grammar that notation/moves.py states. */

import { asciiDigits, sentences, t } from "../platform/messages.js";
import { Position } from "./position.js";
import { CLASSIC_SIZE, sizeNamed } from "./sizes.js";

/** Its message is for the player. */
export class NotationError extends Error {}

/** @typedef {{game: Position, line: Position, shown: number}} Reading A game, the line being tried or else the game again, and how many of that line's discs are on the board. */

const LONGEST_TEXT = 10_000;
const LETTERS = "abcdefghi";
const MOVE = /[a-i]\d[?!]{0,2}|[a-i]|\d/g;
const RUN = /^(?:\d+|[a-i]+|(?:[a-i]\d[?!]{0,2})+)$/;
const GAP = /([ \t\n]*[,;][ \t\n]*| - |(?<=[a-i\d?!])-|[ \t\n]+)/;
const MOVE_NUMBER = /(?:^|(?<=[ \t\n]))(\d\d?)[.)](?!\d)/;
const LINK = /^(?=[^ \t\n]*(?::\/\/|[?&#](?:pos|moves)=))[^ \t\n?#]*(?:[?#]([^ \t\n]*))?$/;
const ROUNDED = /^\d(?:[.,]\d+e[+-]?|e\+)\d+$/;
/** A row of a grid, which only Python reads. */
const PICTURE = /(?:[\p{So}.|_XO]\ufe0f? ?){7}/iu;
const [FANCY, PLAIN] = ["،、؛–−“”‘’", ",,;--\"\"''"];

/** @param {string} text */
const trimmed = (text) => text.replace(/^[ \t\n]+|[ \t\n]+$/g, "");

/** As notation/characters.py does, and in lower case. @param {string} text */
function tidy(text) {
  const plain = asciiDigits(text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC")))
    .replace(/./gu, (each) => PLAIN[FANCY.indexOf(each)] ?? each)
    .replace(/\p{Cf}|\ufe0e|\ufe0f|\u20e3/gu, "")
    .replace(/\p{Zs}/gu, " ");
  return trimmed(plain.replace(/\r\n?/g, "\n")).toLowerCase();
}

/** @param {string} text */
const couldBeMore = (text) =>
  new NotationError(
    t("Is “{text}” more moves? Join it to the others, or take it out.", {
      text: text.slice(0, 20),
    }),
  );

const notOnlyALink = () =>
  new NotationError(t("Paste only the link, with nothing before it or after it."));

/** The moves of a run or a list. @param {string} text @param {number} before Moves that have come already. */
function listed(text, before = 0) {
  const parts = trimmed(text)
    .replace(/[,; ]+$/, "")
    .split(GAP);
  const gapAt = (/** @type {number} */ at) =>
    parts[at].trim() || (parts[at].includes("\n") ? "\n" : parts[at][0]);
  const moves = [];
  for (let at = 0; at < parts.length; at += 2) {
    if (!RUN.test(parts[at])) {
      const rest = parts[at].replace(/^\d+/, "");
      const number = before + moves.length + parts[at].length - rest.length + 1;
      const values = { number, text: (rest || trimmed(text)).slice(0, 20) };
      throw new NotationError(t("Move {number}: “{text}” is not a column.", values));
    }
    moves.push(...(parts[at].match(MOVE) ?? []));
    if (at && (moves.length > at / 2 + 1 || gapAt(at - 1) !== gapAt(1))) {
      throw couldBeMore(parts.slice(at).join(""));
    }
  }
  return moves;
}

/** @param {string[]} parts Each number, and then its moves. */
function numbered(parts) {
  /** @type {string[]} */
  const moves = [];
  let each = 0;
  for (let turn = 1; 2 * turn <= parts.length; turn++) {
    const [number, text] = parts.slice(2 * turn - 2);
    const found = trimmed(text) ? listed(text, moves.length) : [];
    each ||= found.length;
    const isApart = found.length === 1 || GAP.test(text.replace(/^[ \t\n,;]+|[ \t\n,;]+$/g, ""));
    const isEven = moves.length === each * (turn - 1) && found.length <= each && each <= 2;
    if (number !== String(turn) || !(found.length && isEven && isApart)) {
      throw new NotationError(
        t("Check the move numbers. They should go 1, 2, 3, with one or two moves after each."),
      );
    }
    moves.push(...found);
  }
  return moves;
}

/** @param {string} text @returns {string[]} Each move as it is written: "4", "d" or "d1". */
function splitMoves(text) {
  if (["", "[]", "()"].includes(text)) return [];
  if (ROUNDED.test(text)) {
    throw new NotationError(t("A spreadsheet has rounded this game, and its moves are lost."));
  }
  let inner = text;
  if (/^(\[.*\]|\(.*\))$/s.test(text)) inner = text.slice(1, -1).replaceAll("\n", " ");
  else if (/^(["']).*\1$/s.test(text)) inner = text.slice(1, -1);
  const [start, ...parts] = inner.split(MOVE_NUMBER);
  const moves = parts.length && !start ? numbered(parts) : listed(inner);
  const kindOf = (/** @type {string} */ move) => [/^\d/.test(move), move.length > 1].join();
  const odd = moves.find((move) => kindOf(move) !== kindOf(moves[0]));
  if (odd) throw couldBeMore(odd);
  return moves;
}

/** @param {string} name A digit or a letter. */
const columnNamed = (name) => (/\d/.test(name) ? Number(name) - 1 : LETTERS.indexOf(name));

/** Why a move cannot be played; empty if it can. @param {Position} position @param {string} move */
function objectionTo(position, move) {
  const number = position.discs.length + 1;
  if (move === "0") return t("Move {number} is 0, but columns count from 1.", { number });
  if (position.isOver) {
    return t("Move {number}: the game ended with move {last}.", { number, last: number - 1 });
  }
  const [column, row] = move;
  const index = columnNamed(column);
  if (index < 0 || index >= position.columns.length) {
    const missing = t("Move {number}: there is no column {column}.", { number, column });
    return sentences(missing, t("If it was a wider board, choose that first."));
  }
  if (!position.canPlay(index))
    return t("Move {number}: column {column} is full.", { number, column });
  const square = column + (position.landingRow(index) + 1);
  if (!row || move.startsWith(square)) return "";
  return t("Move {number}: a disc in column {column} lands on {square}.", {
    number,
    column,
    square,
  });
}

/** @param {Position} position @param {string} move */
function playWritten(position, move) {
  const objection = objectionTo(position, move);
  if (objection) throw new NotationError(objection);
  return position.play(columnNamed(move[0]));
}

/** @param {string} text @param {string} size */
const readMoves = (text, size) => splitMoves(tidy(text)).reduce(playWritten, new Position(size));

/** @param {string} query What follows a link's path. */
const pairsIn = (query) => [...new URLSearchParams(query.toLowerCase().replace(/[?#]/g, "&"))];

/** @param {string} query What follows a link's path. */
export function sizeInLink(query) {
  const given = pairsIn(query).filter(([name, value]) => name === "size" && value);
  const sizes = new Set(given.map(([, value]) => sizeNamed(tidy(value))));
  if (sizes.size > 1) throw new NotationError(t("There is more than one game in that."));
  const [size = CLASSIC_SIZE] = sizes;
  if (size) return size;
  throw new NotationError(t("There is no board of that size. Columns and rows go from 4 to 9."));
}

/**
 * The kernel for `sizeInLink` must be loaded.
 * @param {string} query What follows a link's path. @returns {Reading | null} Null if it has no game.
 */
export function readLink(query) {
  const pairs = pairsIn(query);
  const games = new Set(pairs.filter(([name]) => /^(pos|moves)$/.test(name)).map(([, v]) => v));
  const { try: tried = "", at = "" } = Object.fromEntries(pairs);
  if (games.size > 1) throw new NotationError(t("There is more than one game in that."));
  const size = sizeInLink(query);
  if (!games.size && !tried && size === CLASSIC_SIZE) return null;
  if (!/^\d{0,2}$/.test(at)) throw notOnlyALink();
  const [game, other] = [[...games].join(""), tried].map((moves) => readMoves(moves, size));
  const line = game.moves.startsWith(other.moves) ? game : other;
  return { game, line, shown: at ? Number(at) : line.discs.length };
}

/** @param {Position} game @returns {Reading} */
export const atItsEnd = (game) => ({ game, line: game, shown: game.discs.length });

/** A link says its own size. @param {string} text @param {string} size That of bare moves. */
export function sizeOfGame(text, size) {
  const link = text.length <= LONGEST_TEXT && LINK.exec(tidy(text));
  return link ? sizeInLink(link[1] ?? "") : size;
}

/** Read all of a text, or refuse it. The kernel for `sizeOfGame` must be loaded. @param {string} text */
export function readGame(text, size = CLASSIC_SIZE) {
  if (text.length > LONGEST_TEXT) throw new NotationError(t("That is far too long to be a game."));
  const link = LINK.exec(tidy(text));
  if (!link && text.includes("://")) throw notOnlyALink();
  if (!link && PICTURE.test(text)) {
    throw new NotationError(t("That is a picture of a board. Paste its moves instead."));
  }
  const reading = link ? readLink(link[1] ?? "") : atItsEnd(readMoves(text, size));
  if (!reading) throw new NotationError(t("That link has no game in it."));
  return reading;
}

/** @param {unknown} error */
export function complaintAbout(error) {
  if (!(error instanceof NotationError)) throw error;
  return error.message;
}
