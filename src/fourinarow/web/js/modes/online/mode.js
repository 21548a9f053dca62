/** A game between two devices, and the lobby that comes before it. Seat 0 is the host's. */

import { recordOf, sideOf } from "../../account/online-games.js";
import { CLASSIC } from "../../engine/colours.js";
import { isLoaded, loadKernel, Position, positionIn, SIDE_NAMES } from "../../engine/position.js";
import { data as REACTIONS } from "../../generated/reactions.js";
import { pageUrl } from "../../platform/config.js";
import { askYesOrNo } from "../../platform/confirm.js";
import { drawIfChanged, find } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { delay, Task } from "../../platform/task.js";
import { keepAwake } from "../../platform/wake-lock.js";
import { reviewUrl } from "../../records/game.js";
import { seatIn, seats } from "../../records/seats.js";
import { meetsStrangers, setting } from "../../records/settings.js";
import { patiently } from "../../screen/open-page.js";
import { canMove } from "../../screen/private-link.js";
import { endingOf } from "../../screen/scene.js";
import { confirmGivingUp, reviewAction } from "../actions.js";
import { swapSteps } from "../swap.js";
import { ArenaPause } from "./arena-pause.js";
import { backToTable, leaveTableAction, resignAtTable } from "./at-table.js";
import { connectAccept, moveSeat, openLobby, showInvited, showWaiting } from "./lobby.js";
import { showPanel } from "./panels.js";
import { RoomConnection } from "./room.js";
import { canPutAway, isUnsettled, nameOf, seatOf, statusOf, textOf } from "./words.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { ClientMessage, StateMessage } from "../../generated/api.js" */
/** @import { Table } from "../../records/table.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, Mode, Scene } from "../../screen/scene.js" */

const REACTION_MS = 4_000;
const TICK_MS = 200;
/** Long enough to see how a tournament's game ended. */
const LINGER_MS = 3_000;
/** Two who sit together look at the board for longer. */
const LINGER_AT_TABLE_MS = 10_000;

/** Until the choice, the placer holds the first side. */
const ROLES = /** @type {const} */ (["placer", "chooser"]);

const reactionsMuted = setting("reactions-muted", false, (value) => typeof value === "boolean");

/** @param {StateMessage} state */
const isAwaitedHere = ({ room: { awaited }, seat, at_table }) =>
  Boolean(awaited && (at_table || awaited.seat === seat));

const confirmPuttingAway = () =>
  askYesOrNo({
    question: t("Put this game away? Nobody wins or loses."),
    no: t("Keep playing"),
    yes: t("Put away"),
    icons: ["play", "close"],
  });

