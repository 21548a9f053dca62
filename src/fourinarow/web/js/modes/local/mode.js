/** Two people at one screen. Players are numbered 0 and 1, whichever of them starts. */

import { CLASSIC } from "../../screen/board.js";
import { count } from "../../platform/dom.js";
import { otherSide, Position } from "../../engine/position.js";
import { RecordStore } from "../../platform/storage.js";
import { askWhoStarts, connectPlayersDialog } from "./players-dialog.js";
import { DRAW } from "../../screen/game-screen.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Scene, Seat } from "../../screen/game-screen.js" */

/**
 * @typedef {object} Match
 * @property {string[]} names Empty for a player who has given none.
 * @property {string} colours "classic" or "pond"
 * @property {string} next Who starts the next game: one of STARTING_RULES.
 * @property {number[]} wins By player, before this game.
 * @property {Side} starter The player who began this game.
 * @property {string} moves
 */

const STARTING_RULES = ["turns", "loser", "coin", "choose"];
const POND = /** @type {const} */ (["green", "orange"]);
const ID = "current";

/** @param {unknown} value @param {(item: unknown) => boolean} test */
const isPair = (value, test) => Array.isArray(value) && value.length === 2 && value.every(test);

/** @type {RecordStore<Match>} */
const shelf = new RecordStore(
  "two-players",
  (match) =>
    isPair(match.names, (name) => typeof name === "string") &&
    isPair(match.wins, Number.isInteger) &&
    ["classic", "pond"].includes(match.colours) &&
    STARTING_RULES.includes(match.next) &&
    [0, 1].includes(match.starter) &&
    Position.from(match.moves) !== null,
);

export class FriendMatch {
  title = "Two players";
  isCasual = true;
  isHop = false;
  position = new Position();
  /** @type {Match} */
  #match = {
    names: ["", ""],
    colours: "classic",
    next: "turns",
    wins: [0, 0],
    starter: 0,
    moves: "",
  };
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  start() {
    const load = () => this.#adopt(shelf.read(ID) ?? this.#match);
    load();
    shelf.watch(load);
    connectPlayersDialog(
      () => this.#match,
      (changes) => this.#save(changes),
      () => this.#resetTally(),
    );
    // A reload shows the finished game again; a new visit wants the next one.
    if (this.position.isOver && !history.state?.visited) this.newGame();
    history.replaceState({ visited: true }, "");
  }

  get canUndo() {
    return this.position.discs.length > 0;
  }

  /** @param {number} column */
  drop(column) {
    if (this.position.canPlay(column)) this.#save({ moves: this.position.play(column).moves });
  }

  undo() {
    if (this.canUndo) this.#save({ moves: this.position.moves.slice(0, -1) });
  }

  async newGame() {
    const starter = await this.#nextStarter();
    if (starter !== null) this.#save({ wins: this.#tally, starter, moves: "" });
  }

  /** @returns {Promise<Side | null>} Null when the players close the question. */
  async #nextStarter() {
    const { next, starter } = this.#match;
    const { isOver, winner } = this.position;
    if (next === "choose") return askWhoStarts(this.#seats.map((seat) => seat.name));
    if (!isOver) return starter;
    if (next === "coin") return Math.random() < 0.5 ? 0 : 1;
    if (next === "loser" && winner !== null) return otherSide(this.#playerOn(winner));
    return otherSide(starter);
  }

  #resetTally() {
    this.#save({ wins: [0, 0], moves: this.position.isOver ? "" : this.position.moves });
  }

  /** Also the side of a player: the mapping is its own inverse. @param {Side} side */
  #playerOn(side) {
    return this.#match.starter ? otherSide(side) : side;
  }

  /** This game's win is not stored until the next begins, so Undo takes it off again. */
  get #tally() {
    const { winner } = this.position;
    const player = winner === null ? null : this.#playerOn(winner);
    return this.#match.wins.map((wins, index) => wins + (index === player ? 1 : 0));
  }

  /** @param {Partial<Match>} changes */
  #save(changes) {
    const match = { ...this.#match, ...changes };
    shelf.write(ID, match);
    this.#adopt(match);
  }

  /** @param {Match} match */
  #adopt(match) {
    this.#match = match;
    this.position = Position.from(match.moves) ?? new Position();
    this.#onChange();
  }

  /** @returns {Seat[]} */
  get #seats() {
    const { names, colours } = this.#match;
    return /** @type {Side[]} */ ([0, 1]).map((player) => {
      const side = this.#playerOn(player);
      return {
        name: names[player].trim() || `Player ${player + 1}`,
        side,
        colour: colours === "pond" ? POND[player] : CLASSIC[side],
        detail: count(this.#tally[player], "win"),
      };
    });
  }

  /** @returns {Scene} */
  get scene() {
    const { position } = this;
    const seats = this.#seats;
    const { name, colour } = seats[this.#playerOn(position.winner ?? position.turn)];
    const ending = position.winner === null ? DRAW : `${name} wins!`;
    const status = position.isOver ? ending : `${name}’s turn (${colour})`;
    return { position, seats, status, open: !position.isOver };
  }
}
