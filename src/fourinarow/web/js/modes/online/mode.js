/** A game in a room: the server's last word, plus this player's move while it is on its way. */

import { CLASSIC } from "../../screen/board.js";
import { count } from "../../platform/dom.js";
import { DRAW } from "../../screen/game-screen.js";
import { otherSide, Position } from "../../engine/position.js";
import { Line } from "./socket.js";
import { holdSeat, seatIn } from "../../profile/seats.js";

/** @import { Scene } from "../../screen/game-screen.js" */
/** @import { Side } from "../../engine/position.js" */
/** @import { Move } from "../../profile/seats.js" */

/**
 * @typedef {object} Room Seat 0 is the host's.
 * @property {number} game
 * @property {Side} starter
 * @property {string} moves
 * @property {boolean} accepted
 * @property {?Side} resigned
 * @property {?Side} rematch
 * @property {(string | null)[]} names
 * @property {number[]} wins
 */
/** @typedef {{room: Room, present: boolean[], seat: ?Side}} State */

export class OnlineMatch {
  /** @type {State | null} */
  state = null;
  isConnected = false;
  /** Why the server last hung up, if it said. */
  trouble = "";
  #code;
  #line;
  #listener;
  /** @type {Move | null} */
  #pending;

  /**
   * @param {string} code
   * @param {object} listener
   * @param {() => void} listener.onChange
   * @param {(text: string, isFinal: boolean) => void} listener.onRefusal
   * @param {(seat: Side, reaction: string) => void} listener.onReaction
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    this.#pending = seatIn(code)?.pending ?? null;
    this.#line = new Line({
      code,
      secret: () => seatIn(code)?.secret,
      onMessage: (message) => this.#hear(message),
      onCut: () => {
        this.isConnected = false;
        listener.onChange();
      },
    });
  }

  /** Say hello again, after taking a seat. */
  rejoin() {
    this.#line.connect();
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "state") {
      const isBack = !this.isConnected;
      [this.state, this.isConnected, this.trouble] = [message, true, ""];
      const { game, moves, resigned } = /** @type {Room} */ (message.room);
      const pending = this.#pending;
      const isDue = pending?.game === game && pending.number === moves.length + 1;
      if (pending && (!isDue || resigned !== null)) this.#setPending(null);
      else if (pending && isBack) this.#line.send(pending);
    } else if (message.type === "reaction") {
      this.#listener.onReaction(message.seat, message.reaction);
    } else if (message.type === "refused") {
      this.#setPending(null);
      this.#listener.onRefusal(message.detail, false);
    } else if (message.type === "closed") {
      this.trouble = message.detail;
      if ([404, 409].includes(message.status)) {
        this.#line.end();
        return this.#listener.onRefusal(message.detail, true);
      }
    }
    this.#listener.onChange();
  }

  /** @param {Move | null} move */
  #setPending(move) {
    this.#pending = move;
    const seat = seatIn(this.#code);
    if (seat) holdSeat(this.#code, seat.secret, move);
  }

  /** It drops at once, with or without a connection, and is sent until it is confirmed. @param {number} column */
  drop(column) {
    const { scene, state } = this;
    if (!state || !scene?.open || !scene.position.canPlay(column)) return;
    const number = scene.position.discs.length + 1;
    /** @type {Move} */
    const move = { type: "move", game: state.room.game, number, column: column + 1 };
    this.#setPending(move);
    if (this.isConnected) this.#line.send(move);
    this.#listener.onChange();
  }

  /** @param {{type: "resign" | "rematch"} | {type: "react", reaction: string}} message */
  send(message) {
    if (this.isConnected) this.#line.send({ ...message, game: this.state?.room.game });
    else this.#listener.onRefusal("That needs a connection. Try again in a moment.", false);
  }

  /** @param {Side} seat */
  nameOf(seat) {
    const mine = this.state?.seat ?? null;
    const unnamed = mine === null ? ["Host", "Guest"][seat] : "Your friend";
    return seat === mine ? "You" : (this.state?.room.names[seat] ?? unnamed);
  }

  /** Also the seat of a side: the mapping is its own inverse. @param {Side} seat */
  #sideOf(seat) {
    return this.state?.room.starter ? otherSide(seat) : seat;
  }

  /** @param {State} state @param {Position} position */
  #statusOf({ room, seat }, position) {
    /** @param {Side} winner */
    const wins = (winner) => (winner === seat ? "You win!" : `${this.nameOf(winner)} wins.`);
    if (this.#pending && !this.isConnected) return "Reconnecting… Your move is safe.";
    if (room.resigned !== null) {
      return `${this.nameOf(room.resigned)} resigned. ${wins(otherSide(room.resigned))}`;
    }
    if (position.winner !== null) return wins(this.#sideOf(position.winner));
    if (position.isOver) return DRAW;
    const mover = this.#sideOf(position.turn);
    const turn = mover === seat ? "Your turn" : `${this.nameOf(mover)}’s turn`;
    return this.isConnected ? turn : `${turn} (reconnecting…)`;
  }

  /** @returns {Scene | null} Null until there are two players. */
  get scene() {
    const { state } = this;
    if (!state?.room.accepted) return null;
    const { room, present, seat } = state;
    const stored = Position.from(room.moves) ?? new Position();
    const position = Position.from(room.moves + (this.#pending?.column ?? "")) ?? stored;
    const left = seat ?? 0;
    return {
      position,
      status: this.#statusOf(state, position),
      resigned: room.resigned === null ? undefined : this.#sideOf(room.resigned),
      viewer: seat === null ? undefined : this.#sideOf(seat),
      open: !position.isOver && room.resigned === null && this.#sideOf(position.turn) === seat,
      seats: [left, otherSide(left)].map((each) => {
        const presence = present[each] ? " · connected" : " · away";
        const isKnown = this.isConnected && each !== seat;
        return {
          name: this.nameOf(each),
          side: this.#sideOf(each),
          colour: CLASSIC[this.#sideOf(each)],
          detail: count(room.wins[each], "win") + (isKnown ? presence : ""),
        };
      }),
    };
  }
}
