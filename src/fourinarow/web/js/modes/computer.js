/** A game against a level. Whatever sets one level apart comes from its record. */

import { coloursFor } from "../engine/colours.js";
import { characterOf, LEVELS } from "../engine/ladder.js";
import { chooseMove, warmUp } from "../engine/opponent.js";
import { otherSide, Position, SIDE_NAMES, sideNamed } from "../engine/position.js";
import { parameter, setAddress } from "../platform/address.js";
import { pageUrl } from "../platform/config.js";
import { t, tn } from "../platform/messages.js";
import { Task } from "../platform/task.js";
import { sendWaiting } from "../profile/outbox.js";
import { deliveryNote } from "../profile/outbox-note.js";
import { notePlayed } from "../profile/played.js";
import { accountOf, me, nameOf, whoIsPlaying } from "../profile/profiles.js";
import { awardStars, rightOpponent } from "../profile/record.js";
import { currentPoints, gameId, results } from "../profile/results.js";
import {
  addressOf,
  freshGame,
  gameToResume,
  hasMoved,
  savedGames,
} from "../profile/saved-games.js";
import { lastLevel, nextSide } from "../profile/settings.js";
import { endingOf } from "../screen/scene.js";
import { afterPause, offerRetry } from "../screen/thinking.js";
import { drawStatus, newGameAction, outcomeFor, reviewAction, undoAction } from "./actions.js";
import { Hints } from "./hints.js";
import { ringsAction, ringsOn, ringsText } from "./rings.js";

/** @import { Played } from "../profile/played.js" */
/** @import { SavedGame } from "../profile/saved-games.js" */
/** @import { GameScreen } from "../screen/game-screen.js" */
/** @import { Action, Mode, Scene } from "../screen/scene.js" */

/** @implements {Mode} */
export class ComputerMode {
  #position = new Position();
  #reply = new Task();
  #isStuck = false;
  /** @type {string[]} */
  #searchNote = [];
  /** Those that this game has just earned. @type {string[]} */
  #newStars = [];
  #screen;
  #hints;
  #level;
  #character;
  #game;

