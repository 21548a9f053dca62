/** Two people at one screen. */

import { sendWaiting } from "../../account/contact.js";
import { coloursFrom, coloursNamed, colourWord, themeOf } from "../../engine/colours.js";
import { otherSide, positionIn, SIDE_NAMES } from "../../engine/position.js";
import { sizeOf } from "../../engine/sizes.js";
import { setAddress } from "../../platform/address.js";
import { randomId } from "../../platform/codes.js";
import { confirmLoss } from "../../platform/confirm.js";
import { sentences, t, tn } from "../../platform/messages.js";
import {
  ABORTED,
  hasMoved,
  resultOf,
  reviewUrl,
  rivalIn,
  twoPlayersUrl,
  variantOf,
} from "../../records/game.js";
import { GameOnBoard, newGame, openGame } from "../../records/games.js";
import { helpedIn, playerOn } from "../../records/rivalries.js";
import { showsRings } from "../../records/settings.js";
import { twoPlayers } from "../../records/two-players.js";
import { boardAction } from "../../screen/board-choice.js";
import { endingOf } from "../../screen/scene.js";
import { drawStatus, newGameAction, reviewAction, undoAction } from "../actions.js";
import { Hints } from "../hints.js";
import { ringsAction, ringsOn, ringsText } from "../rings.js";
import { SWAP_DISCS, swapSteps } from "../swap.js";
import { deal } from "./deals.js";
import {
  aidsFor,
  badgeOf,
  helpFor,
  helpText,
  isWarnedOf,
  warningView,
  withHintOn,
} from "./fair.js";
import { Pair } from "./pair.js";
import { askWhichPlayer, askWhoPlays } from "./players-dialog.js";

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

/** @param {string} answer @returns {Side | undefined} */
const playerNamed = (answer) => (answer === "0" ? 0 : answer === "1" ? 1 : undefined);

/** A swap has its `start` once a colour is picked. @param {Game} game */
const isUnsettled = ({ opening, start }) => opening === "swap" && !start;

/** @implements {Mode} */
export class LocalMode {
  /** What there is to say of a coin toss or a ring, until the next disc. */
  #news = "";
  /** The column that the helped player is being warned of. @type {number | null} */
  #doubted = null;
  /** Whether the players have said who they are. */
  #isSeated;
  #pair;
  #position;
  #board;
  #screen;
  #hints;
  #variant;

