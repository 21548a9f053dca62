/** A room as this device knows it: the server's last word, plus a move that is on its way. */

import { refusalText } from "../../platform/refusals.js";
import { changeSeat, seatIn } from "../../profile/seats.js";
import { RoomSocket } from "./socket.js";

/** @import { ClientMessage, Move, ServerMessage, State } from "../../generated/api.js" */

export class RoomConnection {
  /** @type {State | null} */
  state = null;
  isConnected = false;
  /** Why the server last hung up, if it said. */
  trouble = "";
  /** Dropped here, and not yet confirmed. @type {Move | null} */
  pending;
  #socket;
  #listener;

  /**
   * @param {string} code
   * @param {object} listener
   * @param {() => void} listener.onChange
   * @param {(text: string, isFinal: boolean) => void} listener.onRefusal
   * @param {(seat: number, reaction: string) => void} listener.onReaction
   */
  constructor(code, listener) {
    this.code = code;
    this.#listener = listener;
    this.pending = seatIn(code)?.pending ?? null;
    this.#socket = new RoomSocket({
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
    this.#socket.connect();
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (message.type === "state") {
      const isBack = !this.isConnected;
      [this.state, this.isConnected, this.trouble] = [message, true, ""];
      const { game, moves, resigned } = message.room;
      const { pending } = this;
      const isDue = pending?.game === game && pending.number === moves.length + 1;
      if (pending && (!isDue || resigned !== null)) this.#setPending(null);
      else if (pending && isBack) this.#socket.send(pending);
    } else if (message.type === "reaction") {
      this.#listener.onReaction(message.seat, message.reaction);
    } else if (message.type === "refused") {
      this.#setPending(null);
      this.#listener.onRefusal(refusalText(message), false);
    } else if (message.type === "closed") {
      this.trouble = refusalText(message);
      if ([404, 409].includes(message.status)) {
        this.#socket.end();
        return this.#listener.onRefusal(this.trouble, true);
      }
    }
    this.#listener.onChange();
  }

  /** @param {Move | null} move */
  #setPending(move) {
    this.pending = move;
    changeSeat(this.code, { pending: move });
  }

  /** It shows at once, with or without a connection, and is sent until it is confirmed. @param {number} column */
  play(column) {
    if (!this.state) return;
    const { game, moves } = this.state.room;
    /** @type {Move} */
    const move = { type: "move", game, number: moves.length + 1, column: column + 1 };
    this.#setPending(move);
    this.send(move);
    this.#listener.onChange();
  }

  /** @param {ClientMessage} message @returns {boolean} Whether there was a connection. */
  send(message) {
    if (this.isConnected) this.#socket.send(message);
    return this.isConnected;
  }
}
