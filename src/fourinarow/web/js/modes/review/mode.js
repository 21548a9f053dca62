/** The review of a game: its story first, then any move, a line that shows it, and a second try. */

import {
  isNearRatedGame,
  noHelp,
  passesRatedGame,
  waitWhile,
  watchRatedGames,
} from "../../account/rated-games.js";
import { isLevel } from "../../engine/ladder.js";
import { parameter } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { rightOpponent } from "../../records/summary.js";
import { nameOf } from "../../screen/scene.js";
import { offerRetry } from "../../screen/thinking.js";
import { readAddress } from "../address.js";
import { judgeMove } from "../coach.js";
import { FAULTS, faultIn, isAtFault } from "./faults.js";
import { Graph, standingAfter } from "./graph.js";
import { Retry } from "./retry.js";
import { roomLink, watchRoom } from "./room-link.js";
import { Story } from "./story.js";
import { noteReview, openSummary } from "./summary.js";
import { sideInAddress, whoInAddress } from "./who.js";

/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, Mode, Scene, Tone } from "../../screen/scene.js" */
/** @import { Report } from "../coach.js" */
/** @import { Moment } from "./story.js" */
/** @typedef {Omit<Scene, "title" | "colours">} View */

/** @type {Record<string, [string, Tone]>} */
const LABELS = {
  best: [t("Best move"), "good"],
  good: [t("Good move"), ""],
  mistake: [t("Mistake"), "bad"],
  "loses sooner": [t("Loses sooner"), ""],
  "missed win": [t("Missed win"), "bad"],
  // Translators: The best move in a game that is already lost.
  "best try": [t("Best try"), ""],
  "too late": [t("Too late"), ""],
};

/** @param {Report} report @returns {Tone} */
const toneOf = (report) => (isAtFault(report) ? "bad" : LABELS[report.label][1]);

/** A move with something good to say of it is not also told off. @param {Report} report */
const headline = (report) =>
  report.label === "loses sooner" ? t("Already in trouble") : LABELS[report.label][0];

/** @implements {Mode} */
export class ReviewMode {
  #game = readAddress().game;
  #who = whoInAddress();
  #graph = new Graph(this.#game.discs.length, this.#who, (discs) => this.#visit(discs));
  /** By move. They arrive from the last to the first. @type {Report[]} */
  #reports = [];
  /** Empty until every report is in. @type {Moment[]} */
  #moments = [];
  #reviewing = new Task();
  #at = this.#game.discs.length;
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
    watchRoom(() => this.#screen.update());
    watchRatedGames(() => this.#screen.update());
    this.#review();
  }

  get #isBarred() {
    return passesRatedGame(this.#game) || isNearRatedGame(this.#game);
  }

  #review() {
    this.#graph.point(this.#at);
    this.#reviewing.run(
      (signal) => this.#reviewAll(signal),
      offerRetry(() => this.#review()),
    );
  }

  /** @param {number} column */
  drop(column) {
    this.#retry?.drop(column);
  }

  tapWhileClosed() {
    this.#retry?.reset();
  }

