/** A puzzle: find the win, the save or the plan. The solver judges each try and defends. */

import { sendWaiting } from "../../account/contact.js";
import { CLASSIC, colourName, colourWord } from "../../engine/colours.js";
import { otherSide, Position } from "../../engine/position.js";
import { setAddress } from "../../platform/address.js";
import { make } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { Task } from "../../platform/task.js";
import { dailyResult, noteDaily, today } from "../../records/daily.js";
import { afterPause, offerRetry } from "../../screen/thinking.js";
import { fateMarks } from "../coach.js";
import { Hints } from "../hints.js";
import { choosePuzzle } from "./chooser.js";
import { bestColumn, bestLine, faultIn, holesAbove } from "./judge.js";
import { dueMistakes } from "./mistakes.js";
import { addressOf, nextIn, puzzleInAddress, setInAddress, titleOf } from "./sets.js";
import { shareDaily, streakText } from "./share.js";
import { isSolved, noteSolved, noteTry, ownRating, triedPuzzles } from "./tries.js";
import {
  dueText,
  goalText,
  hintAbout,
  nothingDue,
  ratingText,
  returnText,
  solvedText,
  taskText,
} from "./words.js";

/** @import { Mark } from "../../screen/board.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Mode, Scene } from "../../screen/scene.js" */
/** @import { Puzzle } from "./collection.js" */
/** @typedef {Pick<Scene, "position" | "status" | "text" | "open" | "marks" | "tone" | "ending">} View */

