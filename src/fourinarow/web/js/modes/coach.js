/** The kernel's cards (kernel/coach/card.py), in the player's language. Nothing is chosen here. */

import { colourWord } from "../engine/colours.js";
import { Kernel } from "../engine/kernel.js";
import { cellsIn, kernelFor, otherSide } from "../engine/position.js";
import { CLASSIC_SIZE, gridOf } from "../engine/sizes.js";
import { report } from "../engine/solver.js";
import { data as layout } from "../generated/coach.js";
import { sentences, translate } from "../platform/messages.js";
import { nameOf } from "../screen/scene.js";

/** @import { Block } from "../engine/kernel.js" */
/** @import { Position, Side } from "../engine/position.js" */
/** @import { Phrases } from "../generated/coach.js" */
/** @import { Mark } from "../screen/board.js" */
/** @import { Scene, Tone, Who } from "../screen/scene.js" */

/** @typedef {bigint[]} Report See kernel/coach/report.py. */
/** @typedef {number | bigint | (number | bigint)[]} Word A list is passed as a block. */
/**
 * @typedef {object} Card
 * @property {Required<Pick<Scene, "caption" | "status" | "text" | "tone" | "marks" | "isSlip">> & Pick<Scene, "captionSide">} shown
 * @property {boolean} isDone Whether a try has done what was asked.
 * @property {number[]} line What "Show me" plays, from the position before the card's move.
 * @property {boolean} isReal Whether that is how the game went.
 * @property {{name: string, index: number} | null} onward The story's next moment.
 */

/** Cards need no search, so the page makes them itself, with the worker's module. @type {Kernel} */
let kernel;
/** @type {Block[]} */
const blocks = [];
/** Enough for anything that is passed. */
const BLOCK_WORDS = 8192;

/** A page coaches on one size of board. */
export async function loadCoach(size = CLASSIC_SIZE) {
  kernel ??= size === CLASSIC_SIZE ? await Kernel.load(size, "solver") : kernelFor(size);
}

/** A search that ends with a report. Cards can be made once it has. @type {typeof report} */
export const reportOn = async (...question) =>
  (await Promise.all([report(...question), loadCoach(question[1].size)]))[0];

/**
 * Call an export.
 * @param {string} name @param {Word[]} given
 * @param {bigint[]} filled Its last argument, which it writes to.
 */
export function call(name, given, filled) {
  const passed = [...given, filled].map((each, at) => {
    if (typeof each !== "object") return each;
    blocks[at] ??= kernel.allocate(BLOCK_WORDS);
    blocks[at].write(each);
    return blocks[at];
  });
  const answer = kernel.number(name, ...passed);
  Object.assign(filled, blocks[given.length].read(filled.length));
  return answer;
}

/** @param {bigint} links @param {number[]} direction Columns across and rows up. @returns {Mark[]} */
function outlines(links, [across, up]) {
  const step = BigInt(across * gridOf(kernel.size).bitsPerColumn + up);
  const marks = [];
  for (let firsts = links & ~(links << step); firsts; firsts &= firsts - 1n) {
    let last = firsts & -firsts;
    const [first] = cellsIn(last, kernel.size);
    while (last & links) last <<= step;
    marks.push({
      ...first,
      kind: /** @type {const} */ ("line"),
      to: cellsIn(last, kernel.size)[0],
    });
  }
  return marks;
}

/** @param {number[]} remark @param {Phrases} phrases @param {Who} who */
function inWords([phrase, about, column, count], phrases, who) {
  if (!phrase) return "";
  const [side, { named, mover, other }] = [
    /** @type {Side} */ (about),
    phrases[phrase] ?? layout.phrases[phrase],
  ];
  const voice = who.viewer === undefined ? named : who.viewer === side ? mover : other;
  const names = { mover: nameOf(who, side), other: nameOf(who, otherSide(side)) };
  const colour = colourWord(who.colours[side]);
  return translate(voice || named, { ...names, colour, column: column + 1, count });
}

/** @param {bigint[]} words @param {Phrases} phrases @param {Who} who @returns {Card} */
function readCard(words, phrases, who) {
  const { fields, directions, remarkWords, line, tones } = layout.card;
  const numbers = words.map(Number);
  const field = Object.fromEntries(fields.map((name, index) => [name, numbers[index]]));
  const remarks = [];
  for (let at = fields.length + directions.length; at < line; at += remarkWords) {
    remarks.push(inWords(numbers.slice(at, at + remarkWords), phrases, who));
  }
  const [caption, status, name, ...text] = remarks;
  const marks = [
    ...directions.flatMap((each, index) => outlines(words[fields.length + index], each)),
    .../** @type {const} */ (["play", "danger"]).flatMap((kind) =>
      cellsIn(words[fields.indexOf(kind)], kernel.size).map((cell) => ({ ...cell, kind })),
    ),
  ];
  const tone = /** @type {Tone} */ (tones[field.tone]);
  const side = /** @type {Side} */ (numbers[fields.length + directions.length + 1]);
  const captionSide = caption ? side : undefined;
  const isSlip = field.is_slip > 0;
  return {
    shown: { caption, captionSide, status, text: sentences(...text), tone, marks, isSlip },
    isDone: field.is_done > 0,
    line: numbers.slice(line, line + field.length),
    isReal: field.is_real > 0,
    onward: name ? { name, index: field.onward_move } : null,
  };
}

/**
 * Call an export that ends with a card to fill.
 * @param {string} name @param {Word[]} given @param {Who} who
 * @param {Phrases} [phrases] Those that it may use besides a hint's.
 */
export function cardFrom(name, given, who, phrases = {}) {
  const words = Array(layout.card.words).fill(0n);
  call(name, given, words);
  return readCard(words, phrases, who);
}

/** @typedef {Required<Pick<Scene, "text" | "marks">>[]} Hint What to look for, and then where to play. */

/** @param {(isAnswer: number) => Card} cardFor @returns {Hint} */
export const hintOf = (cardFor) =>
  [0, 1].map((isAnswer) => {
    const { text, marks } = cardFor(isAnswer).shown;
    return { text, marks };
  });

/** @param {Position} position @param {Who} who @param {AbortSignal} signal */
export async function hintFor(position, who, signal, isPointed = false) {
  const found = await reportOn("hint", position, [], signal);
  if (isPointed) return hintOf(() => cardFrom("pointing_card", [found], who));
  return hintOf((isAnswer) => cardFrom("hint_card", [found, isAnswer], who));
}
