/** Read a list of moves, or a link to one. notation/moves.py reads the same forms. */

import { config } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { Position } from "./position.js";

/** Its message is for the player. */
export class NotationError extends Error {}

const LONGEST_TEXT = 10_000;
const COMMENT = /(^|\s)#(?!N\/A|[A-Z/0]+[!?]).*/g; // but not a spreadsheet's #REF!
const LETTERS = "abcdefg";

/** @param {string} text */
function movesInLink(text) {
  const moves = /(?:^|[?&#])(?:pos|moves)=([^&#\s"'<>]*)/.exec(text)?.[1];
  if (moves === undefined && text.includes("://")) {
    throw new NotationError(t("That link has no game in it."));
  }
  return moves === undefined ? text : (new URLSearchParams(`m=${moves}`).get("m") ?? "");
}

/** Each move as it is written: "4", "d" or "d1". @param {string} text */
function splitMoves(text) {
  const rounded = /\d(?:[.,]\d+e[+-]?|e\+)\d+/.exec(text);
  if (rounded)
    throw new NotationError(t("A spreadsheet has rounded this game, and its moves are lost."));
  if (/^\W*[1-7]{2,3}(?:[,.][1-7]{3})+(?!\d)/.test(text)) {
    throw new NotationError(t("A spreadsheet has put thousands separators in this game."));
  }
  if (/^[^\p{L}\p{N}]*$/u.test(text) && /[^\s[\]()"']/.test(text)) {
    throw new NotationError(t("There are no moves in that."));
  }
  const isNumbered = /^\W*1\s*[.)]\s*(?:[a-g]|(?<=\s)\d(?!\s*[.)])|\d\W+\d\W+2[.)])/.test(text);
  const bare = isNumbered ? text.replace(/\b\d+\s*[.)]/g, " ") : text;
  const unscored = bare.replace(/(?<=^[^-+]*[\s,;])[-+]\d+\W*$/, "");
  const fields = unscored.match(/[\p{L}\p{N}]+/gu) ?? [];

  if (/^[a-z]\d/.test(fields[0] ?? "")) {
    const end = fields.findIndex((field) => !/^([a-z]\d)+$/.test(field));
    const [squares, rest] = end < 0 ? [fields, []] : [fields.slice(0, end), fields.slice(end)];
    const stray = rest.some((field) => /^[a-z]\d/.test(field));
    return [...(squares.join("").match(/../g) ?? []), ...(stray ? [rest[0]] : [])];
  }
  if ((fields[0]?.length ?? 0) > 1) return [...(fields[0] ?? "")];
  while (/^\p{L}{2,}$/u.test(fields.at(-1) ?? "")) fields.pop();
  return fields;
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

/** @param {string} text */
export function parseGame(text) {
  if (text.length > LONGEST_TEXT) throw new NotationError(t("That is far too long to be a game."));
  const plain = movesInLink(text.normalize("NFKC").replace(COMMENT, "").trim().toLowerCase());
  return splitMoves(plain).reduce(playWritten, new Position());
}

/** @param {unknown} error */
export function complaintAbout(error) {
  if (!(error instanceof NotationError)) throw error;
  return error.message;
}
