/** Read a list of moves, or a link to one. notation/moves.py reads the same forms. */

import { config } from "../platform/config.js";
import { Position } from "./position.js";

export class NotationError extends Error {}

const LONGEST_TEXT = 10_000;
const COMMENT = /(^|\s)#(?!N\/A|[A-Z/0]+[!?]).*/g; // but not a spreadsheet's #REF!
const LETTERS = "abcdefg";

/** @param {string} text */
function movesInLink(text) {
  const moves = /(?:^|[?&#])(?:pos|moves)=([^&#\s"'<>]*)/.exec(text)?.[1];
  if (moves === undefined && text.includes("://")) {
    throw new NotationError("the link has no pos= in it");
  }
  return moves === undefined ? text : (new URLSearchParams(`m=${moves}`).get("m") ?? "");
}

/** Each move as it is written: "4", "d" or "d1". @param {string} text */
function splitMoves(text) {
  const rounded = /\d(?:[.,]\d+e[+-]?|e\+)\d+/.exec(text);
  if (rounded)
    throw new NotationError("a spreadsheet has rounded this game, and its moves are lost");
  if (/^\W*[1-7]{2,3}(?:[,.][1-7]{3})+(?!\d)/.test(text)) {
    throw new NotationError("a spreadsheet has put thousands separators in this game");
  }
  if (/^[^\p{L}\p{N}]*$/u.test(text) && /[^\s[\]()"']/.test(text)) {
    throw new NotationError("there are no moves in it");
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

/** @param {Position} position @param {string} move */
function playWritten(position, move) {
  const number = position.discs.length + 1;
  const fail = (/** @type {string} */ cause) => new NotationError(`move ${number}: ${cause}`);
  if (move === "0") throw new NotationError(`move ${number} is 0: columns count from 1`);
  if (!/^(\d|[a-z]\d?)$/.test(move)) throw fail(`“${move.slice(0, 20)}” is not a column`);
  if (position.isOver) throw fail(`the game ended with move ${number - 1}`);

  const [name, row] = move;
  const column = /\d/.test(name) ? Number(name) - 1 : LETTERS.indexOf(name);
  if (column < 0 || column >= config.grid.columns) throw fail(`there is no column ${name}`);
  if (!position.canPlay(column)) throw fail(`column ${name} is full`);
  const lands = position.landingRow(column) + 1;
  if (row && Number(row) !== lands) throw fail(`a disc in column ${name} lands on ${name}${lands}`);
  return position.play(column);
}

/** @param {string} text */
export function parseGame(text) {
  if (text.length > LONGEST_TEXT) throw new NotationError("that is far too long to be a game");
  const plain = movesInLink(text.normalize("NFKC").replace(COMMENT, "").trim().toLowerCase());
  return splitMoves(plain).reduce(playWritten, new Position());
}

/** @param {unknown} error */
export function complaintAbout(error) {
  if (!(error instanceof NotationError)) throw error;
  return `That is not a game: ${error.message}.`;
}
