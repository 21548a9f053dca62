/** A game between two devices, and the lobby that comes before it. Seat 0 is the host's. */

import { CLASSIC } from "../../engine/colours.js";
import { otherSide, Position, SIDE_NAMES } from "../../engine/position.js";
import { data as REACTIONS } from "../../generated/reactions.js";
import { find } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { delay, Task } from "../../platform/task.js";
import { sendWaiting } from "../../profile/outbox.js";
import { notePlayed } from "../../profile/played.js";
import { playedGames } from "../../profile/progress.js";
import { changeSeat, seats } from "../../profile/seats.js";
import { endingOf } from "../../screen/scene.js";
import { confirmGivingUp, drawStatus, outcomeFor, reviewAction } from "../actions.js";
import { connectAccept, openLobby, showInvited, showPanel, showWaiting } from "./lobby.js";
import { RoomConnection } from "./room.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { ClientMessage, State } from "../../generated/api.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, Mode, Scene } from "../../screen/scene.js" */

const REACTION_MS = 4_000;

/** Also the seat of a side: the mapping is its own inverse. @param {State} state @param {number} seat @returns {Side} */
const sideOf = ({ room }, seat) => (room.starter === seat ? 0 : 1);

/** @param {State} state @param {number} seat */
function nameOf({ room, seat: mine }, seat) {
  if (seat === mine) return t("You");
  const forWatchers = seat ? t("Guest") : t("Host");
  return room.names[seat] ?? (mine === null ? forWatchers : t("Your friend"));
}

/** @param {State} state @param {{winner: Side | null}} ending @returns {import("../../profile/played.js").Played} */
function asPlayed(state, { winner }) {
  const { moves, resigned, names } = state.room;
  const side = state.seat === null ? null : sideOf(state, state.seat);
  return {
    mode: "online",
    moves,
    names: [0, 1].map((each) => names[sideOf(state, each)] ?? ""),
    finished_at: Date.now(),
    ...(side !== null && { side: SIDE_NAMES[side], outcome: outcomeFor(winner, side) }),
    ...(resigned !== null && { resigned: SIDE_NAMES[sideOf(state, resigned)] }),
  };
}

/** @implements {Mode} */
export class OnlineMode {
  /** @type {RoomConnection | null} */
  #room = null;
  #reaction = "";
  #reacting = new Task();
  /** Aborted when the connection is back, which ends a notice about having none. */
  #outage = new AbortController();
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  start() {
    openLobby((code) => this.#enter(code));
    for (const button of find("#reactions").querySelectorAll("button")) {
      button.onclick = () => this.#send({ type: "react", reaction: button.value });
    }
  }

  /** @param {number} column */
  drop(column) {
    this.#room?.play(column);
  }

  /** @param {string} code */
  #enter(code) {
    if (this.#room) return location.reload(); // After a dead link, a new room gets a fresh page.
    const room = new RoomConnection(code, {
      onChange: () => this.#onChange(room),
      onRefusal: (text, isFinal) => {
        if (!isFinal) return showNotice(text);
        room.state = null;
        changeSeat(code, { game: { state: "over", opponent: "" } });
        showPanel("start", text);
        this.#screen.update();
      },
      onReaction: (seat, name) => this.#reacting.run((signal) => this.#react(seat, name, signal)),
    });
    this.#room = room;
    connectAccept(code, () => room.rejoin());
    seats.watch(() => room.state?.seat === null && room.rejoin(), code); // accepted in another tab
  }

  /** @param {RoomConnection} room */
  #onChange({ code, state, isConnected, trouble }) {
    if (isConnected) this.#outage.abort();
    const cut = isConnected ? "" : trouble || t("Connecting…");
    const isLeavingLobby = state?.room.accepted && document.activeElement?.closest("#lobby");
    if (!state) showPanel(find("#waiting").hidden ? "none" : "waiting", cut);
    else if (state.room.accepted) showPanel("none");
    else if (state.seat === 0) showWaiting(code, cut || t("Waiting for your friend…"));
    else showInvited(state.room, cut);
    find("#reactions").hidden = state?.seat === null;
    this.#screen.update();
    if (state) this.#remember(code, state);
    // Left in the hidden link box, the focus would swallow the first key.
    if (isLeavingLobby) find("#status").focus();
  }

  /** For Home's "Continue", and the history. @param {string} code @param {State} state */
  #remember(code, state) {
    const { seat, room } = state;
    if (seat === null) return;
    const scene = this.scene;
    const turn = scene?.open ? "your-turn" : "their-turn";
    /** @type {import("../../profile/seats.js").SeatedGame} */
    const game = {
      state: scene ? (scene.ending ? "over" : turn) : "invited",
      opponent: room.names[1 - seat] ?? "",
    };
    if (JSON.stringify(seats.read(code)?.game) !== JSON.stringify(game)) changeSeat(code, { game });
    const id = `online:${code}:${room.game}`;
    if (!scene?.ending || this.#room?.pending || playedGames.read(id)) return;
    notePlayed(id, asPlayed(state, scene.ending));
    sendWaiting();
  }

