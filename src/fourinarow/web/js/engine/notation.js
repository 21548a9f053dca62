/** Read a list of moves, or a link to one. notation/moves.py reads the same forms. */

import { config } from "../platform/config.js";
import { asciiDigits, t } from "../platform/messages.js";
import { Position } from "./position.js";

/** Its message is for the player. */
export class NotationError extends Error {}

const LONGEST_TEXT = 10_000;
const COMMENT = /(^|\s)#(?!N\/A|[A-Z/0]+[!?]).*/g; // but not a spreadsheet's #REF!
const INVISIBLE = /\p{Cf}|\ufe0e|\ufe0f/gu;
const IN_LINK = /(?:^|[?&#])(?:pos|moves)=([^&#\s"'<>]*(?:(?:\s+\d+)+$)?)/g;
const BARE_NUMBER = /\b\d+\W+(?=[a-g]\d\b)/g;
/** It begins the rest of a game, or one of a list. */
const STRAY_NUMBER = /^\W*(?!1\D)(\d\d?)(?=[.)]\s+[a-g\d](?![.)])|[.)][a-g]\b|\W+[a-g]\d\b)/;
const SYMBOL = /\p{So}/gu;
/** All that may follow the moves: one score or result, and words that cannot be columns. */
const LABEL = /^(?!.*\b[a-g]+\b)\D*(?:\d\d?(?:[-./:]\d\d?)?\D*)?$/s;
const LETTERS = "abcdefg";
const HIGHEST_SCORE = (config.grid.columns * config.grid.rows) / 2;

const severalGames = () => new NotationError(t("There is more than one game in that."));

/** @param {string} text @returns {[string, string]} The moves, and any words around their link. */
function movesInLink(text) {
  const found = [...text.matchAll(IN_LINK)];
  if (new Set(found.map((link) => link[1])).size > 1) throw severalGames();
  if (!found.length) {
    if (text.includes("://")) throw new NotationError(t("That link has no game in it."));
    return [text, ""];
  }
  const words = text.replace(IN_LINK, "\0").replace(/\S*\0\S*/g, "");
  return [asciiDigits(new URLSearchParams(`m=${found[0][1]}`).get("m") ?? ""), words];
}

/** Where moves are digits too, a number is a move's number only if it is the next one. @param {string} text */
function withoutMoveNumbers(text) {
  const hasDigits = !/^[\W\d]*[a-g]\d?\b/.test(text);
  let expected = 1;
  return text.replace(/\b(\d+)\s*[.)](?=\W*\w)/g, (written, number) => {
    if (hasDigits && number !== String(expected)) return written;
    expected++;
    return " ";
  });
}

/** @param {string[]} fields @param {RegExp} pattern */
function countLeading(fields, pattern) {
  const end = fields.findIndex((field) => !pattern.test(field));
  return end < 0 ? fields.length : end;
}

/**
 * How many fields are moves when the first is a run: all its groups, or it alone.
 * @param {string[]} fields @param {string} text @param {boolean} isNumbered
 */
function countGroups(fields, text, isNumbered) {
  const isDigits = /^\d+$/.test(fields[0]);
  const runs = countLeading(fields, isDigits ? /^\d+$/ : /^[a-g]+$/);
  if (runs < 2) return 1;
  const isEven = runs > 2 && [2, fields[1].length].includes(fields[0].length);
  const isScore = fields[1].length <= 2 && Number(fields[1]) <= HIGHEST_SCORE;
  const isWrapped = /^\W*\w+[^\w\n]*\n/.test(text);
  const isTableRow = /^\W*\w+[^\w\n]*[,;\t]/.test(text);
  return isNumbered || isEven || isWrapped || !(isScore || isTableRow) ? runs : 1;
}