/** @implements {Mode} */
export class PuzzleMode {
  #set = setInAddress();
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {View | null} */
  #view = null;
  #work = new Task();
  /** The day on which the puzzle was opened. */
  #day = today();
  #effort = { misses: 0, hints: 0 };
  /** Whether the next miss, hint or solving is recorded as a try. */
  #counts = false;
  #standing = { rating: 0, change: 0, due: 0 };
  #screen;
  #hints;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#hints = new Hints(
      () => screen.update(),
      () => {
        this.#effort.hints++;
        this.#noteTry(false);
      },
    );
  }

  start() {
    this.#load(this.#set, (signal) => puzzleInAddress(this.#set, signal));
  }

  /** @param {View} view */
  #show(view) {
    this.#view = view;
    this.#screen.update();
  }

  get #colours() {
    return this.#puzzle?.colours ?? CLASSIC;
  }

  /** @param {string} set @param {(signal: AbortSignal) => Promise<Puzzle | null>} find */
  #load(set, find = (signal) => nextIn(set, this.#puzzle?.moves, signal)) {
    this.#work.run(
      async (signal) => this.#open(set, await find(signal)),
      (error, signal) => {
        console.warn(error);
        const retry = () => this.#load(set, find);
        showNotice(t("The puzzle did not load. This needs the internet once."), { retry, signal });
      },
    );
  }

  /** @param {string} set @param {Puzzle | null} puzzle */
  #open(set, puzzle) {
    [this.#set, this.#puzzle, this.#day] = [set, puzzle, today()];
    this.#effort = { misses: 0, hints: 0 };
    this.#standing = { rating: ownRating(), change: 0, due: dueMistakes().length };
    setAddress({ url: addressOf(set, puzzle) });
    const position = Position.from(puzzle?.moves) ?? new Position();
    if (!puzzle) return this.#show({ position, ...nothingDue() });
    const isNew = !isSolved(puzzle) && !triedPuzzles().has(puzzle.moves);
    this.#counts = set === "mistakes" || (puzzle.rating !== undefined && isNew);
    const names = this.#colours.map(colourName);
    const status = goalText(puzzle, colourWord(this.#colours[position.turn]));
    const text = taskText(puzzle, set, names[otherSide(position.turn)]);
    this.#show({ position, open: true, status, text });
  }

  /** @param {boolean} clean */
  #noteTry(clean) {
    if (!this.#counts || !this.#puzzle) return undefined;
    this.#counts = false;
    const storing = noteTry(this.#puzzle, clean);
    const rating = ownRating();
    this.#standing = { ...this.#standing, rating, change: rating - this.#standing.rating };
    return storing;
  }

  /** @param {number} column */
  drop(column) {
    const [puzzle, before] = [this.#puzzle, this.#view];
    if (!puzzle || !before) return;
    this.#work.run(
      (signal) => this.#judge(puzzle, before.position, column, signal),
      (error, signal) => {
        this.#show(before);
        offerRetry(() => this.drop(column))(error, signal);
      },
    );
  }

  /** @param {Puzzle} puzzle @param {Position} before @param {number} column @param {AbortSignal} signal */
  async #judge(puzzle, before, column, signal) {
    const after = before.play(column);
    const name = colourName(this.#colours[after.turn]);
    const length = puzzle.length - (before.discs.length - puzzle.moves.length) / 2;
    const rest = { ...puzzle, length };
    this.#show({ position: after, status: t("Checking…") });
    const fault = await afterPause(faultIn(before, column, rest, name, signal), signal);

    if (fault) {
      this.#effort.misses++;
      this.#noteTry(false);
      const text = sentences(t("Not that one."), fault.text);
      const tried = {
        column,
        row: before.landingRow(column),
        kind: "slip",
        colour: this.#colours[before.turn],
      };
      const marks = [tried, ...(fault.marks ?? [])];
      return this.#show({
        position: before,
        status: goalText(rest, colourWord(tried.colour)),
        text,
        marks,
        open: true,
      });
    }
    if (after.isOver || puzzle.goal !== "win") {
      const marks = await this.#marksFor(puzzle, before, after, signal);
      await this.#noteSolved(puzzle);
      signal.throwIfAborted();
      return this.#show({
        position: after,
        status: t("Solved!"),
        text: sentences(solvedText(puzzle, name), this.#set === "mistakes" && returnText(puzzle)),
        tone: "good",
        marks,
        ending: { winner: before.turn },
      });
    }
    const defence = await bestColumn(after, signal);
    this.#show({
      position: after.play(defence),
      status: tn("Right! Now win in {count} move.", "Right! Now win in {count} moves.", {
        count: length - 1,
      }),
      text: t("{name} played column {column}.", { name, column: defence + 1 }),
      open: true,
    });
  }

  /**
   * What shows why a puzzle is solved, where the discs do not.
   * @param {Puzzle} puzzle @param {Position} before @param {Position} after @param {AbortSignal} signal
   * @returns {Promise<Mark[]>}
   */
  async #marksFor({ goal, idea }, before, after, signal) {
    if (idea === "under") return holesAbove(before);
    if (goal !== "plan") return [];
    const line = await bestLine(after, signal);
    const columns = line.slice(0, -1).map(({ column }) => column);
    return [...fateMarks(after, columns, this.#colours), { ...line[line.length - 1], kind: "key" }];
  }

  /** @param {Puzzle} puzzle */
  async #noteSolved(puzzle) {
    await Promise.all([
      this.#noteTry(true),
      this.#set !== "mistakes" && noteSolved(puzzle),
      this.#set === "daily" && noteDaily(this.#day, this.#effort),
    ]);
    if (this.#set === "mistakes") this.#standing.due = dueMistakes().length;
    sendWaiting();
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
    const hint = this.#hints.about(board);
    const isShareable = set === "daily" && dailyResult(this.#day) !== null;
    const isPlaying = puzzle !== null && !view.ending;
    const share = async () => {
      const text = await shareDaily(this.#day);
      if (this.#view === view) this.#show({ ...view, text });
    };
    const choose = () => choosePuzzle((chosen) => this.#load(chosen));
    const next = () => this.#load(set === "daily" || !puzzle ? "all" : set);
    return {
      ...board,
      ...hintAbout(hint.shown, puzzle, view.position, colourName(this.#colours[otherSide(viewer)])),
      title: titleOf(set),
      caption: this.#caption(set === "daily" ? isShareable : puzzle !== null && isSolved(puzzle)),
      note: this.#note,
      actions: [
        { id: "choose", label: t("Choose"), icon: "list", run: choose },
        ...(isPlaying ? [hint.action] : []),
        ...(isShareable ? [{ id: "share", label: t("Share"), icon: "link", run: share }] : []),
        {
          id: "next",
          label: puzzle ? t("Next puzzle") : t("Other puzzles"),
          icon: "forward",
          primary: !isPlaying,
          run: next,
        },
      ],
    };
  }
}