  /** @param {number} seat @param {string} reaction @param {AbortSignal} signal */
  async #react(seat, reaction, signal) {
    const state = this.#room?.state;
    if (!state || !Object.hasOwn(REACTIONS, reaction)) return;
    const [emoji, words] = [REACTIONS[reaction][0], t(REACTIONS[reaction][1])];
    this.#reaction = t("{name}: {emoji} {words}", { name: nameOf(state, seat), emoji, words });
    await delay(REACTION_MS, signal);
    this.#reaction = "";
    this.#screen.update();
  }

  /** @param {ClientMessage} message */
  #send(message) {
    if (this.#room?.send(message)) return;
    this.#outage = new AbortController();
    showNotice(t("That needs a connection. Try again in a moment."), {
      signal: this.#outage.signal,
    });
  }

  /** @param {RoomConnection} room @param {State} state @param {Position} position */
  #status({ pending, isConnected }, state, position) {
    const { resigned } = state.room;
    /** @param {number} seat */
    const wins = (seat) =>
      seat === state.seat ? t("You win!") : t("{name} wins.", { name: nameOf(state, seat) });
    if (pending && !isConnected) return t("Reconnecting… Your move is safe.");
    if (resigned !== null) {
      const name = nameOf(state, resigned);
      const who = resigned === state.seat ? t("You resigned.") : t("{name} resigned.", { name });
      return sentences(who, wins(1 - resigned));
    }
    if (position.winner !== null) return wins(sideOf(state, position.winner));
    if (position.isOver) return drawStatus();
    const mover = sideOf(state, position.turn);
    const turn =
      mover === state.seat ? t("Your turn") : t("{name}’s turn", { name: nameOf(state, mover) });
    if (isConnected) return turn;
    // Cut off, this device cannot know whether the other player has moved.
    return mover === state.seat
      ? t("Your turn (reconnecting…)")
      : t("No connection, reconnecting…");
  }

  /** @param {State} state */
  #rematchText(state) {
    const { rematch } = state.room;
    if (rematch === null) return "";
    if (rematch === state.seat) return t("You have asked for a rematch.");
    return t("{name} wants a rematch.", { name: nameOf(state, rematch) });
  }

  /** @param {State} state @param {boolean} isOver @returns {Action} */
  #playersAction({ room: { game, rematch }, seat }, isOver) {
    const resign = async () => (await confirmGivingUp()) && this.#send({ type: "resign", game });
    if (!isOver) return { id: "resign", label: t("Resign"), icon: "flag", run: resign };
    const run = () => this.#send({ type: "rematch", game });
    return {
      id: "rematch",
      label: t("Rematch"),
      icon: "play",
      primary: true,
      disabled: rematch === seat,
      run,
    };
  }

  /** @param {RoomConnection} room @param {State} state @param {number} seat */
  #seat({ isConnected }, state, seat) {
    const wins = tn("{count} win", "{count} wins", { count: state.room.wins[seat] });
    const presence = state.present[seat]
      ? t("{wins} · connected", { wins })
      : t("{wins} · away", { wins });
    const detail = isConnected && seat !== state.seat ? presence : wins;
    return { name: nameOf(state, seat), side: sideOf(state, seat), detail };
  }

  /** @returns {Scene | null} Null until there are two players. */
  get scene() {
    const [room, state] = [this.#room, this.#room?.state];
    if (!room || !state?.room.accepted) return null;
    const { moves, resigned } = state.room;
    const stored = Position.from(moves) ?? new Position();
    const position = Position.from(moves + (room.pending?.column ?? "")) ?? stored;
    const viewer = state.seat === null ? undefined : sideOf(state, state.seat);
    const ending =
      resigned === null ? endingOf(position) : { winner: otherSide(sideOf(state, resigned)) };
    const board = { position, colours: CLASSIC, viewer };
    const first = state.seat ?? 0;
    return {
      ...board,
      ending,
      title: viewer === undefined ? t("Watching") : t("Online game"),
      status: this.#status(room, state, position),
      text: room.trouble || this.#reaction || this.#rematchText(state),
      open: !ending && position.turn === viewer,
      seats: [first, 1 - first].map((seat) => this.#seat(room, state, seat)),
      actions: [
        ...(ending ? [reviewAction(asPlayed(state, ending))] : []),
        ...(viewer === undefined ? [] : [this.#playersAction(state, Boolean(ending))]),
      ],
    };
  }
}
