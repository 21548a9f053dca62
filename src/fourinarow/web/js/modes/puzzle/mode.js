/** A puzzle: find the win, the save or the plan. The kernel judges each try and defends. */

import { sendWork } from "../../account/contact.js";
import { isInRatedGame, noHelp } from "../../account/rated-games.js";
import { CLASSIC } from "../../engine/colours.js";
import { Position } from "../../engine/position.js";
import { setAddress } from "../../platform/address.js";
import { make } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { Task } from "../../platform/task.js";
import { dailyResult, dayAt, noteDaily, today, watchDay } from "../../records/daily.js";
import { dueMistakes } from "../../records/mistakes.js";
import {
  effortOn,
  isSolved,
  noteSolved,
  noteTry,
  ownRating,
  triedPuzzles,
} from "../../records/tries.js";
import { Practising } from "../../screen/practice.js";
import { afterPause, offerRetry } from "../../screen/thinking.js";
import { Hints } from "../hints.js";
import { PuzzleCards } from "../puzzle-cards.js";
import { choosePuzzle } from "./chooser.js";
import { addressOf, nextIn, puzzleInAddress, setInAddress, titleOf } from "./sets.js";
import { shareDaily, streakText } from "./share.js";
import { dueText, nothingDue, ratingText, returnText, solvedToday } from "./words.js";

/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Mode, Scene } from "../../screen/scene.js" */
/** @import { Puzzle } from "../../records/tries.js" */
/** @typedef {Pick<Scene, "position" | "status" | "text" | "open" | "marks" | "tone" | "isSlip" | "ending"> & {isSolved?: boolean}} View */

/** So long after midnight, somebody may still be thinking about their first move, or about to share. */
const GRACE_MS = 5 * 60_000;

/** @implements {Mode} */
export class PuzzleMode {
  #set = setInAddress();
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {View | null} */
  #view = null;
  /** What a wrong try is taken back to. @type {View | null} */
  #question = null;
  /** @type {PuzzleCards | null} */
  #cards = null;
  #work = new Task();
  /** The day on which the puzzle was opened. */
  #day = today();
  #isBegun = false;
  /** Whether the next miss, hint or solving is the try that counts. */
  #counts = false;
  #standing = { rating: 0, change: 0, due: 0 };
  #practising = new Practising("puzzles", undefined);
  #screen;
  #hints;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#hints = new Hints(
      () => screen.update(),
      () => Promise.all([this.#noteTry("hint"), this.#notePractice("hint")]),
      async ({ position }, signal) => this.#cards?.hint(position, signal) ?? [],
    );
  }

  start() {
    this.#load(this.#set, (signal) => puzzleInAddress(this.#set, signal));
    watchDay(() => this.#followDay());
  }

  #followDay() {
    if (!this.#view || this.#day === today()) return;
    const isYesterdays = this.#day === today() - 1;
    const result = dailyResult(this.#day);
    const isInHand = this.#isBegun && (!result || result.late);
    const stays = isYesterdays && (isInHand || dayAt(Date.now() - GRACE_MS) === this.#day);
    if (this.#set === "daily" ? !stays : !this.#puzzle) return this.#load(this.#set);
    this.#standing.due = dueMistakes().length;
    this.#screen.update();
  }

  /** @param {View} view */
  #show(view) {
    this.#view = view;
    if (view.open) this.#question = view;
    this.#screen.update();
  }

  get #colours() {
    return this.#puzzle?.colours ?? CLASSIC;
  }

  /** @param {string} set @param {(signal: AbortSignal) => Promise<Puzzle | null>} find */
  #load(set, find = (signal) => nextIn(set, this.#puzzle?.moves, signal)) {
    this.#work.run(
      async (signal) => {
        const day = today();
        this.#open(set, await find(signal), day);
      },
      (error, signal) => {
        console.warn(error);
        const retry = () => this.#load(set, find);
        showNotice(t("The puzzle did not load. This needs the internet once."), { retry, signal });
      },
    );
  }

