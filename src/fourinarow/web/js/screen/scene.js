/** The interface between the game screen and its modes. A mode describes; the screen draws. */

import { colourName } from "../engine/colours.js";

/** @import { Colour } from "../engine/colours.js" */
/** @import { Position, Side } from "../engine/position.js" */
/** @import { Part } from "../platform/dom.js" */
/** @import { Mark } from "./board.js" */

/**
 * @typedef {object} Mode One way to use the screen. It calls `screen.update()` after any change.
 * @property {() => void} start Called once, with the kernel loaded.
 * @property {Scene | null} scene What to show now. Null while there is no board to show.
 * @property {(column: number) => void} drop A playable column, chosen while the scene was open.
 * @property {(column: number) => void} [tapWhileClosed] Any other tap on the board.
 */

/**
 * @typedef {object} Scene All of its text is in the player's language already.
 * @property {string} title
 * @property {Position} position
 * @property {Colour[]} colours The first player's, then the second's.
 * @property {string} status A few words, which head the panel by the board.
 * @property {Action[]} actions The panel's buttons.
 * @property {boolean} [open] Whether a person at this screen may move.
 * @property {string} [text] An explanation, under the status.
 * @property {Tone} [tone]
 * @property {string} [caption] Small words above the status.
 * @property {Side} [captionSide] Whose disc to put before them.
 * @property {Part[]} [note] Small words under the explanation.
 * @property {Mark[]} [marks] Of two kinds at most.
 * @property {boolean} [isSlip] Whether the last disc went wrong.
 * @property {boolean} [isImagined] Whether the board shows moves that were never played.
 * @property {ColumnNote[]} [columnNotes] Above each column.
 * @property {SeatCard[]} [seats] In reading order.
 * @property {string[]} [names] By side, where there are no seats. An empty one goes by its colour.
 * @property {boolean} [hasKey] Whether to say what the marks mean.
 * @property {Side} [viewer] The side of the only person at this screen.
 * @property {{winner: Side | null}} [ending] Once the game or the puzzle is decided. With `seats`, it makes the panel a result card.
 * @property {{level: string, side: Side}} [character] Who sits by the board.
 * @property {Walk} [walk] A game that can be stepped through.
 * @property {Action[]} [tools] Round buttons in the top bar.
 */

/** @typedef {"good" | "bad" | ""} Tone */
/** @typedef {{text: string, spoken: string, tone: Tone, isBest: boolean, share?: number}} ColumnNote A share, up to 1, is the height of a bar. */

/**
 * @typedef {object} SeatCard
 * @property {string} name
 * @property {string} [face] An art name. Without one, the seat has a guest's.
 * @property {Side} [side] None until a swap is settled.
 * @property {boolean} [isAwaited] Whose turn it is, where the board does not say.
 * @property {boolean} [isBot]
 * @property {string} [detail] A word or two under the name, such as a score.
 * @property {{icon: string, step: number, most: number, words: string}} [badge] A gauge beside those, such as of the help that it has. The words are for a screen reader.
 * @property {{text: string, isLow: boolean}} [clock]
 */

/**
 * @typedef {object} Walk
 * @property {Position} game
 * @property {(discs: number) => void} go
 * @property {number} [from] The fewest discs that a step may reach.
 * @property {({text: string, spoken: string, tone: Tone} | undefined)[]} [notes] By move.
 */

/**
 * @typedef {object} Action
 * @property {string} id The element's. Ctrl+Z runs the one called "undo".
 * @property {string} label
 * @property {string} [icon] In templates/icons.html.
 * @property {string} [portrait] A character's art, in place of an icon.
 * @property {Colour} [disc] In place of an icon.
 * @property {string} [figure] A few characters, in place of an icon.
 * @property {number} [count] How many more times it can be used.
 * @property {boolean} [pressed] For a switch.
 * @property {() => void} [run]
 * @property {string} [href] In place of `run`.
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 * @property {boolean} [repeats] Whether quick taps are all meant.
 */

/** @typedef {Pick<Scene, "colours" | "viewer" | "seats" | "names">} Who */

/** Who plays a side: their name, or else their colour's. @param {Who} who @param {Side} side */
export const nameOf = ({ seats, names, colours }, side) =>
  seats?.find((seat) => seat.side === side)?.name || names?.[side] || colourName(colours[side]);

/** @param {Position} position @returns {Scene["ending"]} */
export const endingOf = ({ isOver, winner }) => (isOver ? { winner } : undefined);
