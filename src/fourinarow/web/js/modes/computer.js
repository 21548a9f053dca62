/** A game against a level. Whatever sets one level apart comes from its record. */

import { sendWaiting } from "../account/contact.js";
import { currentPoints, faceOf, me, nameOf, whoIsPlaying } from "../account/profiles.js";
import { isInRatedGame, noHelp, waitWhile } from "../account/rated-games.js";
import { coloursFor } from "../engine/colours.js";
import { characterOf, LEVELS, needsSolver, playsOn } from "../engine/ladder.js";
import { chooseMove, newSeed, warmUp } from "../engine/opponent.js";
import { otherSide, positionIn, SIDE_NAMES, sideNamed } from "../engine/position.js";
import { sizeField, sizeOf } from "../engine/sizes.js";
import { parameter, setAddress } from "../platform/address.js";
import { pageUrl } from "../platform/config.js";
import { sentences, t, tn } from "../platform/messages.js";
import { Task } from "../platform/task.js";
import {
  ABORTED,
  hasMoved,
  isClassic,
  levelIn,
  playUrl,
  resultOf,
  reviewUrl,
  sideIn,
  starsFor,
} from "../records/game.js";
import { GameOnBoard, newGame, openGame, unfinishedGames } from "../records/games.js";
import { nextSide, showsRings } from "../records/settings.js";
import { rightOpponent, summary } from "../records/summary.js";
import { boardAction } from "../screen/board-choice.js";
import { lookEarned } from "../screen/looks.js";
import { endingOf } from "../screen/scene.js";
import { afterPause, offerRetry } from "../screen/thinking.js";
import { drawStatus, newGameAction, reviewAction, undoAction } from "./actions.js";
import { Hints } from "./hints.js";
import { ringsAction, ringsOn, ringsText } from "./rings.js";

/** @import { Position, Side } from "../engine/position.js" */
/** @import { Game, LevelSeat, RecordSeat } from "../records/game.js" */
/** @import { GameScreen } from "../screen/game-screen.js" */
/** @import { Action, Mode, Scene } from "../screen/scene.js" */

/** @typedef {Pick<Game, "size" | "start">} SetUp The board, and any moves from which to practise. */

/** Its revision is fixed now, whatever release finishes it. @param {string} level @param {Side} side @param {SetUp} setUp */
function freshGame(level, side, { start, ...board }) {
  const revision = LEVELS[level].strategies.length;
  /** @type {RecordSeat[]} */
  const seats = [{ is: "me" }, { is: "level", level, revision, seed: newSeed() }];
  return newGame({
    mode: "computer",
    seats: side ? seats.reverse() : seats,
    moves: start ?? "",
    start,
    ...sizeField(sizeOf(board)),
    colours: coloursFor(characterOf(level).theme, side).join("-"),
  });
}

/** The game that this tab was showing, or else the latest unfinished one. @param {string} level @param {string | null} side @param {SetUp} setUp */
function gameToResume(level, side, setUp) {
  const shown = openGame(history.state?.game ?? "");
  const games = [...(shown ? [shown] : []), ...unfinishedGames().filter(({ moves }) => moves)];
  return games.find((game) => {
    const { level: played, revision = 0 } = levelIn(game) ?? {};
    const isKnown = played === level && revision - 1 in LEVELS[level].strategies;
    const isAsked =
      game.start === setUp.start &&
      sizeOf(game) === sizeOf(setUp) &&
      (side === null || sideIn(game) === side);
    return isKnown && isAsked && (!game.result || positionIn(game).isOver);
  });
}

/** @implements {Mode} */
export class ComputerMode {
  #position;
  #reply = new Task();
  #isStuck = false;
  /** @type {string[]} */
  #searchNote = [];
  /** Wanted only at a game's end. @type {typeof import("../account/notes.js") | undefined} */
  #notes;
  /** The person's, before this game ended. */
  #starsBefore = summary.value.stars;
  #screen;
  #hints;
  #name;
  #level;
  #character;
  #board;
  #practising;