  /**
   * @param {GameScreen} screen @param {string} name @param {string | null} side
   * @param {string} [start] The moves from which to practise.
   */
  constructor(screen, name, side, start) {
    this.#screen = screen;
    this.#hints = new Hints(
      () => screen.update(),
      () => this.#noteHelp(),
    );
    this.#level = LEVELS[name];
    this.#character = characterOf(name);
    const asked = side === null ? null : SIDE_NAMES[sideNamed(side)];
    const due = SIDE_NAMES[sideNamed(nextSide(this.#level.family).get())];
    this.#game =
      gameToResume(name, asked, history.state?.game, start) ?? freshGame(name, asked ?? due, start);
  }

  start() {
    if (!this.#isPractice) {
      lastLevel(this.#level.family).set(this.#game.level);
      if (!this.#character.swaps_sides) nextSide(this.#level.family).set(this.#game.side);
    }
    warmUp(this.#strategy);
    savedGames.watch(() => this.#catchUp());
    if (parameter("searching")) this.#searchMeanwhile();
    this.#adopt(this.#game);
  }

  /** This game fills the wait for a person, and is there to continue once one is found. */
  async #searchMeanwhile() {
    const { search } = await import("../profile/search.js");
    const name = t(this.#character.name);
    const looking = t("{name} is a computer. Still looking for a person…", { name });
    search((trouble) => {
      this.#searchNote = [trouble || looking];
      this.#screen.update();
    });
  }

  /** @param {number} column */
  drop(column) {
    if (!this.#catchUp()) this.#save(this.#position.play(column));
  }

  /** The notice with Retry may have been closed. */
  tapWhileClosed() {
    if (this.#isStuck) this.#carryOn();
  }

  get #person() {
    return sideNamed(this.#game.side);
  }

  get #isPractice() {
    return this.#game.start !== undefined;
  }

  /** For a win. A game for points is ranked, and has no help. */
  get #points() {
    return this.#isPractice ? 0 : this.#level.points;
  }

  get #strategy() {
    return this.#level.strategies[this.#game.revision - 1];
  }

  get #isPersonsTurn() {
    return !this.#position.isOver && this.#position.turn === this.#person;
  }

  /** The person's side in the game after this one. @param {Position} position */
  #sideAfter({ isOver }) {
    return SIDE_NAMES[
      this.#character.swaps_sides && isOver && !this.#isPractice
        ? otherSide(this.#person)
        : this.#person
    ];
  }

  /** Back to just before the person's last disc. */
  #undo() {
    if (this.#catchUp()) return;
    this.#noteHelp();
    const last = this.#position.discs.findLastIndex((disc) => disc.side === this.#person);
    this.#save(this.#position.after(last));
  }

  #newGame() {
    this.#catchUp();
    if (this.#points && !this.#position.isOver && hasMoved(this.#game)) {
      this.#noteEnd({
        ...this.#asPlayed(this.#position),
        outcome: "loss",
        resigned: this.#game.side,
      });
    }
    this.#newStars = [];
    savedGames.remove(gameId(this.#game));
    this.#adopt(freshGame(this.#game.level, this.#sideAfter(this.#position), this.#game.start));
  }

  #noteHelp() {
    this.#game.helped = true;
    savedGames.write(gameId(this.#game), this.#game);
  }

  /** @param {Position} position @returns {Played} */
  #asPlayed({ moves, winner }) {
    const { level, side, helped, start } = this.#game;
    const colours = coloursFor(this.#character.theme, this.#person).join("-");
    const outcome = outcomeFor(winner, this.#person);
    return {
      mode: "computer",
      level,
      side,
      moves,
      colours,
      outcome,
      helped,
      start,
      finished_at: Date.now(),
    };
  }

  /** @param {Played} played */
  #noteEnd(played) {
    // With its seed, anybody could send a ranked win as their own.
    notePlayed(this.#points ? `${played.level}:${played.finished_at}` : gameId(this.#game), played);
    this.#newStars = awardStars(played);
    sendWaiting();
  }

  /** Follow what another tab has done with this game. Says whether there was anything. */
  #catchUp() {
    const id = gameId(this.#game);
    const stored = results.read(id) ?? savedGames.read(id);
    if (!stored && this.#points && this.#game.moves) {
      // It was given up elsewhere. Going on from this older copy would take moves back.
      this.#adopt(freshGame(this.#game.level, this.#game.side));
      return true;
    }
    const { moves } = stored ?? this.#game;
    this.#game.helped ||= savedGames.read(id)?.helped;
    if (moves === this.#game.moves || !Position.from(moves)) return false;
    this.#adopt({ ...this.#game, moves });
    return true;
  }

  /** Store first and show second, so that a reload never takes back what was seen. */
  #save(/** @type {Position} */ position) {
    const game = { ...this.#game, moves: position.moves, saved_at: Date.now() };
    if (position.isOver && this.#points) {
      const { level, revision, seed, side, moves } = game;
      const body = { level, revision, seed, side, moves, finished_at: new Date().toISOString() };
      const outcome = outcomeFor(position.winner, this.#person);
      results.write(gameId(game), {
        ...body,
        outcome,
        profile: me().id,
        player: accountOf()?.name,
      });
    }
    if (position.isOver) this.#noteEnd(this.#asPlayed(position));
    else this.#newStars = [];
    // Only ending a game, or undoing its end, changes who starts the next.
    if (position.isOver !== this.#position.isOver && !this.#isPractice) {
      nextSide(this.#level.family).set(this.#sideAfter(position));
    }
    savedGames.write(gameId(game), game);
    this.#adopt(game);
  }

  /** @param {SavedGame} game */
  #adopt(game) {
    this.#game = game;
    this.#position = Position.from(game.moves) ?? new Position();
    setAddress({ url: addressOf(game), state: { game: gameId(game) } });
    this.#carryOn();
  }

  #carryOn() {
    const position = this.#position;
    this.#isStuck = false;
    this.#screen.update();
    this.#reply.run(
      async (signal) => {
        if (position.isOver || this.#isPersonsTurn) return;
        const choice = chooseMove(position, this.#strategy, this.#game.seed, signal);
        const column = await afterPause(choice, signal);
        if (!this.#catchUp()) this.#save(position.play(column));
      },
      (error, signal) => {
        this.#isStuck = true;
        this.#screen.update();
        offerRetry(() => this.#carryOn())(error, signal);
      },
    );
  }

  get #status() {
    const { isOver, winner } = this.#position;
    const [name, count] = [t(this.#character.name), this.#points];
    if (this.#isStuck) return t("{name} could not move. Tap the board.", { name });
    if (!isOver) return this.#isPersonsTurn ? t("Your turn") : t("{name} is thinking…", { name });
    if (winner === null) return drawStatus();
    if (winner !== this.#person) return t("{name} wins.", { name });
    if (!count) return t("You win!");
    return tn("You win! +{count} point", "You win! +{count} points", { count });
  }

  /** @returns {import("../platform/dom.js").Part[]} */
  get #starsNote() {
    const count = this.#newStars.length;
    const text = tn("{count} new star!", "{count} new stars!", { count });
    return count ? [{ text, href: pageUrl("pond/"), stars: count }] : [];
  }

  /** Once another opponent in the pond would suit the player better. @returns {Action[]} */
  get #onward() {
    if (this.#isPractice) return [];
    const opponent = rightOpponent();
    if (opponent === this.#game.level || characterOf(opponent).theme !== this.#character.theme)
      return [];
    const href = pageUrl("play/", { opponent });
    return [
      // Translators: Leads to the next opponent, step, lesson or page, so it has no gender.
      { id: "onward", label: t("Next"), portrait: characterOf(opponent).art, primary: true, href },
    ];
  }

  /** @param {Action} hint @returns {Action[]} */
  #actions(hint) {
    const position = this.#position;
    const hasBegun = hasMoved(this.#game);
    const again = newGameAction(position, hasBegun, () => this.#newGame());
    const undo = this.#points ? [] : [undoAction(hasBegun, () => this.#undo())];
    if (position.isOver) {
      const onward = this.#onward;
      return [
        ...undo,
        reviewAction(this.#asPlayed(position)),
        { ...again, primary: !onward.length },
        ...onward,
      ];
    }
    const rings = ringsAction(() => this.#screen.update());
    return [...undo, ...(this.#points ? [] : [hint, rings]), again];
  }

  /** @returns {Scene} */
  get scene() {
    const [position, level, viewer] = [this.#position, this.#level, this.#person];
    const colours = coloursFor(this.#character.theme, viewer);
    const names = [0, 1].map((side) => (side === viewer ? "" : t(this.#character.name)));
    const board = { position, colours, names, viewer, open: this.#isPersonsTurn };
    const hint = this.#hints.about(board);
    const points = this.#points
      ? tn("{count} point", "{count} points", { count: currentPoints() })
      : "";
    return {
      ...board,
      marks: this.#points ? [] : ringsOn(position, colours),
      text: this.#points ? "" : ringsText(position),
      ...hint.shown,
      title: t(level.name),
      status: this.#status,
      ending: endingOf(position),
      character: { family: level.family, side: otherSide(viewer) },
      note: [
        ...this.#starsNote,
        ...this.#searchNote,
        ...deliveryNote(results.read(gameId(this.#game))),
      ],
      seats: [
        {
          name: whoIsPlaying() ? nameOf(me()) : t("You"),
          side: viewer,
          // Translators: A noun: a game that earns no points.
          detail: this.#isPractice ? t("Practice") : points,
        },
        { name: t(this.#character.name), side: otherSide(viewer), detail: t(level.title) },
      ],
      actions: this.#actions(hint.action),
    };
  }
}
