/** Two people at one screen. */

import { sendWaiting } from "../../account/contact.js";
import { coloursFor, colourWord } from "../../engine/colours.js";
import { otherSide, positionIn } from "../../engine/position.js";
import { sizeOf } from "../../engine/sizes.js";
import { setAddress } from "../../platform/address.js";
import { randomId } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { confirmLoss } from "../../platform/confirm.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { ABORTED, hasMoved, resultOf, reviewUrl, variantOf } from "../../records/game.js";
import { GameOnBoard, newGame, openGame, unfinishedGames } from "../../records/games.js";
import { twoPlayers } from "../../records/two-players.js";
import { boardAction } from "../../screen/board-choice.js";
import { endingOf } from "../../screen/scene.js";
import { drawStatus, newGameAction, reviewAction, undoAction } from "../actions.js";
import { Hints } from "../hints.js";
import { ringsAction, ringsOn, ringsText } from "../rings.js";
import { SWAP_DISCS, swapSteps } from "../swap.js";
import { deal } from "./deals.js";
import { askWhoStarts, editPlayers } from "./players-dialog.js";

/** @import { Position, Side } from "../../engine/position.js" */
/** @import { Game } from "../../records/game.js" */
/** @import { Match } from "../../records/two-players.js" */
/** @import { Choice } from "../../screen/board-choice.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, Mode, Scene, SeatCard } from "../../screen/scene.js" */

const confirmClearing = () =>
  confirmLoss({
    question: t("Clear the board and start again?"),
    no: t("Keep playing"),
    yes: t("Start again"),
    icons: ["play", "new"],
  });

/** @param {Side} starter The player who has the first side. @returns {Game["seats"]} */
const seatsFor = (starter) =>
  [starter, otherSide(starter)].map((number) => ({ is: "guest", number }));

/** A swap has its `start` once a colour is picked. @param {Game} game */
const isUnsettled = ({ opening, start }) => opening === "swap" && !start;

/** @implements {Mode} */
export class LocalMode {
  /** What there is to say of how this game began, until the next disc. */
  #news = "";
  #position;
  #board;
  #screen;
  #hints;
  #variant;

  /** @param {GameScreen} screen @param {Choice} variant Every game on this page is of that kind. */
  constructor(screen, variant) {
    this.#screen = screen;
    this.#variant = variant;
    this.#hints = new Hints(() => screen.update());
    const game = this.#gameToResume() ?? this.#freshGame(this.#match.starter);
    this.#position = positionIn(game);
    this.#board = new GameOnBoard(game, (before) => this.#onChange(before));
  }

  /** @param {Pick<Game, "size" | "opening">} thing A game, or the match. */
  #isOurKind = ({ opening = "free", ...thing }) =>
    sizeOf(thing) === this.#variant.size && opening === this.#variant.opening;

  /** The match's own, unless that is over and another device has left one unfinished. */
  #gameToResume() {
    const [own] = [openGame(this.#match.game ?? "")].filter(
      (game) => game && this.#isOurKind(game),
    );
    const latest = unfinishedGames().find(
      (game) => game.mode === "local" && game.moves && this.#isOurKind(game),
    );
    return own && !own.result ? own : (latest ?? own);
  }

  /** @param {Side} starter @param {string} [again] A dealt opening to keep. */
  #freshGame(starter, again) {
    const start = this.#variant.opening === "dealt" ? (again ?? deal()) : undefined;
    const seats = seatsFor(starter);
    return newGame({
      mode: "local",
      moves: start ?? "",
      start,
      seats,
      ...variantOf(this.#variant),
    });
  }