  /**
   * @param {GameScreen} screen @param {string} name @param {string | null} side
   * @param {SetUp} setUp
   * @param {import("../screen/practice.js").Practising} [practising] For a pupil.
   */
  constructor(screen, name, side, setUp, practising) {
    this.#screen = screen;
    this.#hints = new Hints(
      () => screen.update(),
      () => this.#noteHelp(),
    );
    this.#name = name;
    this.#level = LEVELS[name];
    this.#character = characterOf(name);
    const asked = side === null ? null : SIDE_NAMES[sideNamed(side)];
    const due = sideNamed(asked ?? nextSide(this.#level.family).get());
    const game = gameToResume(name, asked, setUp) ?? freshGame(name, due, setUp);
    this.#position = positionIn({ ...setUp, moves: "" });
    this.#board = new GameOnBoard(game, (before) => this.#onChange(before));
    this.#practising = this.#counts ? practising : undefined;
  }

  start() {
    if (!this.#isPractice && !this.#character.swaps_sides)
      nextSide(this.#level.family).set(SIDE_NAMES[this.#person]);
    warmUp(this.#strategy, this.#position.size);
    if (parameter("searching")) this.#searchMeanwhile();
    if (this.#points) this.#loadNotes().catch(console.warn);
    this.#adopt();
  }

  async #loadNotes() {
    this.#notes = await import("../account/notes.js");
    this.#screen.update();
  }

  /** This game fills the wait for a person, and is there to continue once one is found. */
  async #searchMeanwhile() {
    const { search } = await import("../account/search.js");
    const name = t(this.#character.name);
    const looking = t("{name} is a computer. Still looking for a person…", { name });
    search((trouble) => {
      this.#searchNote = [trouble || looking];
      this.#screen.update();
    });
  }

  /** @param {number} column */
  drop(column) {
    const hasRings = !this.#points && showsRings.get();
    this.#goTo(this.#position.play(column), hasRings);
  }

  /** The notice with Retry may have been closed. */
  tapWhileClosed() {
    if (this.#isStuck) this.#carryOn();
  }

  get #game() {
    return this.#board.game;
  }

  get #computer() {
    return /** @type {Required<LevelSeat>} */ (levelIn(this.#game));
  }

  get #person() {
    return sideNamed(sideIn(this.#game));
  }

  get #isPractice() {
    return this.#game.start !== undefined;
  }

  /** Towards points, stars and the next opponent. */
  get #counts() {
    return isClassic(this.#game) && !this.#isPractice;
  }

  /** For a win. A game for points is ranked, and has no help. */
  get #points() {
    return this.#counts ? this.#level.points : 0;
  }

  get #strategy() {
    return this.#level.strategies[this.#computer.revision - 1];
  }

  get #isPersonsTurn() {
    return !this.#position.isOver && this.#position.turn === this.#person;
  }

  /** The person's, in the game after this one. */
  get #nextSide() {
    const swaps = this.#character.swaps_sides && this.#position.isOver && !this.#isPractice;
    return swaps ? otherSide(this.#person) : this.#person;
  }

  /** Back to just before the person's last disc. */
  #undo() {
    const last = this.#position.discs.findLastIndex((disc) => disc.side === this.#person);
    this.#goTo(this.#position.after(last), true);
  }

  #newGame() {
    const lost = { winner: SIDE_NAMES[otherSide(this.#person)], by: "resignation" };
    const ending = (/** @type {Game} */ game) =>
      game.at && !game.result ? { result: this.#points && hasMoved(game) ? lost : ABORTED } : null;
    const next = freshGame(this.#name, this.#nextSide, this.#game);
    this.#board.replace(next, ending).then(sendWaiting);
  }

  #noteHelp() {
    this.#board.change(({ helped, result }) => (helped || result ? null : { helped: true }));
  }

  /** Unless the game has moved on from what the screen shows. @param {Position} position @param {boolean} [isHelped] */
  #goTo(position, isHelped) {
    const [{ id }, { moves }] = [this.#game, this.#position];
    const changes = { moves: position.moves, result: resultOf(position) };
    this.#board.change((game) =>
      game.id === id && game.moves === moves
        ? { ...changes, ...(isHelped && { helped: true }) }
        : null,
    );
  }

  /** @param {Game} before */
  #onChange(before) {
    const { id, moves, result } = this.#game;
    // Given up elsewhere. Going on with it would take that back.
    if (result && !positionIn(this.#game).isOver)
      return void this.#board.replace(freshGame(this.#name, this.#person, this.#game));
    if (id === before.id && moves === before.moves) return this.#screen.update();
    this.#practising?.noteGame(this.#game);
    const wasOver = this.#position.isOver;
    this.#adopt();
    if (id !== before.id || wasOver === this.#position.isOver) return;
    // Only ending a game, or undoing its end, changes who starts the next.
    if (!this.#isPractice) nextSide(this.#level.family).set(SIDE_NAMES[this.#nextSide]);
    sendWaiting();
  }

  #adopt() {
    this.#position = positionIn(this.#game);
    if (!this.#position.isOver) this.#starsBefore = summary.value.stars;
    setAddress({ url: playUrl(this.#game), state: { game: this.#game.id } });
    this.#carryOn();
  }

  #carryOn() {
    const position = this.#position;
    this.#isStuck = false;
    this.#screen.update();
    this.#reply.run(
      async (signal) => {
        if (position.isOver || this.#isPersonsTurn) return;
        await waitWhile(() => isInRatedGame(position), signal);
        const choice = chooseMove(position, this.#strategy, this.#computer.seed, signal);
        const column = await afterPause(choice, signal);
        this.#goTo(position.play(column));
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
    if (!isOver && !this.#isPersonsTurn && isInRatedGame(this.#position)) return noHelp().status;
    if (!isOver) return this.#isPersonsTurn ? t("Your turn") : t("{name} is thinking…", { name });
    if (winner === null) return drawStatus();
    if (winner !== this.#person) return t("{name} wins.", { name });
    if (!count) return t("You win!");
    return tn("You win! +{count} point", "You win! +{count} points", { count });
  }

  /** @returns {import("../platform/dom.js").Part[]} */
  get #starsNote() {
    const count = starsFor(this.#game).filter((star) => !this.#starsBefore.includes(star)).length;
    const text = tn("{count} new star!", "{count} new stars!", { count });
    if (!count) return [];
    const [href, before] = [pageUrl("me/"), this.#starsBefore.length];
    const look = lookEarned(before, before + count);
    const gift = look && {
      text: t("New look: {look}!", { look: t(look.name) }),
      href: `${href}#looks`,
    };
    return [{ text, href, stars: count }, ...(gift ? [gift] : [])];
  }

  /** The card has room for one of these. Home says what is waiting or did not count. */
  get #note() {
    const delivery = (this.#position.isOver && this.#notes?.deliveryNote(this.#game)) || [];
    return [this.#starsNote, this.#searchNote, delivery].find(({ length }) => length) ?? [];
  }

  /** Once another in the pond would suit better: a stronger one after a win, or else an easier one. @returns {Action[]} */
  get #onward() {
    if (!this.#counts) return [];
    const opponent = rightOpponent();
    const way = this.#position.winner === this.#person ? 1 : -1;
    if (Math.sign(LEVELS[opponent].rating - this.#level.rating) !== way) return [];
    if (characterOf(opponent).theme !== this.#character.theme) return [];
    const href = pageUrl("play/", { opponent });
    const { name, art } = LEVELS[opponent];
    // Translators: Buttons that lead to another opponent, whose name is {name}.
    const label =
      way < 0 ? t("Easier: {name}", { name: t(name) }) : t("Next: {name}", { name: t(name) });
    return [{ id: "onward", label, portrait: art, primary: way > 0, href }];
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
        reviewAction(reviewUrl(this.#game), position.winner === otherSide(this.#person)),
        { ...again, primary: !onward.some(({ primary }) => primary) },
        ...onward,
        ...undo,
      ];
    }
    const rings = ringsAction(() => {
      if (hasBegun) this.#noteHelp();
      this.#screen.update();
    });
    return [
      ...undo,
      ...(this.#points ? [] : [hint, rings]),
      (!hasBegun && this.#boardAction) || again,
    ];
  }

  /** Practice keeps to the board that it began on. */
  get #boardAction() {
    if (this.#isPractice) return null;
    const query = { opponent: this.#name, side: SIDE_NAMES[this.#person] };
    const addressFor = (/** @type {{size: string}} */ { size }) =>
      pageUrl("play/", { ...query, ...sizeField(size) });
    const note = sentences(
      t("Points and stars are won on Classic."),
      this.#level.strategies.some(needsSolver) &&
        t("{name} would think for too long on a bigger board.", { name: t(this.#character.name) }),
    );
    return boardAction(this.#position, addressFor, {
      note,
      offers: (size) => playsOn(this.#name, size),
    });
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
    /** @type {Scene} */
    const scene = {
      ...board,
      text: this.#points ? "" : ringsText(position),
      ...hint.shown,
      marks: this.#points ? [] : ringsOn(board, hint.shown.marks),
      title: t(level.name),
      status: this.#status,
      ending: endingOf(position),
      character: { level: this.#name, side: otherSide(viewer) },
      note: this.#note,
      seats: [
        {
          name: whoIsPlaying() ? nameOf(me()) : t("You"),
          face: faceOf(me()),
          side: viewer,
          // Translators: A noun: a game that earns no points.
          detail: this.#isPractice ? t("Practice") : points,
        },
        {
          name: t(this.#character.name),
          face: level.art,
          side: otherSide(viewer),
          detail: t(level.title),
        },
      ],
      actions: this.#actions(hint.action),
    };
    return this.#practising?.shownIn(scene) ?? scene;
  }
}
