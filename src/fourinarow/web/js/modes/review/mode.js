/** The review of a game: a verdict on each move, a line that shows it, and a second try. */

import { colourName, coloursNamed } from "../../engine/colours.js";
import { isLevel } from "../../engine/ladder.js";
import { otherSide, sideNamed } from "../../engine/position.js";
import { parameter } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { formatList, sentences, t } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { offerRetry } from "../../screen/thinking.js";
import { gameInAddress } from "../address.js";
import { judgeMove } from "../coach.js";
import { Graph, lead } from "./graph.js";
import { Retry } from "./retry.js";

/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, Mode, Scene, Tone } from "../../screen/scene.js" */
/** @import { Report } from "../coach.js" */
/** @typedef {Omit<Scene, "title" | "colours">} View */

/** A lost game has no mistakes left in it, but a missed block should not be called good. @param {Report} report */
function verdictName({ verdict, score }) {
  if (verdict === "good") return score < 0 ? t("Loses sooner.") : t("Good.");
  return verdict === "best" ? t("Best.") : t("Mistake.");
}

/** @param {Report | undefined} report @returns {Tone} */
const toneOf = (report) =>
  report?.verdict === "mistake" ? "bad" : report?.verdict === "best" ? "good" : "";

/** @implements {Mode} */
export class ReviewMode {
  #game = gameInAddress();
  #colours = coloursNamed(parameter("colours"));
  #graph = new Graph(this.#game.discs.length, this.#colours, (discs) => this.#visit(discs));
  /** By move. They arrive from the last to the first. @type {(Report | undefined)[]} */
  #reports = this.#game.discs.map(() => undefined);
  #reviewing = new Task();
  #at = this.#game.discs.length;
  #turningPoint = 0;
  #hasWandered = false;
  /** @type {Retry | null} */
  #retry = null;
  /** The discs on the board, while it shows a report's line. @type {number | null} */
  #lineAt = null;
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  start() {
    this.#graph.point(this.#at);
    this.#reviewing.run(
      (signal) => this.#reviewAll(signal),
      offerRetry(() => this.start()),
    );
  }

  /** @param {number} column */
  drop(column) {
    this.#retry?.drop(column);
  }

  /** Backwards: the late moves are quick, and fill the table for the early ones. @param {AbortSignal} signal */
  async #reviewAll(signal) {
    const game = this.#game;
    for (let index = game.discs.length - 1; index >= 0; index--) {
      if (this.#reports[index]) continue;
      const report = await judgeMove(
        game.after(index),
        game.discs[index].column,
        this.#colours,
        signal,
      );
      this.#reports[index] = report;
      this.#graph.add(index, report);
      if (index === this.#at - 1) this.#screen.update();
    }
    this.#turningPoint = this.#findTurningPoint();
    if (this.#hasWandered) this.#screen.update();
    else this.#visit(this.#turningPoint || this.#at);
    this.#graph.finish();
  }

  /** The loser's clearest mistake, and the latest of those. With no loser, the viewer's. */
  #findTurningPoint() {
    const viewer = parameter("side") === null ? null : sideNamed(parameter("side"));
    const side = this.#game.winner === null ? viewer : otherSide(this.#game.winner);
    const clarities = this.#reports.map((report, index) =>
      side === null || index % 2 === side ? (report?.clarity ?? 0) : 0,
    );
    const clearest = Math.max(0, ...clarities);
    return clearest ? clarities.lastIndexOf(clearest) + 1 : 0;
  }

  /** @param {number} discs @param {number | null} [lineAt] */
  #visit(discs, lineAt = null) {
    this.#retry?.end();
    [this.#at, this.#retry, this.#lineAt, this.#hasWandered] = [discs, null, lineAt, true];
    this.#graph.point(discs);
    this.#screen.update();
  }

  /** @param {Report} report */
  #tryAgain(report) {
    const opponent = parameter("opponent");
    this.#hasWandered = true;
    this.#retry = new Retry({
      start: this.#game.after(this.#at - 1),
      needsBest: report.verdict === "good",
      colours: this.#colours,
      level: isLevel(opponent) ? opponent : "expert",
      onChange: () => this.#screen.update(),
    });
    this.#screen.update();
    this.#screen.focusBoard();
  }

  /** @returns {Action} */
  get #backAction() {
    return {
      id: "back",
      label: t("Back to the review"),
      icon: "back",
      run: () => this.#visit(this.#at),
    };
  }

  /** @param {Report} report @param {number} discs @returns {View} */
  #lineView({ line, marks }, discs) {
    const from = this.#at - 1;
    const game = line.reduce((so, column) => so.play(column), this.#game.after(from));
    const columns = formatList(
      line.map((column) => column + 1),
      "unit",
    );
    return {
      position: game.after(discs),
      marks,
      status: t("The line: {step} of {steps}", { step: discs - from, steps: line.length }),
      text: t("Step through it: columns {columns}.", { columns }),
      walk: { game, from, go: (to) => this.#visit(this.#at, to) },
      actions: [this.#backAction],
    };
  }

  /** @param {Report | undefined} report @param {number} index */
  #noteOn(report, index) {
    if (!report) return undefined;
    const ahead = lead(report, index);
    const name = colourName(this.#colours[ahead > 0 ? 0 : 1]);
    const standing = ahead ? t("{name} is winning.", { name }) : t("The game is level.");
    return { text: verdictName(report), spoken: standing, tone: toneOf(report) };
  }

  /** @returns {View} */
  get #moveView() {
    const [at, game] = [this.#at, this.#game];
    const [position, report] = [game.after(at), this.#reports[at - 1]];
    const notes = this.#reports.map((each, index) => this.#noteOn(each, index));
    const view = {
      position,
      walk: { game, notes, go: (/** @type {number} */ discs) => this.#visit(discs) },
      actions: [
        {
          id: "try-again",
          label: t("Try again"),
          icon: "undo",
          primary: true,
          disabled: !report || report.verdict === "best",
          run: () => report && this.#tryAgain(report),
        },
        {
          id: "show-line",
          label: t("Show line"),
          icon: "play",
          disabled: !report || report.line.length < 2,
          run: () => this.#visit(at, at),
        },
      ],
    };
    if (!game.moves)
      return { ...view, status: t("No game to review"), text: t("Finish a game and tap Review.") };
    if (!at) return { ...view, status: t("The start"), text: t("Step forward through the game.") };

    const { side, column } = game.discs[at - 1];
    const values = { number: at, name: colourName(this.#colours[side]), column: column + 1 };
    return {
      ...view,
      status: sentences(
        t("Move {number}: {name}, column {column}.", values),
        report && verdictName(report),
      ),
      text: sentences(
        at === this.#turningPoint && t("The turning point."),
        report?.text ?? t("Looking…"),
      ),
      tone: toneOf(report),
      marks: report?.marks,
    };
  }

  /** @returns {View} */
  get #view() {
    const report = this.#reports[this.#at - 1];
    if (this.#retry) return { ...this.#retry.view, actions: [this.#backAction] };
    return report && this.#lineAt !== null ? this.#lineView(report, this.#lineAt) : this.#moveView;
  }

  /** @returns {Scene} */
  get scene() {
    const view = this.#view;
    const href = pageUrl("analysis/", { pos: view.position.moves });
    const run = () => find("#moves-dialog", HTMLDialogElement).showModal();
    return {
      ...view,
      title: t("Review"),
      colours: this.#colours,
      tools: [{ id: "all-moves", label: t("All moves"), icon: "list", run }],
      actions: [...view.actions, { id: "analyse", label: t("Analyse"), icon: "review", href }],
    };
  }
}