  /** @param {string} set @param {Puzzle | null} puzzle @param {number} day */
  #open(set, puzzle, day) {
    [this.#set, this.#puzzle, this.#day] = [set, puzzle, day];
    [this.#isBegun, this.#question] = [false, null];
    this.#practising = new Practising("puzzles", puzzle?.idea);
    this.#standing = { rating: ownRating(), change: 0, due: dueMistakes().length };
    setAddress({ url: addressOf(set, puzzle) });
    const position = Position.from(puzzle?.moves) ?? new Position();
    if (!puzzle) return this.#show({ position, ...nothingDue() });
    const isNew = !isSolved(puzzle) && !triedPuzzles().has(puzzle.moves);
    this.#counts = set === "mistakes" || (puzzle.rating !== undefined && isNew);
    this.#cards = new PuzzleCards(puzzle, set, { colours: this.#colours, viewer: position.turn });
    this.#question = { ...this.#cards.question(position).shown, position, open: true };
    const isDone = set === "daily" && dailyResult(day) !== null;
    this.#show(isDone ? { position, ...solvedToday(), isSolved: true } : this.#question);
  }

  /** Every miss and hint on the day's puzzle is kept, for its result. @param {"miss" | "hint"} [by] */
  #noteTry(by) {
    const [puzzle, counts] = [this.#puzzle, this.#counts];
    const isForResult = by && this.#set === "daily" && !dailyResult(this.#day);
    [this.#counts, this.#isBegun] = [false, true];
    if (!puzzle || !(counts || isForResult)) return undefined;
    const storing = noteTry(counts ? puzzle : { moves: puzzle.moves }, by);
    const rating = ownRating();
    this.#standing = { ...this.#standing, rating, change: rating - this.#standing.rating };
    return storing;
  }

  /** @param {"hint" | "miss" | "right"} outcome @param {string} [tried] The moves, with a wrong disc. */
  #notePractice(outcome, tried) {
    const moves = this.#puzzle?.moves;
    return moves && this.#practising.note(moves, outcome, tried ?? moves);
  }

  /** @param {number} column */
  drop(column) {
    const [puzzle, cards, before] = [this.#puzzle, this.#cards, this.#question];
    if (!puzzle || !cards || !before) return;
    this.#isBegun = true;
    this.#work.run(
      (signal) => this.#judge(puzzle, cards, before.position, column, signal),
      (error, signal) => {
        this.#show(before);
        offerRetry(() => this.drop(column))(error, signal);
      },
    );
  }

  /** Take back a wrong try, or ask again what was solved earlier. */
  tapWhileClosed() {
    const { isSlip, isSolved } = this.#view ?? {};
    if ((isSlip || isSolved) && this.#question) this.#show(this.#question);
  }

  /**
   * A verdict is stored before it shows, so that a reload cannot undo it.
   * @param {Puzzle} puzzle @param {PuzzleCards} cards @param {Position} before
   * @param {number} column @param {AbortSignal} signal
   */
  async #judge(puzzle, cards, before, column, signal) {
    this.#show({ position: before.play(column), status: t("Checking…") });
    const { shown, isDone, line } = await afterPause(cards.answer(before, column, signal), signal);
    const position = line.reduce((reached, each) => reached.play(each), before);
    if (shown.isSlip)
      await Promise.all([
        this.#noteTry("miss"),
        this.#notePractice("miss", before.play(column).moves),
      ]);
    if (isDone) await this.#noteSolved(puzzle);
    signal.throwIfAborted();
    if (!isDone) return this.#show({ ...shown, position, open: !shown.isSlip });
    const text = sentences(shown.text, this.#set === "mistakes" && returnText(puzzle));
    this.#show({ ...shown, position, text, ending: { winner: before.turn } });
  }

  /** @param {Puzzle} puzzle */
  async #noteSolved(puzzle) {
    await Promise.all([
      this.#noteTry(),
      this.#notePractice("right"),
      this.#set !== "mistakes" && noteSolved(puzzle),
      this.#set === "daily" && noteDaily(this.#day, effortOn(puzzle, this.#day)),
    ]);
    if (this.#set === "mistakes") this.#standing.due = dueMistakes().length;
    sendWork();
  }

  /** @param {boolean} isDone */
  #caption(isDone) {
    const { rating, change, due } = this.#standing;
    if (this.#set === "mistakes") return this.#puzzle ? dueText(due) : "";
    return sentences(
      isDone && "✓",
      (this.#set === "daily" && streakText()) || ratingText(rating, change),
    );
  }

  /** A way to the mistakes that are due, while there is room for it. */
  get #note() {
    const { due } = this.#standing;
    if (!due || this.#set === "mistakes" || this.#view?.position.moves !== this.#puzzle?.moves)
      return [];
    const words = tn("Your mistakes: {count} to fix", "Your mistakes: {count} to fix", {
      count: due,
    });
    return [make("a", { href: addressOf("mistakes", null) }, words)];
  }

  /** @returns {Scene | null} */
  get scene() {
    const [puzzle, set, view] = [this.#puzzle, this.#set, this.#view];
    if (!view) return null;
    /** @type {Scene["viewer"]} */
    const viewer = (puzzle?.moves.length ?? 0) % 2 ? 1 : 0;
    const board = { ...view, colours: this.#colours, viewer };
    // A hint lasts through a wrong try.
    const hint = this.#hints.about({ ...board, position: (this.#question ?? view).position });
    const isLate = set === "daily" && this.#day < today();
    const isShareable = set === "daily" && dailyResult(this.#day) !== null;
    const isPlaying = puzzle !== null && !view.ending && !view.isSolved;
    const share = async () => {
      const text = await shareDaily(this.#day);
      if (this.#view === view) this.#show({ ...view, text });
    };
    const choose = () => choosePuzzle((chosen) => this.#load(chosen));
    const next = () => this.#load((set === "daily" && !isLate) || !puzzle ? "all" : set);
    const nextName = puzzle ? t("Next puzzle") : t("Other puzzles");
    const run = () => this.tapWhileClosed();
    const again = { id: "try-again", label: t("Try again"), icon: "undo", primary: true, run };
    return this.#practising.shownIn({
      ...board,
      ...(view.open && hint.shown),
      ...(puzzle && isInRatedGame(view.position) && { ...noHelp(), open: false }),
      title: isLate ? t("Yesterday’s puzzle") : titleOf(set),
      caption: this.#caption(set === "daily" ? isShareable : puzzle !== null && isSolved(puzzle)),
      note: this.#note,
      actions: [
        { id: "choose", label: t("Choose"), icon: "sets", run: choose },
        ...(isPlaying ? [view.isSlip ? again : hint.action] : []),
        ...(isShareable ? [{ id: "share", label: t("Share"), icon: "link", run: share }] : []),
        {
          id: "next",
          label: isLate ? titleOf(set) : nextName,
          icon: "forward",
          primary: !isPlaying,
          run: next,
        },
      ],
    });
  }
}
