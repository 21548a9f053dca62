/** A game's story: the few moves that a review stops at, and what it says and shows at each. */

import { otherSide } from "../../engine/position.js";
import { sentences, t } from "../../platform/messages.js";
import { nameOf } from "../../screen/scene.js";
import { fateMarks, isSameCell, momentIn, movesToWin, stepMarks } from "../coach.js";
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
/** A loss further off than this many moves is not why anybody gave up. */
const NEAR_LOSS = 6;

export class Story {
  #game;
  #reports;
  #who;
  #resigned;
  #by;

  /** @param {Position} game @param {Report[]} reports @param {Who} who @param {Side | null} resigned @param {string | null} by How they lost, online. */
  constructor(game, reports, who, resigned, by) {
    this.#by = by;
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
    const isNear = movesToWin(this.#game, -lastScore) <= NEAR_LOSS;
    return isLost && isNear ? this.#resigned : null;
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
    if (this.#by === "time")
      return this.#about(side, t("You ran out of time."), t("{name} ran out of time.", { name }));
    if (this.#by === "removal")
      return this.#about(
        side,
        t("The organiser took you out."),
        t("The organiser took a player out."),
      );
    if (this.#by === "absence")
      return this.#about(
        side,
        t("You were away too long."),
        t("{name} was away too long.", { name }),
      );
    if (this.#loser !== null)
      return this.#about(side, t("You gave up."), t("{name} gave up.", { name }));
    return this.#about(
      side,
      t("You gave up, but there was plenty to play for!"),
      t("{name} gave up, but there was plenty to play for.", { name }),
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

  /**
   * An attack as it really went: numbered up to the move that made two threats, and those ringed.
   * @param {number} index
   */
  #attack(index) {
    const [game, report, ending] = [this.#game, this.#reports[index], this.#reports.at(-2)];
    const rest = game.discs.slice(index + 1, -2).map(({ column }) => column);
    const isChase = ["allowed stacked", "allowed forcing"].includes(report.reason);
    const isUnstoppable = ending && ["hopeless double", "hopeless stacked"].includes(ending.reason);
    if (game.winner === null || !isUnstoppable || rest.length === 0 || rest.length > MOST_STEPS)
      return null;
    if (!isChase && report.traits.includes("fault")) return null;

    const values = {
      name: nameOf(this.#who, game.winner),
      number: rest.length,
      column: report.better + 1,
    };
    const attacks = this.#reports.filter((_, at) => at > index && at % 2 === game.winner);
    const opening =
      isChase && attacks.every(({ traits }) => traits.includes("tactic"))
        ? rest.length > 1 &&
          t("This lets {name} make threat after threat, and each must be blocked.", values)
        : t(
            "This gives {name} time to build an attack. Column {column} would have got in the way.",
            values,
          );
    const finish =
      ending.reason === "hopeless double"
        ? t("Disc {number} gives {name} two winning holes, and only one can be blocked.", values)
        : t(
            "Disc {number} gives {name} two winning holes. Block the lower one, and {name} wins on top.",
            values,
          );
    const marks = [...stepMarks(game.after(index + 1), rest, this.#who.colours), ...ending.holes];
    return { text: sentences(opening, finish), marks };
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
      ...(this.#attack(index) ?? this.#slowLoss(index)),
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
        found.push(this.#plain(missed, t("Missed win"), t("A win was waiting here")));
    }
    const distinct = found.filter(
      ({ index }, at) => found.findIndex((each) => each.index === index) === at,
    );
    return distinct.sort((a, b) => Number(b.index === opening) - Number(a.index === opening));
  }
}