  /** Backwards: the late moves are quick, and fill the table for the early ones. @param {AbortSignal} signal */
  async #reviewAll(signal) {
    const [game, reports] = [this.#game, this.#reports];
    for (let index = game.discs.length - 1; index >= 0; index--) {
      if (reports[index]) continue;
      await waitWhile(() => this.#isBarred, signal);
      const [move, reply] = game.discs.slice(index, index + 2).map(({ column }) => column);
      reports[index] = await judgeMove(game.after(index), move, this.#who, signal, reply);
      this.#graph.add(index, reports[index]);
      if (index === this.#at - 1 && this.#hasWandered) this.#screen.update();
    }
    this.#moments = new Story(
      game,
      reports,
      this.#who,
      sideInAddress("resigned"),
      parameter("by"),
    ).moments;
    noteReview(reports);
    if (this.#hasWandered) this.#screen.update();
    else this.#visit((this.#moments[0]?.index ?? -1) + 1);
    this.#graph.finish();
  }

  /** @param {number} discs @param {number | null} [lineAt] */
  #visit(discs, lineAt = null) {
    this.#retry?.end();
    [this.#at, this.#retry, this.#lineAt, this.#hasWandered] = [discs, null, lineAt, true];
    this.#graph.point(discs);
    this.#screen.update();
  }

  /** @param {Report} played */
  #tryAgain(played) {
    const opponent = parameter("opponent");
    this.#retry = new Retry({
      start: this.#game.after(this.#at - 1),
      played,
      who: this.#who,
      level: isLevel(opponent) ? opponent : rightOpponent(),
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
  #lineView({ line, marks, text }, discs) {
    const from = this.#at - 1;
    const game = line.reduce((so, column) => so.play(column), this.#game.after(from));
    const position = game.after(discs);
    const next = {
      id: "next",
      label: t("Next move"),
      icon: "forward",
      primary: true,
      repeats: true,
    };
    return {
      position,
      text,
      marks: marks.filter(
        ({ kind, column, row }) => kind !== "part" && row >= position.landingRow(column),
      ),
      caption: t("Step {step} of {steps}", { step: discs - from, steps: line.length }),
      status: t("How it could go"),
      walk: { game, from, go: (to) => this.#visit(this.#at, to) },
      actions: [
        this.#backAction,
        {
          ...next,
          disabled: discs === game.discs.length,
          run: () => this.#visit(this.#at, discs + 1),
        },
      ],
    };
  }

  /** @param {Report | undefined} report @returns {Action[]} */
  #moveActions(report) {
    const moments = this.#moments;
    const next =
      moments[(moments.findIndex(({ index }) => index === this.#at - 1) + 1) % moments.length];
    const actions = [];
    if (report && isAtFault(report)) {
      actions.push({
        id: "try-again",
        label: t("Try again"),
        icon: "undo",
        primary: true,
        run: () => this.#tryAgain(report),
      });
    }
    if (report && report.line.length > 1) {
      actions.push({
        id: "show-line",
        label: t("Show me"),
        icon: "play",
        run: () => this.#visit(this.#at, this.#at),
      });
    }
    if (next && next.index !== this.#at - 1) {
      actions.push({
        id: "moment",
        label: next.name,
        icon: "flag",
        run: () => this.#visit(next.index + 1),
      });
    }
    const run = () => openSummary(this.#reports, this.#who);
    return [
      ...actions,
      { id: "summary", label: t("Accuracy"), icon: "chart", disabled: moments.length === 0, run },
    ];
  }

  /** @returns {View} */
  get #moveView() {
    const [at, game, who] = [this.#at, this.#game, this.#who];
    const report = this.#hasWandered ? this.#reports[at - 1] : undefined;
    const notes = this.#reports.map((each, index) => ({
      text:
        isAtFault(each) && each.label === "loses sooner"
          ? LABELS.mistake[0]
          : LABELS[each.label][0],
      spoken: standingAfter(each, index, who),
      tone: toneOf(each),
    }));
    const view = {
      position: game.after(at),
      walk: { game, notes, go: (/** @type {number} */ discs) => this.#visit(discs) },
      actions: this.#moveActions(report),
    };
    if (!game.moves)
      return { ...view, status: t("No game to review"), text: t("Finish a game and tap Review.") };
    if (!at) return { ...view, status: t("The start"), text: t("Step forward through the game.") };
    if (!report) return { ...view, status: t("Looking at the game…") };

    const { side, column, row } = game.discs[at - 1];
    const values = { number: at, name: nameOf(who, side) };
    const move =
      side === who.viewer
        ? t("Your move (move {number})", values)
        : t("{name}’s move (move {number})", values);
    const moment = this.#moments.find(({ index }) => index === at - 1);
    return {
      ...view,
      caption: moment?.caption
        ? t("{heading} · move {number}", { heading: moment.caption, number: at })
        : move,
      status: moment?.status ?? FAULTS[faultIn(report) ?? ""]?.title ?? headline(report),
      text: (moment ?? report).text,
      tone: toneOf(report),
      marks: [
        ...(moment ?? report).marks,
        ...(isAtFault(report) ? [{ column, row, kind: "slip" }] : []),
      ],
    };
  }

  /** @returns {View} */
  get #view() {
    const [report, retry] = [this.#reports[this.#at - 1], this.#retry];
    if (this.#isBarred) return { position: this.#game, actions: [], ...noHelp() };
    if (retry && isNearRatedGame(retry.view.position))
      return { position: retry.view.position, actions: [this.#backAction], ...noHelp() };
    if (retry)
      return { ...retry.who, ...retry.view, actions: [...retry.actions, this.#backAction] };
    return report && this.#lineAt !== null ? this.#lineView(report, this.#lineAt) : this.#moveView;
  }

  /** @returns {Scene} */
  get scene() {
    const query = {
      ...Object.fromEntries(new URLSearchParams(location.search)),
      pos: this.#game.moves,
      at: this.#at,
    };
    for (const link of document.querySelectorAll("a.analyse"))
      link.setAttribute("href", pageUrl("analysis/", query));
    const isBarred = this.#isBarred;
    find(".graph").style.visibility = isBarred ? "hidden" : "";
    const room = roomLink();
    const run = () => find("#moves-dialog", HTMLDialogElement).showModal();
    return {
      ...this.#who,
      ...this.#view,
      title: t("Review"),
      hasKey: !room.note?.length,
      note: room.note,
      tools: [
        ...room.tools,
        { id: "all-moves", label: t("All moves"), icon: "list", disabled: isBarred, run },
      ],
    };
  }
}
