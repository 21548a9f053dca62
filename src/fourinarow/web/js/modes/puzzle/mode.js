/** A puzzle: find the win, or the only save. The solver judges each try and defends. */

import { CLASSIC, colourName } from "../../engine/colours.js";
import { Position } from "../../engine/position.js";
import { parameter, setAddress } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { dailyResult, noteDaily, today } from "../../profile/daily.js";
import { sendWaiting } from "../../profile/outbox.js";
import { solvedPuzzles } from "../../profile/progress.js";
import { afterPause, offerRetry } from "../../screen/thinking.js";
import { hintFor, judgeMove, movesToWin } from "../coach.js";
import { Hints } from "../hints.js";
import { choosePuzzle } from "./chooser.js";
import {
  dailyPuzzle,
  gradeOf,
  ideaTitle,
  isSolved,
  nextIn,
  puzzles,
  tallyOf,
} from "./collection.js";
import { shareDaily, streakText } from "./share.js";

/** @import { Puzzle } from "../../generated/puzzles.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Mode, Scene } from "../../screen/scene.js" */
/** @import { PuzzleSet } from "./collection.js" */
/** @typedef {Pick<Scene, "position" | "status" | "text" | "open" | "marks" | "tone" | "ending">} View */

/** @implements {Mode} */
export class PuzzleMode {
  #puzzle = puzzles.find(({ moves }) => moves === parameter("pos")) ?? dailyPuzzle();
  #set = gradeOf(this.#puzzle);
  /** @type {View} */
  #view = { position: new Position(), status: "" };
  #judging = new Task();
  /** The day whose puzzle this is, if it was today's when it was opened. @type {number | null} */
  #day = null;
  #effort = { misses: 0, hints: 0 };
  #screen;
  #hints;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#hints = new Hints(
      () => screen.update(),
      () => this.#effort.hints++,
    );
  }

  start() {
    this.#open(this.#puzzle, this.#set);
  }

  /** @param {View} view */
  #show(view) {
    this.#view = view;
    this.#screen.update();
  }

  /** @param {Puzzle} puzzle @param {PuzzleSet} set */
  #open(puzzle, set) {
    this.#judging.cancel();
    [this.#puzzle, this.#set] = [puzzle, set];
    this.#day = puzzle === dailyPuzzle() ? today() : null;
    this.#effort = { misses: 0, hints: 0 };
    setAddress({ url: pageUrl("puzzles/", puzzle === dailyPuzzle() ? {} : { pos: puzzle.moves }) });
    const position = Position.from(puzzle.moves) ?? new Position();
    const values = { name: colourName(CLASSIC[position.turn]), count: puzzle.grade };
    const win = {
      status: t("{name}: win in {count}", values),
      text: tn(
        "Make four in {count} move, whatever the defence.",
        "Make four in {count} moves, whatever the defence.",
        values,
      ),
    };
    const save = {
      status: t("{name}: find the only save", values),
      text: t("Every column but one loses."),
    };
    this.#show({ position, open: true, ...(puzzle.grade ? win : save) });
  }

  /** @param {number} column */
  drop(column) {
    const before = this.#view;
    this.#judging.run(
      (signal) => this.#judge(before.position, column, signal),
      (error, signal) => {
        this.#show(before);
        offerRetry(() => this.drop(column))(error, signal);
      },
    );
  }

  /** @param {Position} before @param {number} column @param {AbortSignal} signal */
  async #judge(before, column, signal) {
    const [puzzle, after] = [this.#puzzle, before.play(column)];
    this.#show({ position: after, status: t("Checking…") });
    const report = await afterPause(
      judgeMove(before, column, { colours: CLASSIC, viewer: before.turn }, signal),
      signal,
    );

    if (report.verdict !== "best") {
      this.#effort.misses++;
      const values = { column: column + 1 };
      const slower =
        report.score > 0
          ? t("Column {column} wins too, but more slowly.", values)
          : t("Column {column} does not win.", values);
      const text = puzzle.grade ? slower : t("Column {column} loses.", values);
      return this.#show({
        position: before,
        status: t("Not that one. Try again."),
        text,
        open: true,
      });
    }
    if (after.isOver || !puzzle.grade) {
      solvedPuzzles.write(puzzle.moves, { solved_at: Date.now() });
      if (this.#day !== null) noteDaily(this.#day, this.#effort);
      sendWaiting();
      return this.#show({
        position: after,
        status: t("Solved!"),
        text: sentences(report.text, t("The idea: {idea}.", { idea: ideaTitle(puzzle) })),
        tone: "good",
        marks: after.isOver ? [] : report.marks,
        ending: { winner: before.turn },
      });
    }
    const defence = (await hintFor(after, { colours: CLASSIC }, signal)).column;
    const position = after.play(defence);
    const reply = { name: colourName(CLASSIC[after.turn]), column: defence + 1 };
    this.#show({
      position,
      status: t("Right! Now win in {count}.", { count: movesToWin(position, report.score) }),
      text: t("{name} played column {column}.", reply),
      open: true,
    });
  }

  /** @returns {Scene} */
  get scene() {
    const [puzzle, set] = [this.#puzzle, this.#set];
    const board = { ...this.#view, colours: CLASSIC };
    const hint = this.#hints.about(board);
    const tally = t("{set} · {solved} of {total} solved", { set: set.title, ...tallyOf(set) });
    const day = this.#day;
    const isDone = day !== null && dailyResult(day) !== null;
    const share = async () => this.#show({ ...this.#view, text: await shareDaily(day ?? 0) });
    const choose = () => choosePuzzle((...choice) => this.#open(...choice));
    const next = () => this.#open(nextIn(set, puzzle), set);
    return {
      ...board,
      ...hint.shown,
      title: day === null ? t("Puzzles") : t("Today’s puzzle"),
      caption:
        day === null
          ? sentences(isSolved(puzzle) && "✓", tally)
          : sentences(isDone && "✓", streakText()),
      viewer: puzzle.moves.length % 2 ? 1 : 0,
      actions: [
        { id: "choose", label: t("Choose"), icon: "list", run: choose },
        ...(board.ending ? [] : [hint.action]),
        ...(isDone ? [{ id: "share", label: t("Share"), icon: "link", run: share }] : []),
        {
          id: "next",
          label: t("Next puzzle"),
          icon: "forward",
          primary: Boolean(board.ending),
          run: next,
        },
      ],
    };
  }
}