/** @implements {Mode} */
export class OnlineMode {
  /** @type {RoomConnection | null} */
  #room = null;
  /** @type {ArenaPause | undefined} */
  #pause;
  #reaction = "";
  #reacting = new Task();
  /** Aborted when the connection is back, which ends a notice about having none. */
  #outage = new AbortController();
  #isLeaving = false;
  /** Of the kernel for the room's size. @type {Promise<void> | undefined} */
  #loading;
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
        if (room.table) return backToTable(room.table);
        showPanel("start", text);
        this.#screen.update();
      },
      onReaction: (seat, name) => this.#reacting.run((signal) => this.#react(seat, name, signal)),
    });
    this.#room = room;
    // A stray tap must not take a table away from its game.
    find("#home").hidden = Boolean(room.table);
    if (room.table) document.body.dataset.table = room.table.code;
    keepAwake("table", Boolean(room.table));
    connectAccept(code, () => room.rejoin());
    seats.watch(() => room.state?.seat === null && room.rejoin(), code); // accepted in another tab
    if (room.state) this.#onChange(room);

    setInterval(() => {
      room.checkTime();
      const { state } = room;
      const times = state && [textOf(room, state), seatOf(room, state, 0), seatOf(room, state, 1)];
      drawIfChanged(room, times, () => this.#screen.update());
    }, TICK_MS);
  }

  /** @param {RoomConnection} room */
  #onChange(room) {
    const { code, state, isConnected, trouble } = room;
    const size = state?.room.size;
    const isLoading = size && !isLoaded(size);
    if (isLoading)
      this.#loading ??= patiently(() => loadKernel(size)).then(() => this.#onChange(room));
    if (isConnected) this.#outage.abort();
    const waiting = navigator.onLine ? t("Connecting…") : t("No connection, reconnecting…");
    const cut = isConnected ? "" : trouble || waiting;
    const isLeavingLobby = state?.room.accepted && document.activeElement?.closest("#lobby");
    if (!state) showPanel(find("#waiting").hidden ? "none" : "waiting", cut);
    else if (state.room.accepted) showPanel("none", isLoading ? t("Loading…") : "");
    else if (state.seat === 0) showWaiting(code, state.room, cut || t("Waiting for your friend…"));
    else showInvited(state.room, cut);
    this.#screen.update();
    // Left in the hidden link box, the focus would swallow the first key.
    if (isLeavingLobby) find("#status").focus();

    if (state && room.table) this.#followAsTable(room.table, state);
    if (!state || state.seat === null) return;
    const { clock, result, tournament } = state.room;
    keepAwake("game", Boolean(clock) && !result);
    if (!tournament) return;
    this.#pause ??= new ArenaPause(tournament, seatIn(code)?.secret, () => this.#screen.update());
    if (!result || this.#isLeaving) return;
    if (result.by === "removal" && result.winner !== state.seat) this.#pause.withdraw();
    this.#isLeaving = true;
    setTimeout(() => location.replace(pageUrl("tournament/", { code: tournament })), LINGER_MS);
  }

  /** @param {Table} table @param {StateMessage} state */
  #followAsTable(table, { at_table, room }) {
    // The organiser has freed it, or entered a result.
    if (!at_table || room.result?.by === "aborted") return backToTable(table);
    if (!room.result || this.#isLeaving) return;
    this.#isLeaving = true;
    setTimeout(() => backToTable(table), LINGER_AT_TABLE_MS);
  }

  /** @param {number} seat @param {string} reaction @param {AbortSignal} signal */
  async #react(seat, reaction, signal) {
    const state = this.#room?.state;
    const isHeard = state && Object.hasOwn(REACTIONS, reaction) && !reactionsMuted.get();
    const [emoji, words] = isHeard ? REACTIONS[reaction] : ["", ""];
    const values = { name: isHeard ? nameOf(state, seat) : "", emoji, words: t(words) };
    this.#reaction = isHeard ? t("{name}: {emoji} {words}", values) : "";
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

  /** @param {RoomConnection} room @param {StateMessage} state @param {Action[]} colours To pick from. @returns {Action[]} */
  #duringActions(room, state, colours) {
    const { game, rated, moves } = state.room;
    const callOff = () => this.#send({ type: "call_off", game });
    const putAway = async () => (await confirmPuttingAway()) && callOff();
    const resign = async () => (await confirmGivingUp()) && room.resign(game);
    const run = () => this.#send({ type: "claim", game });
    const canClaim = room.isConnected && room.remaining(state.claim_in) === 0;
    // Translators: A button that ends a game before it has begun, with no winner.
    if (rated && moves.length < 2)
      return [{ id: "call-off", label: t("Call off"), icon: "close", run: callOff }];
    const giveUp = {
      id: "resign",
      label: t("Resign"),
      icon: "flag",
      disabled: Boolean(room.resigning),
      run: resign,
    };
    return [
      ...(colours.length ? colours : [giveUp]),
      ...(canPutAway(room, state)
        ? // Translators: A button that stops an unfinished game, with no winner.
          [{ id: "put-away", label: t("Put away"), icon: "close", run: putAway }]
        : []),
      ...(canClaim
        ? [{ id: "claim", label: t("Claim the win"), icon: "play", primary: true, run }]
        : []),
    ];
  }

  /** @param {RoomConnection} connection @param {StateMessage} state @param {Action[]} [colours] @returns {Action[]} */
  #actions(connection, state, colours = []) {
    const { room, seat } = state;
    if (!room.result && seat !== null) return this.#duringActions(connection, state, colours);
    if (!room.result && state.at_table)
      return colours.length ? colours : [resignAtTable(state, (message) => this.#send(message))];
    if (room.tournament) {
      const href = pageUrl("tournament/", { code: room.tournament });
      return [
        {
          id: "tournament",
          label: state.at_table ? t("Next pair") : t("Back to the tournament"),
          icon: state.at_table ? "players" : "chart",
          primary: true,
          href,
        },
      ];
    }
    const hasLost = seat !== null && room.result?.winner === 1 - seat;
    const review =
      room.result && room.moves.length > room.opening_discs + 1
        ? [reviewAction(reviewUrl(recordOf(room, seat)), hasLost)]
        : [];
    if (seat === null) return review;
    const run = () => this.#send({ type: "rematch", game: room.game });
    const rematch = {
      id: "rematch",
      label: t("Rematch"),
      icon: "play",
      primary: true,
      disabled: room.rematch === seat,
      run,
    };
    const another = {
      id: "another",
      label: t("Someone new"),
      icon: "players",
      href: pageUrl("online/", { find: "1" }),
    };
    const carryOn = {
      id: "carry-on",
      // Translators: A button that brings back a game that was put away.
      label: t("Carry on"),
      icon: "undo",
      primary: true,
      run: () => this.#send({ type: "carry_on", game: room.game }),
    };
    if (room.kind === "friends") {
      if (!room.people[1 - seat]) return review;
      const wasPutAway = typeof room.called_off_by === "number";
      return [...review, ...(wasPutAway ? [{ ...rematch, primary: false }, carryOn] : [rematch])];
    }
    if (!meetsStrangers()) return review;
    const hasLeft = !state.present[1 - seat];
    return [...review, { ...another, primary: hasLeft }, { ...rematch, primary: !hasLeft }];
  }

  /** @returns {Action} */
  get #muteReactions() {
    const run = () => {
      reactionsMuted.set(!reactionsMuted.get());
      this.#reaction = "";
      this.#screen.update();
    };
    const pressed = reactionsMuted.get();
    return {
      id: "mute-reactions",
      label: t("Mute reactions"),
      icon: pressed ? "no-chat" : "chat",
      pressed,
      run,
    };
  }

  /** @param {StateMessage} state @param {Position} position */
  #swapSteps(state, position) {
    const { game, starter, awaited } = state.room;
    const people = {
      placer: nameOf(state, starter),
      chooser: nameOf(state, 1 - starter),
      viewer: state.seat === null ? undefined : ROLES[sideOf(state.room, state.seat)],
    };
    /** @param {Side} side */
    const choose = (side) => this.#room?.act({ type: "choose", game, side: SIDE_NAMES[side] });
    const isMine = isAwaitedHere(state) && awaited?.to === "choose";
    const steps = swapSteps({ position, colours: CLASSIC }, people, isMine ? choose : null);
    const disabled = Boolean(this.#room?.pending);
    return { ...steps, actions: steps.actions.map((action) => ({ ...action, disabled })) };
  }

  /** @returns {Scene | null} Null until there are two players. */
  get scene() {
    const [room, state] = [this.#room, this.#room?.state];
    if (!room || !state?.room.accepted || !isLoaded(state.room.size)) return null;
    const { moves, size, awaited, result, rated } = state.room;
    const dropped = room.pending?.type === "move" ? room.pending.column : "";
    const position = Position.from(moves + dropped, size) ?? positionIn(state.room);
    const swap = isUnsettled(state) ? this.#swapSteps(state, position) : undefined;
    const isWatching = state.seat === null;
    const viewer = state.seat === null || swap ? undefined : sideOf(state.room, state.seat);
    const mayDrop = isAwaitedHere(state) && awaited?.to !== "choose";
    const ending = result
      ? { winner: result.winner === null ? null : sideOf(state.room, result.winner) }
      : endingOf(position);
    const first = state.seat ?? 0;
    const casual = state.room.tournament ? t("Tournament game") : t("Online game");
    const playing = rated ? t("Rated game") : casual;
    // Translators: The title for somebody who watches a game.
    const title = isWatching ? t("Watching") : playing;
    const { table } = room;
    const run = () => moveSeat(room.code);
    const moving = {
      id: "other-device",
      label: t("Continue on another device"),
      icon: "devices",
      run,
    };
    // The steps of a swap need their room.
    find("#reactions").hidden = isWatching || Boolean(swap) || reactionsMuted.get();
    return {
      position,
      colours: CLASSIC,
      viewer,
      ending,
      title: table ? t("Table {number}", { number: table.number ?? 0 }) : title,
      status: statusOf(room, state, position, swap?.status),
      text:
        room.trouble ||
        this.#reaction ||
        textOf(room, state, swap?.text) ||
        (this.#pause?.text ?? ""),
      open: mayDrop && !room.pending && !room.resigning,
      seats: [first, 1 - first].map((seat) => seatOf(room, state, seat)),
      tools: table
        ? [leaveTableAction(table)]
        : [...(!isWatching && canMove(seatIn(room.code)) ? [moving] : []), this.#muteReactions],
      actions: [...this.#actions(room, state, swap?.actions), ...(this.#pause?.actions ?? [])],
    };
  }
}
