/** A game's story: the few moves that a review stops at, and what it says and shows at each. */

import { otherSide } from "../../engine/position.js";
import { sentences, t } from "../../platform/messages.js";
import { nameOf } from "../../screen/scene.js";
import { fateMarks, isSameCell, momentIn, stepMarks } from "../coach.js";
import { FAULTS, faultIn } from "./faults.js";

/** @import { Position, Side } from "../../engine/position.js" */
/** @import { Mark } from "../../screen/board.js" */
/** @import { Who } from "../../screen/scene.js" */
/** @import { Report } from "../coach.js" */
/**
 * @typedef {object} Moment
 * @property {number} index Of its move.
 * @property {string} name On the button that leads to it.
 * @property {string} caption
 * @property {string} status
 * @property {string} text
 * @property {Mark[]} marks
 */

/** More numbered discs than this cannot be followed. */
const MOST_STEPS = 9;

export class Story {
  #game;
  #reports;
  #who;
  #resigned;

  /** @param {Position} game @param {Report[]} reports @param {Who} who @param {Side | null} resigned */
  constructor(game, reports, who, resigned) {
    this.#game = game;
    this.#reports = reports;
    this.#who = who;
    this.#resigned = game.isOver ? null : resigned;
  }

  /** Somebody who gave up a game that could still be saved has no losing move to be shown. */
  get #loser() {
    const { winner, turn } = this.#game;
    if (winner !== null) return otherSide(winner);
    const lastScore = this.#reports.at(-1)?.score ?? 0;
    const isLost = this.#resigned === turn ? lastScore > 0 : lastScore < 0;
    return isLost ? this.#resigned : null;
  }

  /** @param {Side} side @param {string} toViewer @param {string} named With {name}, filled already. */
  #about(side, toViewer, named) {
    return side === this.#who.viewer ? toViewer : named;
  }

  /** How a game that nobody won on the board came to its end. */
  get #ending() {
    const [side, game] = [this.#resigned, this.#game];
    if (game.winner !== null) return "";
    if (side === null)
      return game.isOver ? t("This game was a draw.") : t("This game was not finished.");
    const name = nameOf(this.#who, side);
    if (this.#loser !== null)
      return this.#about(side, t("You gave up."), t("{name} gave up.", { name }));
    return this.#about(
      side,
      t("You gave up, but the game was not lost!"),
      t("{name} gave up, but the game was not lost.", { name }),
    );
  }

  /** Stars on the four that won, with a faint disc for each that is still to come. @param {number} index @returns {Mark[]} */
  #winningFour(index) {
    const { winningCells, winner, discs } = this.#game;
    const toCome = discs.slice(index + 1);
    return winningCells.map((cell) => ({
      ...cell,
      kind: "four",
      colour: toCome.some((disc) => isSameCell(disc, cell))
        ? this.#who.colours[winner ?? 0]
        : undefined,
    }));
  }

  /** The report's marks, under the real game's four. @param {number} index @param {Mark[]} marks */
  #withWinningFour(index, marks) {
    const four = this.#winningFour(index);
    const isStarred = (/** @type {Mark} */ mark) => four.some((cell) => isSameCell(cell, mark));
    const isSameAttack = marks.some((mark) => mark.kind === "key" && isStarred(mark));
    const kept = marks.filter((mark) => mark.kind !== "part" || !(isSameAttack || isStarred(mark)));
    // Where a mark has a disc or a number of its own, the star moves aside.
    const isBusy = (/** @type {Mark} */ cell) =>
      kept.some((mark) => mark.colour && isSameCell(mark, cell));
    return [
      ...kept,
      ...four.map((cell) =>
        isBusy(cell) ? { ...cell, kind: "four aside", colour: undefined } : cell,
      ),
    ];
  }

  /** A chase is shown as it really went, if the winner did keep it up. @param {number} index */
  #chase(index) {
    const [game, report] = [this.#game, this.#reports[index]];
    if (!["allowed stacked", "allowed forcing"].includes(report.reason)) return null;
    const loser = game.discs[index].side;
    const name = nameOf(this.#who, otherSide(loser));
    const numbers = this.#about(
      loser,
      t("Follow the numbers: you must block each time, and the last one wins for {name}.", {
        name,
      }),
      t("Follow the numbers: each block is forced, and the last one wins for {name}.", { name }),
    );
    const attacks = this.#reports.filter((_, at) => at > index && at % 2 !== loser);
    const isReal = game.winner !== null && attacks.every(({ traits }) => traits.includes("tactic"));
    const rest = game.discs.slice(index + 1).map(({ column }) => column);
    // A loser who stopped blocking part-way is better shown the whole of it.
    if (
      !isReal ||
      !this.#reports.at(-2)?.reason.startsWith("hopeless") ||
      rest[0] !== report.line[1]
    ) {
      return {
        text: sentences(t("This lets {name} attack.", { name }), numbers),
        marks: report.marks,
      };
    }
    const steps = stepMarks(game.after(index + 1), rest, this.#who.colours);
    const ring = steps.slice(-1).map(({ column, row }) => ({ column, row, kind: "key" }));
    return {
      text: sentences(t("This lets {name} attack.", { name }), numbers),
      marks: [...steps, ...ring],
    };
  }

  /** A mistake with no tactic in it is best shown by how the real game went. @param {number} index */
  #slowLoss(index) {
    const [game, report] = [this.#game, this.#reports[index]];
    const last = game.discs.at(-1);
    if (game.winner === null || !last || report.traits.includes("fault")) return null;
    /** @type {Mark} */
    const hole = { column: last.column, row: last.row, kind: "key" };
    const rest = game.discs.slice(index + 1).map(({ column }) => column);
    const [after, ending] = [game.after(index + 1), this.#reports.at(-2)?.reason];
    const winner = { name: nameOf(this.#who, game.winner), column: report.better + 1 };
    if (rest.length <= MOST_STEPS && ending !== "hopeless under") {
      const text = t(
        "This gives {name} time to build an attack: follow the numbers. Column {column} would have stopped it.",
        winner,
      );
      return {
        status: t("Too slow to defend"),
        text,
        marks: [...stepMarks(after, rest, this.#who.colours), hole],
      };
    }
    if (ending !== "hopeless under") {
      if (report.marks.some(({ kind }) => kind === "key")) return null;
      const text = t(
        "From here {name} stayed ahead, and later won with more threats than could be blocked. Column {column} was safer.",
        winner,
      );
      return { status: t("The game turned here"), text, marks: [hole] };
    }
    const loser = otherSide(game.winner);
    const values = { name: nameOf(this.#who, loser), column: report.better + 1 };
    const text = this.#about(
      loser,
      t(
        "After this, you ran out of safe moves and had to play under the ring. Column {column} was the way out.",
        values,
      ),
      t(
        "After this, {name} ran out of safe moves and had to play under the ring. Column {column} was the way out.",
        values,
      ),
    );
    return {
      status: t("Out of safe moves"),
      text,
      marks: [...fateMarks(after, rest.slice(0, -1), this.#who.colours), hole],
    };
  }

  /** @param {number} index @param {Side} loser @returns {Moment} */
  #deciding(index, loser) {
    const report = this.#reports[index];
    const name = nameOf(this.#who, loser);
    const { status, text, marks } = {
      status: undefined,
      ...report,
      ...(this.#chase(index) ?? this.#slowLoss(index)),
    };
    const isOversight = report.traits.includes("oversight") && this.#game.winner !== null;
    const winner = nameOf(this.#who, otherSide(loser));
    const heading = this.#about(loser, t("Why you lost"), t("Why {name} lost", { name }));
    return {
      index,
      name: t("The key move"),
      caption: heading,
      status: status ?? FAULTS[faultIn(report) ?? ""]?.title ?? t("A hidden mistake"),
      text: sentences(
        this.#ending,
        text,
        isOversight && t("Instead the game went on, and {name} won it.", { name: winner }),
      ),
      marks: this.#withWinningFour(index, marks),
    };
  }

  /** @param {number} index @param {string} name @param {string} status @param {string} [lead] @returns {Moment} */
  #plain(index, name, status, lead) {
    const { text, marks } = this.#reports[index];
    return { index, name, caption: "", status, text: sentences(lead, text), marks };
  }

  /** @param {number} index @param {Side} winner @param {boolean} wasFlawless The loser. @returns {Moment} */
  #best(index, winner, wasFlawless) {
    const [name, loser] = [nameOf(this.#who, winner), nameOf(this.#who, otherSide(winner))];
    const status = this.#about(winner, t("Your best move"), t("How {name} won", { name }));
    const flawless = this.#about(
      otherSide(winner),
      t("You made no mistake."),
      t("{name} made no mistake.", { name: loser }),
    );
    const moment = this.#plain(
      index,
      t("Best move"),
      status,
      sentences(this.#ending, wasFlawless && flawless),
    );
    return { ...moment, marks: this.#withWinningFour(index, moment.marks) };
  }

  /** The one to open on comes first. @returns {Moment[]} */
  get moments() {
    const [loser, viewer] = [this.#loser, this.#who.viewer];
    const [opening, deciding, earlier, best, missed] = [
      "opening",
      "deciding",
      "earlier",
      "best",
      "missed",
    ].map((moment) => momentIn(this.#reports, moment, loser, viewer));
    if (opening === null) return [];
    /** @type {Moment[]} */
    const found = [];
    if (loser === null) {
      const isFaultless = this.#reports.every(
        ({ verdict }, index) => verdict !== "mistake" || index % 2 === 1 - (viewer ?? NaN),
      );
      const faultless =
        viewer === undefined ? t("Nobody made a mistake.") : t("You made no mistake.");
      const last = this.#plain(this.#reports.length - 1, t("The end"), t("The end"));
      if (missed !== null)
        found.push(this.#plain(missed, t("Missed win"), t("A missed win"), this.#ending));
      found.push({ ...last, text: sentences(this.#ending, isFaultless && faultless), marks: [] });
    } else {
      const isWinner = viewer === otherSide(loser);
      const shownBest = deciding === null && !isWinner ? opening : best;
      if (deciding !== null && !isWinner) found.push(this.#deciding(deciding, loser));
      if (earlier !== null && !isWinner)
        found.push(this.#plain(earlier, t("Earlier"), t("It started earlier")));
      if (shownBest !== null && (viewer !== loser || deciding === null)) {
        found.push(this.#best(shownBest, otherSide(loser), deciding === null && !isWinner));
      }
      if (missed !== null)
        found.push(this.#plain(missed, t("Missed win"), t("A quicker win was there")));
    }
    const distinct = found.filter(
      ({ index }, at) => found.findIndex((each) => each.index === index) === at,
    );
    return distinct.sort((a, b) => Number(b.index === opening) - Number(a.index === opening));
  }
}