  start() {
    this.#onChange(this.#board.game);
    twoPlayers.watch(() => this.#follow());
    // A reload shows the finished game again; a new visit wants the next one.
    if (this.#position.isOver && !history.state?.visited) this.#newGame();
    setAddress({ state: { visited: true } });
  }

  /** To the game that another tab has begun. */
  #follow() {
    const { game: id = this.#board.game.id, starter } = this.#match;
    if (id !== this.#board.game.id && this.#isOurKind(this.#match))
      this.#board.replace(openGame(id) ?? { ...this.#freshGame(starter), id });
  }

  /** @param {string} game Its id. @param {Partial<Match>} changes */
  #makeCurrent(game, changes) {
    const cleared = { size: undefined, opening: undefined, isReplay: undefined };
    twoPlayers.change({ ...cleared, ...variantOf(this.#variant), game, ...changes });
  }

  /** @param {number} column */
  drop(column) {
    this.#change((position) => (position.canPlay(column) ? position.play(column) : null));
  }

  /** @param {Side} side The one that the player who did not place the discs takes. */
  #choose(side) {
    const first = side ? this.#starter : otherSide(this.#starter);
    this.#change((position) => position, { seats: seatsFor(first), start: this.#position.moves });
  }

  #undo() {
    const { moves, start } = this.#board.game;
    if (moves !== start) this.#change((last) => last.after(last.discs.length - 1));
    else this.#change((last) => last, { seats: seatsFor(this.#starter), start: undefined });
  }

  /** @param {(position: Position) => Position | null} next @param {Partial<Game>} [others] Changes. */
  #change(next, others) {
    const [{ id }, match] = [this.#board.game, this.#match.id || randomId()];
    this.#news = "";
    if (this.#match.game !== id || !this.#match.id)
      this.#makeCurrent(id, { id: match, starter: this.#starter });
    this.#board.change((game) => {
      const position = game.id === id ? next(positionIn(game)) : null;
      const changed = { ...game, ...others };
      // A quick tap may come before the last one has shown.
      if (!position?.moves.startsWith(changed.start ?? "")) return null;
      if (isUnsettled(changed) && position.discs.length > SWAP_DISCS) return null;
      const { seats } = changed;
      const names = seats.map((seat) =>
        this.#match.names[seat.is === "guest" ? seat.number : 0].trim(),
      );
      const colours = this.#colours.join("-");
      return {
        moves: position.moves,
        result: resultOf(position),
        match,
        names,
        colours,
        ...others,
      };
    });
  }

  /** @param {Game} before */
  #onChange(before) {
    const { game } = this.#board;
    if (game.result?.by === ABORTED.by)
      return void this.#board.replace(this.#freshGame(this.#starter));
    this.#position = positionIn(game);
    if (game.id === before.id && Boolean(game.result) !== Boolean(before.result)) sendWaiting();
    this.#screen.update();
  }

  get #match() {
    return twoPlayers.get();
  }

