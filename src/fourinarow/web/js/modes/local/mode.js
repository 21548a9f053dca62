/** Two people at one screen. */

import { sendWaiting } from "../../account/contact.js";
import { coloursFor, colourWord } from "../../engine/colours.js";
import { otherSide, Position } from "../../engine/position.js";
import { setAddress } from "../../platform/address.js";
import { randomId } from "../../platform/codes.js";
import { confirmLoss } from "../../platform/confirm.js";
import { t, tn } from "../../platform/messages.js";
import { ABORTED, resultOf, reviewUrl } from "../../records/game.js";
import { GameOnBoard, newGame, openGame, unfinishedGames } from "../../records/games.js";
import { twoPlayers } from "../../records/two-players.js";
import { endingOf } from "../../screen/scene.js";
import { drawStatus, newGameAction, reviewAction, undoAction } from "../actions.js";
import { Hints } from "../hints.js";
import { ringsAction, ringsOn, ringsText } from "../rings.js";
import { askWhoStarts, editPlayers } from "./players-dialog.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Game } from "../../records/game.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Mode, Scene, SeatCard } from "../../screen/scene.js" */

const confirmClearing = () =>
  confirmLoss({
    question: t("Clear the board and start again?"),
    no: t("Keep playing"),
    yes: t("Start again"),
    icons: ["play", "new"],
  });

/** @param {Side} starter */
const freshGame = (starter) =>
  newGame({
    mode: "local",
    moves: "",
    seats: [starter, otherSide(starter)].map((number) => ({ is: "guest", number })),
  });

/** The match's own, unless that is over and another device has left one unfinished. */
function gameToResume() {
  const own = openGame(twoPlayers.get().game ?? "");
  const latest = unfinishedGames().find(({ mode, moves }) => mode === "local" && moves);
  return own && !own.result ? own : (latest ?? own);
}

/** @implements {Mode} */
export class LocalMode {
  #position = new Position();
  /** Says who won the toss, until the first disc. */
  #tossed = "";
  #board = new GameOnBoard(gameToResume() ?? freshGame(twoPlayers.get().starter), (before) =>
    this.#onChange(before),
  );
  #screen;
  #hints;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#hints = new Hints(() => screen.update());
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
    if (id !== this.#board.game.id)
      this.#board.replace(openGame(id) ?? { ...freshGame(starter), id });
  }

  /** @param {number} column */
  drop(column) {
    this.#tossed = "";
    this.#change((position) => (position.canPlay(column) ? position.play(column) : null));
  }

  /** @param {(position: Position) => Position | null} next */
  #change(next) {
    const [{ id }, match] = [this.#board.game, this.#match.id || randomId()];
    if (this.#match.game !== id || !this.#match.id) twoPlayers.change({ id: match, game: id });
    this.#board.change((game) => {
      const position = game.id === id && next(Position.from(game.moves) ?? new Position());
      if (!position) return null;
      const names = [this.#playerOn(0), this.#playerOn(1)].map((player) =>
        this.#match.names[player].trim(),
      );
      const colours = this.#colours.join("-");
      return { moves: position.moves, result: resultOf(position), match, names, colours };
    });
  }

  /** @param {Game} before */
  #onChange(before) {
    const { id, moves, result } = this.#board.game;
    if (result?.by === ABORTED.by) return void this.#board.replace(freshGame(this.#starter));
    this.#position = Position.from(moves) ?? new Position();
    if (id === before.id && Boolean(result) !== Boolean(before.result)) sendWaiting();
    this.#screen.update();
  }

  get #match() {
    return twoPlayers.get();
  }

  /** @returns {Side} */
  get #starter() {
    const [first] = this.#board.game.seats;
    return first.is === "guest" && first.number ? 1 : 0;
  }

  get #colours() {
    return coloursFor(this.#match.colours, this.#playerOn(0));
  }

  /** @param {Partial<import("../../records/two-players.js").Match>} [changes] To the match. */
  async #newGame(changes) {
    const starter = await this.#nextStarter();
    if (starter === null) return;
    const name = this.#seats[starter].name;
    const colour = colourWord(coloursFor(this.#match.colours, starter)[0]);
    this.#tossed =
      this.#match.next === "coin"
        ? t("The coin says that {name} starts, as {colour}.", { name, colour })
        : "";
    const next = freshGame(starter);
    await this.#board.replace(next, ({ at, result }) =>
      at && !result ? { result: ABORTED } : null,
    );
    twoPlayers.change({ ...changes, starter, game: next.id });
  }

  /** @returns {Promise<Side | null>} Null when the players close the question. */
  async #nextStarter() {
    const [{ next }, starter] = [this.#match, this.#starter];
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
    if (this.#match.next !== rule && !this.#position.moves) await this.#newGame();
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
    return this.#starter ? otherSide(side) : side;
  }

  /** @returns {SeatCard[]} */
  get #seats() {
    return /** @type {Side[]} */ ([0, 1]).map((player) => ({
      name: this.#match.names[player].trim() || t("Player {number}", { number: player + 1 }),
      side: this.#playerOn(player),
      detail: tn("{count} win", "{count} wins", { count: twoPlayers.wins()[player] }),
    }));
  }

  /** @returns {Scene} */
  get scene() {
    const [position, seats] = [this.#position, this.#seats];
    const { isOver, winner, turn, moves } = position;
    const colours = this.#colours;
    const board = { position, colours, seats, open: !isOver };
    const hint = this.#hints.about(board);
    const values = {
      name: seats[this.#playerOn(winner ?? turn)].name,
      colour: colourWord(colours[turn]),
    };
    const result = winner === null ? drawStatus() : t("{name} wins!", values);
    const run = () => this.#editPlayers();
    return {
      ...board,
      text: this.#tossed || ringsText(position),
      ...hint.shown,
      marks: ringsOn(board, hint.shown.marks),
      title: t("Two players"),
      status: isOver ? result : t("{name}’s turn ({colour})", values),
      ending: endingOf(position),
      tools: [{ id: "players", label: t("Players and colours"), icon: "players", run }],
      actions: [
        undoAction(moves !== "", () => this.#change((last) => last.after(last.discs.length - 1))),
        ...(isOver
          ? [reviewAction(reviewUrl(this.#board.game))]
          : [hint.action, ringsAction(() => this.#screen.update())]),
        newGameAction(position, moves !== "", () => this.#newGame(), confirmClearing),
      ],
    };
  }
}
