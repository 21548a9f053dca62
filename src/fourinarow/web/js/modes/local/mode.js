/** Two people at one screen. */

import { coloursFor, colourWord } from "../../engine/colours.js";
import { otherSide, Position } from "../../engine/position.js";
import { setAddress } from "../../platform/address.js";
import { confirmLoss } from "../../platform/confirm.js";
import { t, tn } from "../../platform/messages.js";
import { sendWaiting } from "../../profile/outbox.js";
import { notePlayed } from "../../profile/played.js";
import { twoPlayers } from "../../profile/two-players.js";
import { endingOf } from "../../screen/scene.js";
import { drawStatus, newGameAction, reviewAction, undoAction } from "../actions.js";
import { Hints } from "../hints.js";
import { ringsAction, ringsOn, ringsText } from "../rings.js";
import { askWhoStarts, editPlayers } from "./players-dialog.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Match } from "../../profile/two-players.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Mode, Scene, SeatCard } from "../../screen/scene.js" */

const confirmClearing = () =>
  confirmLoss({
    question: t("Clear the board and start again?"),
    no: t("Keep playing"),
    yes: t("Start again"),
    icons: ["play", "new"],
  });

/** @implements {Mode} */
export class LocalMode {
  #match = twoPlayers.get();
  #position = new Position();
  /** Says who won the toss, until the first disc. */
  #tossed = "";
  #screen;
  #hints;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#hints = new Hints(() => screen.update());
  }

  start() {
    this.#adopt(this.#match);
    twoPlayers.watch(() => this.#adopt(twoPlayers.get()));
    // A reload shows the finished game again; a new visit wants the next one.
    if (this.#position.isOver && !history.state?.visited) this.#newGame();
    setAddress({ state: { visited: true } });
  }

  /** @param {number} column */
  drop(column) {
    this.#tossed = "";
    const began_at = this.#match.began_at ?? Date.now();
    this.#save({ moves: this.#position.play(column).moves, began_at });
    if (!this.#position.isOver) return;
    notePlayed(`local:${began_at}`, this.#asPlayed);
    sendWaiting();
  }

  get #colours() {
    return coloursFor(this.#match.colours, this.#playerOn(0));
  }

  /** @returns {import("../../profile/played.js").Played} */
  get #asPlayed() {
    const names = [this.#playerOn(0), this.#playerOn(1)].map((player) =>
      this.#match.names[player].trim(),
    );
    return {
      mode: "local",
      moves: this.#match.moves,
      colours: this.#colours.join("-"),
      names,
      finished_at: Date.now(),
    };
  }

  /** @param {number[]} [wins] */
  async #newGame(wins = this.#tally) {
    const starter = await this.#nextStarter();
    if (starter === null) return;
    const name = this.#seats[starter].name;
    const colour = colourWord(coloursFor(this.#match.colours, starter)[0]);
    this.#tossed =
      this.#match.next === "coin"
        ? t("The coin says that {name} starts, as {colour}.", { name, colour })
        : "";
    this.#save({ wins, starter, moves: "", began_at: undefined });
  }

  /** @returns {Promise<Side | null>} Null when the players close the question. */
  async #nextStarter() {
    const { next, starter } = this.#match;
    const { isOver, winner } = this.#position;
    if (next === "choose") return askWhoStarts(this.#seats.map((seat) => seat.name));
    if (next === "coin") return Math.random() < 0.5 ? 0 : 1;
    if (!isOver) return starter;
    if (next === "loser" && winner !== null) return otherSide(this.#playerOn(winner));
    return otherSide(starter);
  }

  async #editPlayers() {
    const rule = this.#match.next;
    const wantsReset = await editPlayers(this.#match, (changes) => this.#save(changes));
    // A game that has not begun is "the next game", so a new rule decides who starts it.
    if (this.#match.next !== rule && !this.#match.moves) await this.#newGame();
    if (wantsReset) await this.#resetTally();
  }

  async #resetTally() {
    const question = this.#position.isOver
      ? t("Start the next game with both players on 0 wins?")
      : t("Put both players back to 0 wins?");
    if (!(await confirmLoss({ question, no: t("Keep the wins"), yes: t("Back to 0") }))) return;
    if (this.#position.isOver) await this.#newGame([0, 0]);
    else this.#save({ wins: [0, 0] });
  }

  /** Also the side of a player: the mapping is its own inverse. @param {Side} side */
  #playerOn(side) {
    return this.#match.starter ? otherSide(side) : side;
  }

  /** This game's win is not stored until the next begins, so Undo takes it off again. */
  get #tally() {
    const { winner } = this.#position;
    const player = winner === null ? null : this.#playerOn(winner);
    return this.#match.wins.map((wins, index) => wins + (index === player ? 1 : 0));
  }

  /** @param {Partial<Match>} changes */
  #save(changes) {
    const match = { ...this.#match, ...changes, saved_at: Date.now() };
    twoPlayers.set(match);
    this.#adopt(match);
  }

  /** @param {Match} match */
  #adopt(match) {
    this.#match = match;
    this.#position = Position.from(match.moves) ?? new Position();
    this.#screen.update();
  }

  /** @returns {SeatCard[]} */
  get #seats() {
    return /** @type {Side[]} */ ([0, 1]).map((player) => ({
      name: this.#match.names[player].trim() || t("Player {number}", { number: player + 1 }),
      side: this.#playerOn(player),
      detail: tn("{count} win", "{count} wins", { count: this.#tally[player] }),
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
      marks: ringsOn(position, colours),
      text: this.#tossed || ringsText(position),
      ...hint.shown,
      title: t("Two players"),
      status: isOver ? result : t("{name}’s turn ({colour})", values),
      ending: endingOf(position),
      tools: [{ id: "players", label: t("Players and colours"), icon: "players", run }],
      actions: [
        undoAction(moves !== "", () => this.#save({ moves: moves.slice(0, -1) })),
        ...(isOver
          ? [reviewAction(this.#asPlayed)]
          : [hint.action, ringsAction(() => this.#screen.update())]),
        newGameAction(position, moves !== "", () => this.#newGame(), confirmClearing),
      ],
    };
  }
}