  /** The player who began the game. After a swap they may have either side. @returns {Side} */
  get #starter() {
    const { id, opening } = this.#board.game;
    return opening === "swap" && id === this.#match.game ? this.#match.starter : this.#playerOn(0);
  }

  /** In a swap the players change places, and the discs keep their colours. */
  get #colours() {
    return coloursFor(
      this.#match.colours,
      this.#variant.opening === "swap" ? 0 : this.#playerOn(0),
    );
  }

  /** @param {Partial<Match>} [changes] To the match. */
  async #newGame(changes) {
    const { id, start } = this.#board.game;
    const wasReplay = id === this.#match.game && Boolean(this.#match.isReplay);
    // A dealt opening is played to its end from each side.
    const isReplay = this.#variant.opening === "dealt" && this.#position.isOver !== wasReplay;
    const starter = await this.#nextStarter(isReplay);
    if (starter === null) return;
    const name = this.#seats[starter].name;
    const colour = colourWord(coloursFor(this.#match.colours, starter)[0]);
    const isTossed = this.#match.next === "coin" && !isReplay;
    this.#news = isTossed
      ? t("The coin says that {name} starts, as {colour}.", { name, colour })
      : "";
    const next = this.#freshGame(starter, isReplay ? start : undefined);
    await this.#board.replace(next, ({ at, result }) =>
      at && !result ? { result: ABORTED } : null,
    );
    this.#makeCurrent(next.id, { ...changes, starter, isReplay: isReplay || undefined });
  }

  /** @param {boolean} isReplay @returns {Promise<Side | null>} Null when the players close the question. */
  async #nextStarter(isReplay) {
    const [next, starter] = [isReplay ? "turns" : this.#match.next, this.#starter];
    const { isOver, winner } = this.#position;
    if (next === "choose") return askWhoStarts(this.#seats.map((seat) => seat.name));
    if (next === "coin") return Math.random() < 0.5 ? 0 : 1;
    if (!isOver) return starter;
    if (next === "loser" && winner !== null) return otherSide(this.#playerOn(winner));
    return otherSide(starter);
  }

  async #editPlayers() {
    const rule = this.#match.next;
    const wantsReset = await editPlayers(this.#match, (changes) => {
      twoPlayers.change(changes);
      this.#screen.update();
    });
    // A game that has not begun is "the next game", so a new rule decides who starts it.
    if (this.#match.next !== rule && !hasMoved(this.#board.game)) await this.#newGame();
    if (wantsReset) await this.#resetTally();
  }

  async #resetTally() {
    const question = this.#position.isOver
      ? t("Start the next game with both players on 0 wins?")
      : t("Put both players back to 0 wins?");
    if (!(await confirmLoss({ question, no: t("Keep the wins"), yes: t("Back to 0") }))) return;
    const afresh = { id: randomId(), carried: undefined };
    await (this.#position.isOver ? this.#newGame(afresh) : twoPlayers.change(afresh));
  }

  /** Also the side of a player: the mapping is its own inverse. @param {Side} side */
  #playerOn(side) {
    const [first] = this.#board.game.seats;
    return first.is === "guest" && first.number ? otherSide(side) : side;
  }

  /** @returns {SeatCard[]} */
  get #seats() {
    return /** @type {Side[]} */ ([0, 1]).map((player) => ({
      name: this.#match.names[player].trim() || t("Player {number}", { number: player + 1 }),
      side: this.#playerOn(player),
      detail: tn("{count} win", "{count} wins", { count: twoPlayers.wins()[player] }),
    }));
  }

  get #boardAction() {
    return boardAction(this.#variant, (choice) =>
      pageUrl("play/", { opponent: "human", ...variantOf(choice) }),
    );
  }

  /** Until the first disc of their own. */
  get #startText() {
    const { id, moves, opening, start } = this.#board.game;
    if (!moves && !opening && !ringsText(this.#position) && !this.#news)
      return t("For another size, or a fair start, tap Board.");
    if (opening !== "dealt" || moves !== start) return "";
    return id === this.#match.game && this.#match.isReplay
      ? t("The same start again, from the other side.")
      : t("These discs were dealt, so that neither side is ahead.");
  }

  /** @param {Action} undo @returns {Partial<Scene>} */
  #swapView(undo) {
    const [position, seats, placer] = [this.#position, this.#seats, this.#starter];
    const people = { placer: seats[placer].name, chooser: seats[otherSide(placer)].name };
    const board = { position, colours: this.#colours };
    const { isChoosing, actions, ...words } = swapSteps(board, people, (side) =>
      this.#choose(side),
    );
    const awaited = isChoosing ? otherSide(placer) : placer;
    return {
      ...words,
      open: !isChoosing,
      marks: [],
      seats: seats.map((seat, player) => ({
        ...seat,
        side: undefined,
        isAwaited: player === awaited,
      })),
      actions: [undo, ...actions, ...(position.moves ? [] : [this.#boardAction])],
    };
  }

  /** @returns {Scene} */
  get scene() {
    const [position, seats, { game }] = [this.#position, this.#seats, this.#board];
    const { isOver, winner, turn } = position;
    const colours = this.#colours;
    const board = { position, colours, seats, open: !isOver };
    const hint = this.#hints.about(board);
    const values = {
      name: seats[this.#playerOn(winner ?? turn)].name,
      colour: colourWord(colours[turn]),
    };
    const result = winner === null ? drawStatus() : t("{name} wins!", values);
    const hasBegun = game.opening === "dealt" ? hasMoved(game) : game.moves !== "";
    const undo = undoAction(hasBegun, () => this.#undo());
    const run = () => this.#editPlayers();
    return {
      ...board,
      text: sentences(this.#news, this.#startText) || ringsText(position),
      ...hint.shown,
      marks: ringsOn(board, hint.shown.marks),
      title: t("Two players"),
      status: isOver ? result : t("{name}’s turn ({colour})", values),
      ending: endingOf(position),
      tools: [{ id: "players", label: t("Players and colours"), icon: "players", run }],
      actions: [
        undo,
        ...(isOver
          ? [reviewAction(reviewUrl(game))]
          : [hint.action, ringsAction(() => this.#screen.update())]),
        hasBegun
          ? newGameAction(position, true, () => this.#newGame(), confirmClearing)
          : this.#boardAction,
      ],
      ...(isUnsettled(game) && this.#swapView(undo)),
    };
  }
}
