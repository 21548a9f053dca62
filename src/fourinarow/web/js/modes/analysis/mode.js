/** The analysis board: any position, with the exact result of each column that is not too deep. */

import { isNearRatedGame, noHelp, watchRatedGames } from "../../account/rated-games.js";
import { colourName, coloursNamed } from "../../engine/colours.js";
import { playsOn } from "../../engine/ladder.js";
import { complaintAbout, readGame, sizeOfGame } from "../../engine/notation.js";
import { isLoaded, loadKernel, movesToWin, otherSide, SIDE_NAMES } from "../../engine/position.js";
import { sizeField } from "../../engine/sizes.js";
import { nodesFor, scoreOf } from "../../engine/solver.js";
import { setAddress } from "../../platform/address.js";
import { copyText } from "../../platform/clipboard.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { formatSigned, sentences, t, tn } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { showsScores } from "../../records/settings.js";
import { boardAction } from "../../screen/board-choice.js";
import { makeCopyMoves } from "../../screen/copy-moves.js";
import { patiently } from "../../screen/open-page.js";
import { offerRetry } from "../../screen/thinking.js";
import { drawStatus, reviewAction } from "../actions.js";
import { readAddress } from "../address.js";
import { drawLines } from "./lines.js";
import { Study } from "./study.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, ColumnNote, Mode, Scene } from "../../screen/scene.js" */

