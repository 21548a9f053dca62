/** A room as this device knows it: the server's last word, plus what is on its way there. */

import { forgetRoom, rememberRoom, withNames } from "../../account/online-games.js";
import { me } from "../../account/profiles.js";
import { callerId } from "../../account/session.js";
import { refusalText } from "../../platform/refusals.js";
import { Stopwatch } from "../../platform/stopwatch.js";
import { holdSeat, seatIn, seats } from "../../records/seats.js";
import { tableFor } from "../../records/table.js";
import { RoomSocket } from "./socket.js";
import { TableClock } from "./table-clock.js";

/** @import { ChooseAction, ClientMessage, MoveAction, ServerMessage, StateMessage } from "../../generated/api.js" */

export class RoomConnection {
  /** @type {StateMessage | null} */
  state = null;
  isConnected = false;
  /** Why the server last hung up, if it said. */
  trouble = "";
  /** Done here, and not yet confirmed. @type {MoveAction | ChooseAction | null} */
  pending;
  /** The game that this player has resigned, until that is confirmed. @type {number | null} */
  resigning;
  /** Whether the other player asked for a rematch of this game, and then left. */
  isRematchWithdrawn = false;
  /** Since the state came. Null for a stored one, whose times say nothing now. @type {Stopwatch | null} */
  #sinceHeard = null;
  /** What this connection has told the server. */
  #isAway = false;
  #hasAsked = false;
  #tableClock = new TableClock();
  /** Messages are heard in order, though one may wait for the records. */
  #hearing = Promise.resolve();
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
    const table = tableFor(code);
    const held = table ? null : seatIn(code);
    this.code = code;
    /** A table acts for both seats and has neither, so nothing is stored for whoever is signed in on it. */
    this.table = table;
    this.#listener = listener;
    this.pending = held?.pending ?? null;
    this.resigning = held?.resigning ?? null;
    if (held?.last?.room.accepted)
      this.state = {
        type: "state",
        ...held.last,
        room: withNames(held.last),
        present: [],
        at_table: false,
        claim_in: null,
      };
    this.#socket = new RoomSocket({
      code,
      holder: () =>
        table
          ? { secret: table.secret, account: "none" }
          : { secret: seatIn(code)?.secret || undefined, account: callerId(me()) },
      onMessage: (message) =>
        this.#inTurn(() =>
          this.#hear(table && message.type === "state" ? { ...message, seat: null } : message),
        ),
      onCut: () =>
        this.#inTurn(() => {
          this.isConnected = false;
          listener.onChange();
        }),
    });
    document.addEventListener("visibilitychange", () => this.#checkIn());
  }

  /** A tab that is out of sight keeps its socket, but a friend's clock should not start for it. */
  get #seemsAway() {
    const room = this.state?.room;
    return Boolean(document.hidden && room?.kind === "friends" && room.clock && !room.result);
  }

  /** The answer has the server's times, and no answer shows up a socket that only looks open. */
  #checkIn() {
    [this.#isAway, this.#hasAsked] = [this.#seemsAway, true];
    this.send({ type: "away", away: this.#isAway });
  }

  /** Call this often: a device may wake with no event to say so. */
  checkTime() {
    if (this.state?.at_table) this.#keepTableTime(this.state.room);
    else if (this.#sinceHeard?.isInDoubt && !this.#hasAsked) this.#checkIn();
  }

  /** @param {StateMessage["room"]} room */
  #keepTableTime(room) {
    this.#tableClock.look(room, this.isConnected && !this.pending && !document.hidden);
    const seat = room.clock?.running ?? null;
    if (seat === null || this.pending || this.#hasAsked || this.timeLeft(seat) > 0) return;
    this.#hasAsked = this.send({ type: "out_of_time", game: room.game, seat: seat ? 1 : 0 });
  }

  /** On a seat's clock. @param {number} seat */
  timeLeft(seat) {
    const clock = this.state?.room.clock;
    const left = clock?.left[seat] ?? 0;
    if (clock?.running !== seat) return left;
    return this.table ? Math.max(0, left - this.#tableClock.spent) : (this.remaining(left) ?? left);
  }

  /** @param {() => void | Promise<void>} job */
  #inTurn(job) {
    this.#hearing = this.#hearing.then(job).catch(reportError);
  }

  /** What is left now of a time that the state gave. @param {number | null | undefined} milliseconds */
  remaining(milliseconds) {
    return typeof milliseconds === "number"
      ? (this.#sinceHeard?.leftOf(milliseconds) ?? null)
      : null;
  }

  /** Say hello again, after taking a seat. */
  rejoin() {
    this.#socket.connect();
  }

  /** @param {StateMessage} state */
  #adopt(state) {
    const [isBack, before] = [!this.isConnected, this.state?.room];
    [this.state, this.isConnected, this.trouble] = [state, true, ""];
    [this.#sinceHeard, this.#hasAsked] = [new Stopwatch(), false];
    this.#tableClock.look(state.room, false);
    if (isBack) this.#isAway = false;
    if (this.#isAway !== this.#seemsAway) this.#checkIn();
    const { game, moves, awaited, result, rematch } = state.room;
    const wasAsked = state.seat !== null && before?.rematch === 1 - state.seat;
    this.isRematchWithdrawn =
      before?.game === game && rematch === null && (wasAsked || this.isRematchWithdrawn);
    if (!document.hidden && seats.read(this.code)?.untold) holdSeat(this.code, { untold: false });
    const { pending, resigning } = this;
    const isNext =
      pending?.type === "move" ? pending.number === moves.length + 1 : awaited?.to === "choose";
    const isDue = pending?.game === game && isNext;
    if (pending && (!isDue || result)) this.#keep({ pending: null });
    else if (pending && isBack) this.#socket.send(pending);
    if (resigning && (resigning !== game || result)) this.#keep({ resigning: null });
    else if (resigning && isBack) this.#socket.send({ type: "resign", game });
  }

  /** @param {ServerMessage} message */
  async #hear(message) {
    if (message.type === "state" && message.seat !== null) {
      const storing = rememberRoom(message.room, message.seat);
      if (message.room.result) await storing; // A result shows only once it is stored.
    }
    if (message.type === "state") this.#adopt(message);
    else if (message.type === "reaction") this.#listener.onReaction(message.seat, message.reaction);
    else if (message.type === "refused") {
      this.#keep({ pending: null, resigning: null });
      // A move that the clock or a resignation beat to it needs no notice: the result says so.
      if (message.code !== "game_over") this.#listener.onRefusal(refusalText(message), false);
    } else if (message.type === "closed") {
      this.trouble = refusalText(message);
      if ([403, 404, 409].includes(message.status)) {
        this.#socket.end();
        this.state = null;
        if (message.status === 404) await forgetRoom(this.code);
        return this.#listener.onRefusal(this.trouble, true);
      }
    }
    this.#listener.onChange();
  }

  /** @param {{pending?: MoveAction | ChooseAction | null, resigning?: number | null}} unconfirmed */
  #keep(unconfirmed) {
    Object.assign(this, unconfirmed);
    if (!this.table && seatIn(this.code)) holdSeat(this.code, unconfirmed);
  }

  /** It shows at once, with or without a connection, and is sent until it is confirmed. @param {number} column */
  play(column) {
    if (!this.state) return;
    const { game, moves } = this.state.room;
    this.act({ type: "move", game, number: moves.length + 1, column: column + 1 });
  }

  /** @param {MoveAction | ChooseAction} action */
  act(action) {
    const pending = this.table ? { ...action, took: Math.round(this.#tableClock.spent) } : action;
    this.#keep({ pending });
    this.send(pending);
    this.#listener.onChange();
  }

  /** Sent until it is confirmed, as a move is. @param {number} game */
  resign(game) {
    this.#keep({ resigning: game });
    this.send({ type: "resign", game });
    this.#listener.onChange();
  }

  /** @param {ClientMessage} message @returns {boolean} Whether there was a connection. */
  send(message) {
    if (this.isConnected) this.#socket.send(message);
    return this.isConnected;
  }
}