  /**
   * @param {GameScreen} screen
   * @param {Choice} variant Every game on this page is of that kind.
   * @param {string | null} rival As `rivalIn` gives it, if the address has one.
   */
  constructor(screen, variant, rival) {
    this.#screen = screen;
    this.#variant = variant;
    this.#hints = new Hints(
      () => this.#doubt(null), // A rated game that begins takes a warning away too.
      () => this.#noteHint(),
    );
    const asked = new Pair(rival ?? "");
    this.#pair = asked.canPlay ? asked : Pair.latest();
    const game = this.#pairsGame();
    this.#isSeated = asked.canPlay || (!rival && !game.result && hasMoved(game));
    this.#position = positionIn(game);
    this.#board = new GameOnBoard(game, (before) => this.#onChange(before));
  }

  /** @param {Pick<Game, "size" | "opening">} thing A game, or the match. */
  #isOurKind = ({ opening = "free", ...thing }) =>
    sizeOf(thing) === this.#variant.size && opening === this.#variant.opening;

  /** The match's own, unless that is over and they have played since, as from the other's profile. */
  #pairsGame() {
    const [pair, match] = [this.#pair, this.#match];
    const [own] = [openGame(match.game ?? "")].filter(
      (game) => game && this.#isOurKind(game) && pair.has(rivalIn(game)),
    );
    if (own && !own.result) return own;
    const latest = pair.unfinished.find(
      (game) => (game.moves || game.fair) && this.#isOurKind(game),
    );
    const { last, began } = pair.rivalry;
    if (latest || (own && (own.order ?? 0) >= last)) return latest ?? /** @type {Game} */ (own);
    const isUnbegun = pair.has(match.rival) && !openGame(match.game ?? "");
    const inTurn = began === undefined ? 0 : otherSide(began);
    return this.#freshGame(isUnbegun ? match.starter : inTurn, pair.helped);
  }

  /** @param {Side} starter @param {Side | undefined} helped @param {string} [again] A dealt opening to keep. */
  #freshGame(starter, helped, again) {
    const start = this.#variant.opening === "dealt" ? (again ?? deal()) : undefined;
    return newGame({
      mode: "local",
      moves: start ?? "",
      start,
      seats: this.#pair.seats(starter),
      fair: this.#helpOf(helped, starter),
      ...variantOf(this.#variant),
    });
  }

  /** @param {Side | undefined} player @param {Side} first The player who has the first side. */
  #helpOf(player, first) {
    if (player === undefined) return undefined;
    return helpFor(player === first ? 0 : 1, this.#pair.rivalry.steps[player]);
  }

  start() {
    this.#onChange(this.#board.game);
    let current = this.#match.game;
    twoPlayers.watch(() => {
      if (this.#match.game !== current) this.#follow();
      current = this.#match.game;
    });
    // A reload shows the finished game again; a new visit wants the next one.
    if (this.#isSeated) this.#begin(history.state?.visited);
    else this.#choosePlayers();
  }

  /** @param {boolean} [keepsTheEnd] Of a finished game, on the board. */
  #begin(keepsTheEnd) {
    this.#isSeated = true;
    setAddress({ url: twoPlayersUrl(this.#pair.rival, this.#variant), state: { visited: true } });
    if (this.#position.isOver && !keepsTheEnd) this.#newGame();
  }

  /** To the game that another tab has begun. */
  #follow() {
    const { game: id = this.#board.game.id, starter, rival } = this.#match;
    if (id === this.#board.game.id || !this.#isOurKind(this.#match) || !this.#pair.has(rival))
      return;
    this.#board.replace(openGame(id) ?? { ...this.#freshGame(starter, this.#pair.helped), id });
  }

  /** @param {string} game Its id. @param {Partial<Match>} changes */
  #makeCurrent(game, changes) {
    const cleared = { size: undefined, opening: undefined, isReplay: undefined };
    const { rival } = this.#pair;
    twoPlayers.change({ ...cleared, ...variantOf(this.#variant), game, rival, ...changes });
  }

  /** @param {number} column */
  drop(column) {
    // Judged in its turn, since a quick tap may come before the last one has shown.
    this.#play(column, (position) => {
      const { game } = this.#board;
      if (this.#doubted === null && !isUnsettled(game) && isWarnedOf(game.fair, position, column))
        this.#doubt(column);
      return this.#doubted === null;
    });
  }

  /** During a warning, a safe column is played instead. Any other takes the disc back. @param {number} column */
  tapWhileClosed(column) {
    const isSafe =
      this.#doubted !== null && !isWarnedOf(this.#board.game.fair, this.#position, column);
    this.#doubt(null);
    if (isSafe) this.drop(column);
  }

  #pointAtRing() {
    this.#news = t("The ring shows where to play.");
    this.#screen.update();
  }

  /** @param {number | null} column */
  #doubt(column) {
    this.#doubted = column;
    this.#screen.update();
  }

  /** @param {number} column @param {(position: Position) => boolean} [isMeant] */
  #play(column, isMeant = () => true) {
    const hasRings = showsRings.get() && !this.#board.game.fair;
    this.#change(
      (position) => (position.canPlay(column) && isMeant(position) ? position.play(column) : null),
      hasRings ? { helped: true } : {},
    );
  }

  #noteHint() {
    const { fair } = this.#board.game;
    const changes = fair ? { fair: withHintOn(fair, this.#position) } : { helped: true };
    this.#change((position) => position, changes);
  }

  /** Any help goes with its player. @param {Side} first The player who has the first side. @returns {Partial<Game>} */
  #seating(first) {
    const { game } = this.#board;
    const side = SIDE_NAMES[helpedIn(game) === first ? 0 : 1];
    return { seats: this.#pair.seats(first), fair: game.fair && { ...game.fair, side } };
  }

  /** @param {Side} side The one that the player who did not place the discs takes. */
  #choose(side) {
    const first = side ? this.#starter : otherSide(this.#starter);
    this.#change((position) => position, { ...this.#seating(first), start: this.#position.moves });
  }

  #undo() {
    const { game } = this.#board;
    const helped = isUnsettled(game) ? {} : { helped: true };
    if (game.moves !== game.start)
      this.#change((last) => last.after(last.discs.length - 1), helped);
    else this.#change((last) => last, { ...this.#seating(this.#starter), start: undefined });
  }

  /** @param {(position: Position) => Position | null} next @param {Partial<Game>} [others] Changes. */
  #change(next, others) {
    const [{ id }, match] = [this.#board.game, this.#match.id || randomId()];
    this.#news = "";
    if (this.#match.game !== id || !this.#match.id)
      this.#makeCurrent(id, { id: match, starter: this.#starter });
    return this.#board.change((game) => {
      const position = game.id === id ? next(positionIn(game)) : null;
      const changed = { ...game, ...others };
      // A quick tap may come before the last one has shown.
      if (!position?.moves.startsWith(changed.start ?? "")) return null;
      if (isUnsettled(changed) && position.discs.length > SWAP_DISCS) return null;
      const typed = rivalIn(game) === "guests" ? this.#match.names.map((name) => name.trim()) : [];
      return {
        moves: position.moves,
        result: resultOf(position),
        match: this.#pair.hasGuest ? match : undefined,
        names: typed.some(Boolean)
          ? [0, 1].map((side) => typed[playerOn(changed, side ? 1 : 0)])
          : undefined,
        colours: this.#colours.join("-"),
        ...others,
      };
    });
  }

  /** @param {Game} before */
  #onChange(before) {
    const { game } = this.#board;
    if (game.result?.by === ABORTED.by)
      return void this.#board.replace(this.#freshGame(this.#starter, helpedIn(game)));
    this.#position = positionIn(game);
    this.#doubted = null;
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

  get #colours() {
    const { moves, colours } = this.#board.game;
    // Nobody's discs change colour when a game is played on from the other's profile.
    const stored = coloursNamed(colours ?? null);
    if (moves && colours && themeOf(stored) === this.#match.colours) return stored;
    return this.#coloursWhenFirst(this.#playerOn(0));
  }

  /** Each player keeps a colour, except in a swap, where they pick one. @param {Side} player */
  #coloursWhenFirst(player) {
    const isInOrder = this.#variant.opening === "swap" || player === this.#pair.firstColoured;
    return coloursFrom(this.#match.colours, isInOrder ? 0 : 1);
  }

  /** @param {{changes?: Partial<Match>, helped?: Side}} [options] `changes` are to the match. */
  async #newGame({ changes, helped } = { helped: helpedIn(this.#board.game) }) {
    if (!this.#pair.isHere) return this.#choosePlayers();
    const { id, start } = this.#board.game;
    const wasReplay = id === this.#match.game && Boolean(this.#match.isReplay);
    // A dealt opening is played to its end from each side.
    const isReplay = this.#variant.opening === "dealt" && this.#position.isOver !== wasReplay;
    const starter = await this.#nextStarter(isReplay);
    if (starter === null) return;
    const name = this.#seats[starter].name;
    const colour = colourWord(this.#coloursWhenFirst(starter)[0]);
    const isTossed = this.#match.next === "coin" && !isReplay;
    this.#news = isTossed
      ? t("The coin says that {name} starts, as {colour}.", { name, colour })
      : "";
    const next = this.#freshGame(starter, helped, isReplay ? start : undefined);
    await this.#board.replace(next, ({ at, result }) =>
      at && !result ? { result: ABORTED } : null,
    );
    this.#makeCurrent(next.id, { ...changes, starter, isReplay: isReplay || undefined });
    // An empty board is not stored, unless it alone says who has help.
    if (helped !== this.#pair.helped) await this.#change((position) => position);
  }

  /** @param {boolean} isReplay @returns {Promise<Side | null>} Null when the players close the question. */
  async #nextStarter(isReplay) {
    const [next, starter] = [isReplay ? "turns" : this.#match.next, this.#starter];
    const { isOver, winner } = this.#position;
    if (next === "choose") {
      const answer = await askWhichPlayer({ question: t("Who starts?") }, this.#pair.players);
      return playerNamed(answer) ?? null;
    }
    if (next === "coin") return Math.random() < 0.5 ? 0 : 1;
    if (!isOver) return starter;
    if (next === "loser" && winner !== null) return otherSide(this.#playerOn(winner));
    return otherSide(starter);
  }

  /** @returns {Promise<void>} */
  async #choosePlayers() {
    const [rule, isSeated] = [this.#match.next, this.#isSeated];
    const canReset = isSeated && this.#pair.hasGuest && this.#pair.wins.some(Boolean);
    const answer = await askWhoPlays({ isSeated, canReset }, (changes) => {
      twoPlayers.change(changes);
      this.#screen.update();
    });
    if (answer === "fair") return this.#chooseHelp();
    if (answer === "reset") return this.#resetTally();
    const isAnother = answer && !this.#pair.has(answer);
    if (isAnother) {
      this.#pair = new Pair(answer);
      await this.#board.replace(this.#pairsGame());
    }
    // A game that has not begun is "the next game", so a new rule decides who starts it.
    const { next } = this.#match;
    const isByChance = (isAnother || !isSeated) && next === "coin";
    if ((next !== rule || isByChance) && !hasMoved(this.#board.game)) await this.#newGame();
    this.#begin(isSeated && !isAnother);
  }

  async #chooseHelp() {
    const words = {
      question: t("Who gets help?"),
      note: t("They get more help after a loss, and less after a win. The other player gets none."),
      neither: this.#board.game.fair && t("No help"),
    };
    const answer = await askWhichPlayer(words, this.#pair.players);
    const [helped, { game }] = [playerNamed(answer), this.#board];
    if (!answer || helped === helpedIn(game)) return;
    if (game.result) return this.#newGame({ helped });
    const fair = this.#helpOf(helped, this.#playerOn(0));
    const wasUsed = game.fair && hasMoved(game);
    await this.#change((position) => position, { fair, ...(wasUsed && { helped: true }) });
  }

  async #resetTally() {
    const question = this.#position.isOver
      ? t("Start the next game with both players on 0 wins?")
      : t("Put both players back to 0 wins?");
    if (!(await confirmLoss({ question, no: t("Keep the wins"), yes: t("Back to 0") }))) return;
    const changes = { id: randomId(), carried: undefined };
    const helped = helpedIn(this.#board.game);
    await (this.#position.isOver ? this.#newGame({ changes, helped }) : twoPlayers.change(changes));
  }

  /** @param {Side} side */
  #playerOn(side) {
    return playerOn(this.#board.game, side);
  }

  /** @returns {SeatCard[]} */
  get #seats() {
    const [{ game }, { players, wins }] = [this.#board, this.#pair];
    return /** @type {Side[]} */ ([0, 1]).map((player) => ({
      ...players[player],
      side: this.#playerOn(player),
      detail: tn("{count} win", "{count} wins", { count: wins[player] }),
      badge: game.fair && helpedIn(game) === player ? badgeOf(game.fair) : undefined,
    }));
  }

  get #boardAction() {
    return boardAction(this.#variant, (choice) => twoPlayersUrl(this.#pair.rival, choice));
  }

  /** @returns {Action} */
  get #fairAction() {
    return { id: "fair", label: t("Make it fair"), icon: "fair", run: () => this.#chooseHelp() };
  }

  /** Until the first disc of their own. */
  get #startText() {
    const { id, moves, opening, start } = this.#board.game;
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

  /** @returns {Partial<Scene>} */
  get #warningView() {
    const [position, column] = [this.#position, this.#doubted];
    if (column === null) return {};
    const seats = this.#seats.map((seat) => ({ ...seat, isAwaited: seat.side === position.turn }));
    const answers = { again: () => this.#doubt(null), keep: () => this.#play(column) };
    const { name } = seats[this.#playerOn(otherSide(position.turn))];
    return {
      ...warningView(position.play(column), name, answers),
      seats,
    };
  }

  /** @returns {Scene} */
  get scene() {
    const [position, seats, { game }] = [this.#position, this.#seats, this.#board];
    const { isOver, winner, turn } = position;
    const colours = this.#colours;
    const board = { position, colours, seats, open: !isOver };
    const { fair } = game;
    const asked = this.#hints.about({ ...board, isPointed: Boolean(fair) });
    const hint = fair ? aidsFor(fair, board, asked, () => this.#pointAtRing()) : asked;
    const aside = fair
      ? helpText(fair, game, seats[helpedIn(game) ?? 0].name)
      : ringsText(position);
    const values = {
      name: seats[this.#playerOn(winner ?? turn)].name,
      colour: colourWord(colours[turn]),
    };
    const result = winner === null ? drawStatus() : t("{name} wins!", values);
    const hasBegun = game.opening === "dealt" ? hasMoved(game) : game.moves !== "";
    const undo = hasBegun ? undoAction(true, () => this.#undo()) : this.#fairAction;
    const run = () => this.#choosePlayers();
    return {
      ...board,
      text: sentences(this.#news, this.#startText, aside),
      ...hint.shown,
      ...(!fair && { marks: ringsOn(board, hint.shown.marks) }),
      title: t("Two players"),
      status: isOver ? result : t("{name}’s turn ({colour})", values),
      ending: endingOf(position),
      tools: [{ id: "players", label: t("Players"), icon: "players", run }],
      actions: [
        undo,
        ...(isOver
          ? [reviewAction(reviewUrl(game))]
          : [hint.action, ...(fair ? [] : [ringsAction(() => this.#screen.update())])]),
        hasBegun
          ? newGameAction(position, true, () => this.#newGame(), confirmClearing)
          : this.#boardAction,
      ],
      ...(isUnsettled(game) ? this.#swapView(undo) : this.#warningView),
    };
  }
}
