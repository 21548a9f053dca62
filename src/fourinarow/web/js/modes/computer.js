/** Games against a level: the ranked computer, or Hop. */

import { CLASSIC } from "../screen/board.js";
import { config, siteUrl } from "../platform/config.js";
import { count } from "../platform/dom.js";
import { hideNotice, showNotice } from "../platform/notice.js";
import { sendWaitingGames } from "../profile/outbox.js";
import { otherSide, Position, SIDE_NAMES, sideNamed } from "../engine/position.js";
import { currentPoints, gameId, results } from "../profile/results.js";
import { identity, lastLevel, nextSide } from "../profile/settings.js";
import { chooseMove, pause, stopThinking, warmUp } from "../engine/opponent.js";
import { freshGame, gameToResume, savedGames } from "../profile/saved-games.js";
import { DRAW } from "../screen/game-screen.js";

/** @import { SavedGame } from "../profile/saved-games.js" */
/** @import { Scene } from "../screen/game-screen.js" */

export class ComputerMatch {
  position = new Position();
  #stuck = false;
  /** Rises with every change, so that an answer to an earlier position is dropped. */
  #changes = 0;
  #game;
  #onChange;

  /** @param {string} name @param {string | null} side @param {() => void} onChange */
  constructor(name, side, onChange) {
    this.level = config.levels[name];
    this.isHop = this.level.family === "hop";
    this.isCasual = this.level.points === 0;
    this.title = this.isHop ? `Hop · ${this.level.title}` : `Computer · ${this.level.title}`;
    this.#onChange = onChange;
    const asked = side === null ? null : SIDE_NAMES[sideNamed(side)];
    this.#game =
      gameToResume(name, asked, history.state?.game) ??
      freshGame(name, asked ?? nextSide[this.level.family].get());
  }

  start() {
    lastLevel[this.level.family].set(this.#game.level);
    warmUp(this.#player);
    savedGames.watch(() => this.#catchUp());
    this.#adopt(this.#game);
  }

  get person() {
    return sideNamed(this.#game.side);
  }

  get isPersonsTurn() {
    return !this.position.isOver && this.position.turn === this.person;
  }

  /** The record of this game, once it is over, if it is ranked. */
  get result() {
    return results.read(gameId(this.#game));
  }

  get canUndo() {
    return this.isCasual && this.position.discs.length > this.person;
  }

  /** @param {number} column @param {boolean} doubleClick */
  drop(column, doubleClick) {
    if (doubleClick || this.#catchUp()) return;
    if (this.#stuck) this.#carryOn(); // The notice with Retry may have been closed.
    if (this.isPersonsTurn && this.position.canPlay(column)) this.#save(this.position.play(column));
  }

  /** Back to just before the person's last disc. */
  undo() {
    if (this.#catchUp() || !this.canUndo) return;
    const last = this.position.discs.map((disc) => disc.side).lastIndexOf(this.person);
    this.#save(this.position.after(last));
  }

  newGame() {
    savedGames.remove(gameId(this.#game));
    this.#adopt(freshGame(this.#game.level, this.#nextSide));
  }

  get #nextSide() {
    return SIDE_NAMES[this.isHop && this.position.isOver ? otherSide(this.person) : this.person];
  }

  /** Follow what another tab has done with this game. Says whether there was anything. */
  #catchUp() {
    const id = gameId(this.#game);
    const stored = results.read(id) ?? savedGames.read(id);
    if (!stored && !this.isCasual && this.#game.moves) {
      // It was given up elsewhere. Going on from this older copy would take moves back.
      this.#adopt(freshGame(this.#game.level, this.#game.side));
      return true;
    }
    const { moves } = stored ?? this.#game;
    if (moves === this.#game.moves || !Position.from(moves)) return false;
    this.#adopt({ ...this.#game, moves });
    return true;
  }

  /** Store first and show second, so that a reload never takes back what was seen. */
  #save(/** @type {Position} */ position) {
    const game = { ...this.#game, moves: position.moves, saved_at: Date.now() };
    if (position.isOver && this.level.points) {
      const { level, revision, seed, side, moves } = game;
      const decided = position.winner === this.person ? "win" : "loss";
      const outcome = position.winner === null ? "draw" : decided;
      const finished_at = new Date().toISOString();
      const body = { level, revision, seed, side, moves, finished_at };
      results.write(gameId(game), { ...body, outcome, player: identity.get()?.name });
      sendWaitingGames();
    }
    savedGames.write(gameId(game), game);
    this.#adopt(game);
  }

  /** @param {SavedGame} game */
  #adopt(game) {
    this.#game = game;
    this.position = Position.from(game.moves) ?? new Position();
    nextSide[this.level.family].set(this.#nextSide);
    if (history.state?.game !== gameId(game)) {
      const address = siteUrl("play/", { opponent: game.level, side: game.side });
      history.replaceState({ game: gameId(game) }, "", address);
    }
    this.#carryOn();
  }

  async #carryOn() {
    const change = ++this.#changes;
    stopThinking(this.#player);
    if (this.#stuck) hideNotice();
    this.#stuck = false;
    this.#onChange();
    if (this.position.isOver || this.isPersonsTurn) return;

    const [answer] = await Promise.all([
      chooseMove(this.position, this.#player, this.#game.seed).catch((error) => error),
      pause(),
    ]);
    if (change !== this.#changes || this.#catchUp()) return;
    if (typeof answer === "number") return this.#save(this.position.play(answer));

    this.#stuck = true;
    this.#onChange();
    showNotice(`${answer.message} Your game is safe.`, () =>
      answer.cause === "module" ? location.reload() : this.#carryOn(),
    );
  }

  get #player() {
    return this.level.players[this.#game.revision - 1];
  }

  get #name() {
    return this.isHop ? "Hop" : "The computer";
  }

  get #status() {
    const { isOver, winner } = this.position;
    const { points } = this.level;
    if (this.#stuck) return `${this.#name} could not move. Tap the board.`;
    if (!isOver) return this.isPersonsTurn ? "Your turn" : `${this.#name} is thinking…`;
    if (winner === null) return DRAW;
    if (winner !== this.person) return `${this.#name} wins.`;
    return points ? `You win! +${points} points` : "You win!";
  }

  /** @returns {Scene} */
  get scene() {
    const { person, position, isHop } = this;
    const computer = otherSide(person);
    return {
      position,
      status: this.#status,
      open: this.isPersonsTurn,
      viewer: person,
      seats: [
        {
          name: "You",
          side: person,
          colour: isHop ? "green" : CLASSIC[person],
          detail: this.level.points ? count(currentPoints(), "point") : "",
        },
        {
          name: isHop ? "Hop" : "Computer",
          side: computer,
          colour: isHop ? "orange" : CLASSIC[computer],
          detail: this.level.title,
        },
      ],
    };
  }
}
