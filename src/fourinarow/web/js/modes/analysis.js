/** The analysis board: any position, with the exact result of each column. */

import { CLASSIC, colourName } from "../engine/colours.js";
import { complaintAbout, parseGame } from "../engine/notation.js";
import { COLUMNS, otherSide } from "../engine/position.js";
import { scoreOf } from "../engine/solver.js";
import { setAddress } from "../platform/address.js";
import { copyText } from "../platform/clipboard.js";
import { pageUrl, sharedUrl } from "../platform/config.js";
import { find } from "../platform/dom.js";
import { sentences, t, tn } from "../platform/messages.js";
import { Task } from "../platform/task.js";
import { offerRetry } from "../screen/thinking.js";
import { drawStatus, reviewAction } from "./actions.js";
import { gameInAddress } from "./address.js";
import { movesToWin } from "./coach.js";

/** @import { GameScreen } from "../screen/game-screen.js" */
/** @import { ColumnNote, Mode, Scene } from "../screen/scene.js" */

/** @implements {Mode} */
export class AnalysisMode {
  #game = gameInAddress();
  #position = this.#game;
  /** By column, as they are found. @type {Map<number, number>} */
  #scores = new Map();
  #scoring = new Task();
  #box = find("#game-text", HTMLInputElement);
  /** What came of the last paste or copy. */
  #message = "";
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  start() {
    find("#game-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#load(this.#box.value);
    });
    this.#box.addEventListener("focus", () => this.#box.select());
    this.#box.addEventListener("paste", (event) => {
      event.preventDefault();
      this.#load(event.clipboardData?.getData("text") ?? "");
    });
    this.#go(this.#game.discs.length);
  }

  /** @param {number} column */
  drop(column) {
    const next = this.#position.play(column);
    if (!this.#game.moves.startsWith(next.moves)) this.#game = next;
    this.#go(next.discs.length);
  }

  /** @param {string} written */
  #load(written) {
    try {
      this.#game = parseGame(written);
      this.#go(this.#game.discs.length);
    } catch (error) {
      this.#box.value = written;
      this.#say(complaintAbout(error));
    }
  }

  /** @param {string} message */
  #say(message) {
    this.#message = message;
    this.#screen.update();
  }

  /** @param {number} discs */
  #go(discs) {
    const position = this.#game.after(discs);
    [this.#position, this.#scores] = [position, new Map()];
    this.#box.value = position.moves;
    setAddress({ url: pageUrl("analysis/", discs ? { pos: position.moves } : {}) });
    this.#say("");
    this.#scoring.run(
      async (signal) => {
        for (const column of COLUMNS.filter((each) => position.canPlay(each))) {
          const reply = await scoreOf(position.play(column), signal);
          this.#scores.set(column, -reply);
          this.#screen.update();
        }
      },
      offerRetry(() => this.#go(discs)),
    );
  }

  /** Null until every column is known. */
  get #best() {
    const isKnown = (/** @type {number} */ column) =>
      this.#scores.has(column) || !this.#position.canPlay(column);
    return COLUMNS.every(isKnown) ? Math.max(...this.#scores.values()) : null;
  }

  /** @param {number} column @returns {ColumnNote} */
  #noteOn(column) {
    const score = this.#scores.get(column);
    if (score === undefined) {
      return {
        text: this.#position.canPlay(column) ? "…" : "",
        spoken: "",
        tone: "",
        isBest: false,
      };
    }
    const count = movesToWin(this.#position, score);
    const decided = score > 0 ? t("win in {count}", { count }) : t("loss in {count}", { count });
    const text = score ? decided : t("draw");
    const tone = score > 0 ? "good" : score < 0 ? "bad" : "";
    const values = { count };
    const ending =
      score > 0
        ? tn("Wins in {count} move.", "Wins in {count} moves.", values)
        : tn("Loses in {count} move.", "Loses in {count} moves.", values);
    return { text, spoken: score ? ending : t("Draws."), tone, isBest: score === this.#best };
  }

  get #status() {
    const { turn, isOver, winner } = this.#position;
    const [mover, other] = [turn, otherSide(turn)].map((side) => colourName(CLASSIC[side]));
    if (isOver) return winner === null ? drawStatus() : t("{name} wins.", { name: other });
    const [best, toMove] = [this.#best, t("{name} to move.", { name: mover })];
    if (best === null) return toMove;
    if (best === 0) return sentences(toMove, t("Best play draws."));
    const values = { name: best > 0 ? mover : other, count: movesToWin(this.#position, best) };
    return sentences(
      toMove,
      tn("{name} wins in {count} move.", "{name} wins in {count} moves.", values),
    );
  }

  /** @returns {Scene} */
  get scene() {
    const position = this.#position;
    const link = sharedUrl("analysis/", position.moves ? { pos: position.moves } : {});
    const copy = async () => this.#say(await copyText(link, this.#box));
    return {
      title: t("Analysis"),
      position,
      colours: CLASSIC,
      open: !position.isOver,
      status: this.#status,
      text: this.#message,
      columnNotes: COLUMNS.map((column) => this.#noteOn(column)),
      walk: { game: this.#game, go: (discs) => this.#go(discs) },
      actions: [
        reviewAction({ moves: this.#game.moves }),
        { id: "copy", label: t("Copy link"), icon: "link", run: copy },
      ],
    };
  }
}