/** @param {string} text */
function refuseMangled(text) {
  const rounded = /\d(?:[.,]\d+e[+-]?|e\+)\d+/.exec(text);
  if (rounded)
    throw new NotationError(t("A spreadsheet has rounded this game, and its moves are lost."));
  if (/^\W*[1-7]{2,3}(?:[,.][1-7]{3})+(?!\d)/.test(text)) {
    throw new NotationError(t("A spreadsheet has put thousands separators in this game."));
  }
  if (/^[^\p{L}\p{N}]*$/u.test(text) && /[^\s[\]()"']/.test(text)) {
    throw new NotationError(t("There are no moves in that."));
  }
  if ((text.match(SYMBOL)?.length ?? 0) >= config.grid.columns) {
    throw new NotationError(t("That is a picture of a board. Paste its moves instead."));
  }
}

/** @param {string} written @returns {[string[], string]} Each move as written ("4", "d" or "d1"), and what follows them. */
function splitMoves(written) {
  const stray = STRAY_NUMBER.exec(written);
  if (stray) return [[`${stray[1]}.`], ""];
  const text = /^\W*1\W/.test(written) ? written.replace(BARE_NUMBER, " ") : written;
  const isNumbered = /^\W*1\s*[.)]\s*(?:[a-g]|(?<=\s)\d(?!\s*[.)])|\d\W+\d\W+2[.)])/.test(text);
  const bare = isNumbered ? withoutMoveNumbers(text) : text;
  const unscored = bare.replace(/(?<=^[^-+]*[\s,;])[-+]\d+\W*$/, "");
  const found = [...unscored.matchAll(/[\p{L}\p{N}]+/gu)];
  const fields = found.map(([field]) => field);

  let count = fields.length;
  let moves;
  if (/^[a-z]\d/.test(fields[0] ?? "")) {
    count = countLeading(fields, /^([a-z]\d)+$/);
    const isStray = fields.slice(count).some((field) => /^[a-z]\d/.test(field));
    const squares = fields.slice(0, count).join("").match(/../g) ?? [];
    moves = [...squares, ...(isStray ? [fields[count]] : [])];
  } else if (fields[0]?.length > 1) {
    count = countGroups(fields, unscored, isNumbered);
    moves = [...fields.slice(0, count).join("")];
  } else {
    while (count && /^\p{L}{2,}$/u.test(fields[count - 1])) count--;
    moves = fields.slice(0, count);
  }
  const rest = bare.slice(found[count]?.index ?? unscored.length);
  if (/\n\W*[1-7]/.test(rest) || /\w\w[ ,;\t]+[-+]\d+\s*\n\W*\w/.test(unscored)) {
    throw severalGames();
  }
  return [moves, rest];
}

/** @param {string} name A digit or a letter. */
const columnNamed = (name) => (/\d/.test(name) ? Number(name) - 1 : LETTERS.indexOf(name));

/** Why a move cannot be played; empty if it can. @param {Position} position @param {string} move */
function objectionTo(position, move) {
  const number = position.discs.length + 1;
  if (move === "0") return t("Move {number} is 0, but columns count from 1.", { number });
  if (!/^(\d|[a-z]\d?)$/.test(move)) {
    return t("Move {number}: “{text}” is not a column.", { number, text: move.slice(0, 20) });
  }
  if (position.isOver) {
    return t("Move {number}: the game ended with move {last}.", { number, last: number - 1 });
  }
  const [column, row] = move;
  const index = columnNamed(column);
  if (index < 0 || index >= config.grid.columns) {
    return t("Move {number}: there is no column {column}.", { number, column });
  }
  if (!position.canPlay(index))
    return t("Move {number}: column {column} is full.", { number, column });
  const square = column + (position.landingRow(index) + 1);
  if (!row || move === square) return "";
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

/**
 * Read all of a text, or refuse it. Only a score, a label or a comment is left out.
 * @param {string} text
 * @returns {{game: Position, leftOut: string}}
 */
export function readGame(text) {
  if (text.length > LONGEST_TEXT) throw new NotationError(t("That is far too long to be a game."));
  const visible = asciiDigits(text.normalize("NFKC")).replace(INVISIBLE, "");
  const comments = visible.match(COMMENT) ?? [];
  const plain = visible.replace(COMMENT, "").trim().toLowerCase();
  if (comments.length && !plain) {
    throw new NotationError(t("There are no moves in that. A # hides the rest of its line."));
  }
  const [written, words] = movesInLink(plain);
  refuseMangled(written);
  const [moves, rest] = splitMoves(written);
  const game = moves.reduce(playWritten, new Position());
  if (!LABEL.test(rest)) {
    throw new NotationError(
      t("Is “{text}” more moves? Join it to the others, or take it out.", {
        text: rest.slice(0, 20),
      }),
    );
  }
  const leftOut = [words, rest, ...(written.match(SYMBOL) ?? []), ...comments];
  return { game, leftOut: leftOut.join(" ").replace(/\s+/g, " ").trim() };
}

/** @param {unknown} error */
export function complaintAbout(error) {
  if (!(error instanceof NotationError)) throw error;
  return error.message;
}