/** @implements {Mode} */
export class AnalysisMode {
  #study;
  /** By column, as they are found. Null is too deep to know. @type {Map<number, number | null>} */
  #scores = new Map();
  #scoring = new Task();
  #isBarred = false;
  #box = find("#game-text", HTMLInputElement);
  /** What came of the last paste or copy. */
  #message = "";
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    const reading = readAddress();
    this.#study = new Study(reading.game, history.state?.grows);
    this.#study.open(reading, location.search);
  }

  start() {
    find("#game-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#load(this.#box.value);
    });
    this.#box.addEventListener("focus", () => this.#box.select());
    this.#box.addEventListener("paste", (event) => {
      event.preventDefault();
      const written = event.clipboardData?.getData("text") ?? "";
      if (written.trim()) this.#load(written);
      else this.#say(t("There are no moves in that."));
    });
    find("#game-form button").removeAttribute("disabled");
    find("#all-moves").onclick = () => this.#showLines();
    watchRatedGames(() => this.#score());
    showsScores.watch(() => this.#score());
    // On a slow network, a game may have been pasted before this script came.
    const early = this.#box.value;
    this.#analyse();
    if (early) this.#load(early);
  }

  get #position() {
    return this.#study.position;
  }

  get #colours() {
    return coloursNamed(this.#study.details.colours ?? null);
  }

  /** @param {number} column */
  drop(column) {
    this.#study.play(column);
    this.#analyse();
  }

  /** @param {string} written */
  #load(written) {
    try {
      const size = sizeOfGame(written, this.#position.size);
      if (!isLoaded(size))
        return void patiently(() => loadKernel(size)).then(() => this.#load(written));
      const reading = readGame(written, size);
      const { game } = this.#study;
      if (reading.game.moves !== game.moves || size !== game.size)
        this.#study = new Study(reading.game);
      this.#study.open(reading, written);
      this.#analyse();
    } catch (error) {
      this.#box.value = written.replace(/\s+/g, " ");
      this.#say(complaintAbout(error));
    }
  }

  /** @param {string} message */
  #say(message) {
    this.#message = message;
    this.#screen.update();
  }

  #analyse() {
    const { game, query, details, grows } = this.#study;
    this.#box.value = game.moves;
    setAddress({ url: pageUrl("analysis/", { ...query, ...details }), state: { grows } });
    this.#score();
  }

  get #isScoring() {
    return showsScores.get() && !this.#isBarred;
  }

  #score() {
    const position = this.#position;
    [this.#scores, this.#isBarred] = [new Map(), isNearRatedGame(position)];
    this.#say("");
    if (!this.#isScoring) return this.#scoring.cancel();
    this.#scoring.run(
      async (signal) => {
        for (const column of position.columns.filter((each) => position.canPlay(each))) {
          const nodes = nodesFor(position, this.#hasDeepColumn);
          const reply = await scoreOf(position.play(column), signal, nodes);
          this.#scores.set(column, reply === null ? null : -reply);
          this.#screen.update();
        }
      },
      offerRetry(() => this.#score()),
    );
  }

  get #hasDeepColumn() {
    return [...this.#scores.values()].includes(null);
  }

  /** The highest score that has been proved. Null until every column has been searched. */
  get #best() {
    const isKnown = (/** @type {number} */ column) =>
      this.#scores.has(column) || !this.#position.canPlay(column);
    const proved = [...this.#scores.values()].filter((score) => score !== null);
    return this.#position.columns.every(isKnown) ? Math.max(...proved) : null;
  }

  /** @param {number} column @returns {ColumnNote} */
  #noteOn(column) {
    const score = this.#scores.get(column);
    if (score === undefined) {
      return {
        text: this.#position.canPlay(column) && this.#isScoring ? "…" : "",
        spoken: "",
        tone: "",
        isBest: false,
      };
    }
    if (score === null)
      return { text: "?", spoken: t("Too deep to know."), tone: "", isBest: false };
    const count = movesToWin(this.#position, score);
    const text = formatSigned(Math.sign(score) * count);
    const tone = score > 0 ? "good" : score < 0 ? "bad" : "";
    const values = { count };
    const ending =
      score > 0
        ? tn("Wins in {count} move.", "Wins in {count} moves.", values)
        : tn("Loses in {count} move.", "Loses in {count} moves.", values);
    const isBest = score === this.#best && !this.#hasDeepColumn;
    // Translators: Said of a move: it leads to a draw.
    return { text, spoken: score ? ending : t("Draws."), tone, isBest };
  }

  get #status() {
    const { turn, isOver, winner } = this.#position;
    const [mover, other] = [turn, otherSide(turn)].map((side) => colourName(this.#colours[side]));
    if (isOver) return winner === null ? drawStatus() : t("{name} wins.", { name: other });
    const [best, toMove] = [this.#best, t("{name} to move.", { name: mover })];
    if (best === null) return toMove;
    if (this.#hasDeepColumn)
      return sentences(
        toMove,
        best > 0 ? t("{name} can force a win.", { name: mover }) : t("Too deep to know."),
      );
    if (best === 0) return sentences(toMove, t("Best play draws."));
    const values = { name: best > 0 ? mover : other, count: movesToWin(this.#position, best) };
    return sentences(
      toMove,
      tn("{name} wins in {count} move.", "{name} wins in {count} moves.", values),
    );
  }

  get #explanation() {
    if (this.#study.isTrying) return t("You are trying other moves. “All moves” keeps every try.");
    if (!this.#isScoring || this.#position.isOver) return "";
    const [win, loss, draw] = [3, -3, 0].map(formatSigned);
    // Translators: Explains the numbers over the columns. {win} is +3 and {loss} is −3.
    if (this.#hasDeepColumn)
      return t("{win} wins in 3 moves and {loss} loses in 3. “?” means too deep to know.", {
        win,
        loss,
      });
    // Translators: Explains the numbers over the columns. {loss} is −3.
    if ((this.#best ?? 0) < 0)
      return t("Every column loses. {loss} loses in 3 moves, and a box marks the slowest.", {
        loss,
      });
    // Translators: Explains the numbers over the columns. {win} is +3, {loss} is −3 and {draw} is 0.
    return t(
      "{win} wins in 3 moves, {loss} loses in 3 and {draw} is a draw. A tick marks the best.",
      {
        win,
        loss,
        draw,
      },
    );
  }

  /** @param {Position} line */
  #visit(line) {
    this.#study.visit(line);
    this.#analyse();
  }

  #showLines() {
    const study = this.#study;
    find("#lines").replaceChildren(drawLines(study, this.#colours, (line) => this.#visit(line)));
    find("#copy-moves").replaceChildren(...makeCopyMoves(() => study.line));
    find("#lines-dialog", HTMLDialogElement).showModal();
    find("#lines [aria-current=true]").focus();
  }

  #chooseOpponent() {
    const { moves, turn, size } = this.#position;
    const dialog = find("#opponents-dialog", HTMLDialogElement);
    for (const link of dialog.querySelectorAll("a")) {
      const { opponent = "" } = link.dataset;
      link.hidden = !playsOn(opponent, size);
      link.href = pageUrl("play/", {
        opponent,
        side: SIDE_NAMES[turn],
        from: moves,
        ...sizeField(size),
      });
      link.onclick = () => dialog.close();
    }
    dialog.showModal();
  }

  /** @returns {Action} */
  get #gameAction() {
    const { isTrying, game, details } = this.#study;
    if (isTrying) {
      const run = () => this.#visit(game);
      return { id: "game", label: t("Back to the game"), icon: "undo", primary: true, run };
    }
    return reviewAction(
      pageUrl("review/", { pos: game.moves, ...sizeField(game.size), ...details }),
    );
  }

  /** @returns {Scene} */
  get scene() {
    const { position, line, shared, query, details } = this.#study;
    // The players' names stay out of a link that is for other people.
    const link = pageUrl("analysis/", {
      ...query,
      ...(details.colours && { colours: details.colours }),
    });
    const copy = async () => this.#say(await copyText(link, this.#box));
    // Translators: Marks a move that was tried, and is not in the game.
    const tried = { text: t("Your try"), spoken: "", tone: /** @type {const} */ ("") };
    return {
      title: t("Analysis"),
      position,
      colours: this.#colours,
      open: !position.isOver,
      status: this.#status,
      text: this.#message || this.#explanation,
      ...(this.#isBarred && noHelp()),
      columnNotes: position.columns.map((column) => this.#noteOn(column)),
      walk: {
        game: line,
        notes: line.discs.map((_, index) => (index < shared ? undefined : tried)),
        go: (discs) => {
          this.#study.go(discs);
          this.#analyse();
        },
      },
      tools: [
        boardAction(position, ({ size }) => pageUrl("analysis/", sizeField(size))),
        {
          id: "show-scores",
          label: showsScores.get() ? t("Hide the scores") : t("Show the scores"),
          icon: showsScores.get() ? "eye" : "no-eye",
          run: () => showsScores.set(!showsScores.get()),
        },
      ],
      actions: [
        this.#gameAction,
        {
          id: "play-on",
          label: t("Play from here"),
          icon: "play",
          disabled: position.isOver || this.#isBarred,
          run: () => this.#chooseOpponent(),
        },
        { id: "copy", label: t("Copy link"), icon: "link", run: copy },
      ],
    };
  }
}
