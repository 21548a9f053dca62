/** The review of a game: its story first, then any move, a line that shows it, and a second try. */

import {
  isNearRatedGame,
  mayNotReview,
  noHelp,
  waitWhile,
  watchRatedGames,
} from "../../account/rated-games.js";
import { isLevel, standInFor } from "../../engine/ladder.js";
import { parameter } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { rightOpponent } from "../../records/summary.js";
import { offerRetry } from "../../screen/thinking.js";
import { readAddress } from "../address.js";
import { loadCoach } from "../coach.js";
import { Graph } from "./graph.js";
import { Retry } from "./retry.js";
import { Reviewed } from "./reviewed.js";
import { roomLink, watchRoom } from "./room-link.js";
import { noteReview, openSummary } from "./summary.js";
import { sideInAddress, whoInAddress } from "./who.js";

/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, Mode, Scene } from "../../screen/scene.js" */
/** @import { Card } from "../coach.js" */
/** @typedef {Omit<Scene, "title" | "colours">} View */

/** A move, a double threat, its block and the four. */
const SHORT_LINE = 4;

/** The discs that were there before the players took over. @param {string} moves */
function startOf(moves) {
  const start = parameter("from") ?? "";
  return moves.startsWith(start) ? start.length : 0;
}

/** @implements {Mode} */
export class ReviewMode {
  #game = readAddress().game;
  #who = whoInAddress();
  #graph = new Graph(this.#game, this.#who, (discs) => this.#visit(discs));
  #reviewed = new Reviewed(
    this.#game,
    this.#who,
    startOf(this.#game.moves),
    sideInAddress("resigned"),
    parameter("by"),
  );
  /** By move. @type {NonNullable<import("../../screen/scene.js").Walk["notes"]>} */
  #notes = Array(this.#reviewed.start).fill({ text: t("The start"), spoken: "", tone: "" });
  #isTold = false;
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
    return mayNotReview(this.#game);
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

  /** @param {AbortSignal} signal */
  async #reviewAll(signal) {
    const reviewed = this.#reviewed;
    for (let index = this.#game.discs.length - 1; index >= reviewed.start; index--) {
      if (reviewed.facts[index]) continue;
      await waitWhile(() => this.#isBarred, signal);
      await reviewed.judge(index, signal);
      const { status, text, tone } = reviewed.card("label", index).shown;
      this.#notes[index] = { text: status, spoken: text, tone };
      this.#graph.add(index, reviewed.facts[index]);
      if (index === this.#at - 1 && this.#hasWandered) this.#screen.update();
    }
    await loadCoach(this.#game.size);
    const opening = reviewed.tellStory();
    this.#isTold = true;
    noteReview(reviewed.facts);
    if (this.#hasWandered) this.#screen.update();
    else this.#visit(opening);
    this.#graph.finish();
  }

  /** @param {number} discs @param {number | null} [lineAt] */
  #visit(discs, lineAt = null) {
    this.#retry?.end();
    [this.#at, this.#retry, this.#lineAt, this.#hasWandered] = [discs, null, lineAt, true];
    this.#graph.point(discs);
    this.#screen.update();
  }

  #tryAgain() {
    const opponent = parameter("opponent");
    this.#retry = new Retry({
      start: this.#game.after(this.#at - 1),
      played: this.#reviewed.report(this.#at - 1),
      isSolved: this.#reviewed.facts[this.#at - 1].score !== null,
      who: this.#who,
      level: standInFor(isLevel(opponent) ? opponent : rightOpponent(), this.#game.size),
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

  /** @param {number} discs @returns {View} */
  #lineView(discs) {
    const from = this.#at - 1;
    const { shown, line, isReal } = this.#reviewed.card("step", from, discs - from);
    const game = line.reduce((so, column) => so.play(column), this.#game.after(from));
    const isLast = discs === game.discs.length;
    const next = { id: "next", label: t("Next move"), icon: "forward", repeats: true };
    return {
      ...shown,
      position: game.after(discs),
      captionSide: undefined,
      isImagined: !isReal,
      walk: { game, from: this.#at, go: (to) => this.#visit(this.#at, to) },
      actions: [
        { ...this.#backAction, primary: isLast },
        {
          ...next,
          primary: !isLast,
          disabled: isLast,
          run: () => this.#visit(this.#at, discs + 1),
        },
      ],
    };
  }

  /** @param {Card} card @returns {Action[]} */
  #cardActions({ shown, line, isReal, onward }) {
    const at = this.#at;
    // A line that begins with the move on the board has shown its first disc already.
    const first = line[0] === this.#game.discs[at - 1].column ? at + 1 : at;
    // A loss that took a while has to be watched before it can be mended.
    const isLong = shown.isSlip && isReal && line.length > SHORT_LINE;
    const again = { id: "try-again", label: t("Try again"), icon: "undo", primary: !isLong };
    const show = { id: "show-line", label: t("Show me"), icon: "play", primary: isLong };
    const moment = { id: "moment", icon: "flag", primary: !shown.isSlip && shown.tone === "bad" };
    return [
      ...(shown.isSlip ? [{ ...again, run: () => this.#tryAgain() }] : []),
      ...(line.length > 1 ? [{ ...show, run: () => this.#visit(at, first) }] : []),
      ...(onward
        ? [{ ...moment, label: onward.name, run: () => this.#visit(onward.index + 1) }]
        : []),
    ];
  }

  /** @returns {View} */
  get #moveView() {
    const [at, game, reviewed] = [this.#at, this.#game, this.#reviewed];
    const run = () => openSummary(reviewed.facts, this.#who);
    const disabled = !this.#isTold || !game.moves;
    const summary = { id: "summary", label: t("Accuracy"), icon: "chart", disabled, run };
    const view = {
      position: game.after(at),
      walk: { game, notes: this.#notes, go: (/** @type {number} */ discs) => this.#visit(discs) },
      actions: [summary],
    };
    if (!game.moves)
      return { ...view, status: t("No game to review"), text: t("Finish a game and tap Review.") };
    if (!at) return { ...view, status: t("The start"), text: t("Step forward through the game.") };
    if (!this.#isTold && !(this.#hasWandered && reviewed.facts[at - 1]))
      return { ...view, status: t("Looking at the game…") };
    const card = reviewed.card("move", at - 1);
    return { ...view, ...card.shown, actions: [...this.#cardActions(card), summary] };
  }

  /** @returns {View} */
  get #view() {
    const retry = this.#retry;
    if (this.#isBarred) return { position: this.#game, actions: [], ...noHelp() };
    if (retry && isNearRatedGame(retry.view.position))
      return { position: retry.view.position, actions: [this.#backAction], ...noHelp() };
    if (retry)
      return { ...retry.who, ...retry.view, actions: [...retry.actions, this.#backAction] };
    return this.#lineAt === null ? this.#moveView : this.#lineView(this.#lineAt);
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
    const [isBarred, view] = [this.#isBarred, this.#view];
    const isAside = isBarred || this.#retry !== null || this.#lineAt !== null;
    find(".graph").style.visibility = isAside ? "hidden" : "";
    const room = roomLink();
    const run = () => find("#moves-dialog", HTMLDialogElement).showModal();
    return {
      ...this.#who,
      ...view,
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
