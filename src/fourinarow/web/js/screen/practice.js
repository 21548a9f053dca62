/** Counts what a pupil does on the game screen towards open practice, and shows how far they are. */

import { sendWork } from "../account/contact.js";
import { isPupil, me, nameOf } from "../account/profiles.js";
import { positionIn, sideNamed } from "../engine/position.js";
import { slipIn } from "../engine/slips.js";
import { randomId } from "../platform/codes.js";
import { pageUrl } from "../platform/config.js";
import { laterWords } from "../platform/later-words.js";
import { t } from "../platform/messages.js";
import { ownClass } from "../records/classes.js";
import { hasMoved, outcomeOf, sideIn } from "../records/game.js";
import {
  practiceToDo,
  PRACTICE_NEEDS as RECORDS,
  unfinishedPractice,
  work,
  workOn,
} from "../records/practice.js";

/** @import { Game } from "../records/game.js" */
/** @import { Work } from "../records/practice.js" */
/** @import { Practice } from "../records/practice-words.js" */
/** @import { Action, Scene } from "./scene.js" */

/** @type {Promise<void> | undefined} */
let listening;

async function listenForVotes() {
  if (!isPupil()) return;
  const [{ pollWithVotes }] = await Promise.all([import("./vote.js"), laterWords.load()]);
  pollWithVotes();
}

export const PRACTICE_NEEDS = [
  ...RECORDS,
  { load: () => (listening ??= listenForVotes().catch(console.warn)) },
];

/** The last four or block that the owner missed. @param {Game} game */
function lastSlipIn(game) {
  const [position, side] = [positionIn(game), sideNamed(sideIn(game))];
  return position.discs
    .map((disc, at) => (disc.side === side ? slipIn(position.after(at).key, disc.column) : ""))
    .findLast(Boolean);
}

/** One lesson, idea or opponent. Unless it is set as practice, this does nothing. */
export class Practising {
  /** Whether the latest work was the last that was needed. */
  hasFinished = false;
  #kind;
  #subject;

  /** @param {Practice["kind"]} kind @param {string | undefined} subject */
  constructor(kind, subject) {
    this.#kind = kind;
    this.#subject = subject;
  }

  /** @param {Practice} practice */
  #isThis = ({ kind, subject }) => kind === this.#kind && subject === this.#subject;

  get #unfinished() {
    return unfinishedPractice().filter(this.#isThis);
  }

  /** Done or not. */
  get isSet() {
    return Boolean(ownClass.value?.practice?.some(this.#isThis));
  }

  /** The moves of the puzzles that would not count again. */
  get counted() {
    return this.#unfinished.flatMap(({ id }) => workOn(id, "right")).map(({ data }) => data.moves);
  }

  /** A record is never changed. @param {string} name @param {(practice: string) => Work} workFor */
  async #keep(name, workFor) {
    const lacking = this.#unfinished.filter(({ id }) => !work.read(`${id}:${name}`));
    const writes = lacking.map(({ id }) => work.write(`${id}:${name}`, workFor(id)));
    this.hasFinished = writes.length > 0 && this.#unfinished.length === 0;
    await Promise.all(writes);
    if (writes.length) sendWork();
  }

  /**
   * @param {string} item A puzzle's moves, or a step's number. Each is right only once.
   * @param {"hint" | "miss" | "right"} outcome
   * @param {string} moves With the disc that was tried, if one was.
   */
  note(item, outcome, moves) {
    if (outcome !== "right")
      return this.#keep(`${item}:${randomId(4)}`, () => ({ outcome, moves }));
    return this.#keep(item, (id) => {
      const before = [...workOn(`${id}:${item}`, "miss"), ...workOn(`${id}:${item}`, "hint")];
      return { outcome, moves, helped: before.length > 0 };
    });
  }

  /** After each change to a game against the level. @param {Game} game */
  noteGame(game) {
    const [{ id, moves, helped = false }, outcome] = [game, outcomeOf(game)];
    if (outcome === "win") return this.#keep("won", () => ({ outcome: "right", moves, helped }));
    if (outcome === "loss")
      return this.#keep(id, () => ({ outcome: "miss", moves, idea: lastSlipIn(game) }));
    return hasMoved(game) && this.#keep("begun", () => ({ outcome: "begun", moves }));
  }

  /** @param {Scene} scene @returns {Scene} */
  shownIn(scene) {
    const [practice] = this.#unfinished;
    if (practice) {
      const { done, count: goal } = practice;
      const caption =
        this.#kind === "opponent"
          ? t("Your practice: win a game")
          : t("{name}’s practice: {done} of {goal}", { name: nameOf(me()), done, goal });
      // An easier or a harder opponent would lead away from the one that was set.
      const actions = scene.actions
        .filter(({ id }) => id !== "onward" || !scene.seats)
        .map((action) =>
          scene.ending && action.id === "again" ? { ...action, primary: true } : action,
        );
      // A result card has no line to spare.
      return { ...scene, ...(!(scene.seats && scene.ending) && { caption }), actions };
    }
    if (!this.hasFinished || !scene.ending) return scene;
    const [next] = practiceToDo();
    /** @type {Action} */
    const onward = next
      ? { id: "onward", label: t("Next practice"), icon: "forward", href: next.href }
      : { id: "onward", label: t("Home"), icon: "home", href: pageUrl("") };
    const others = scene.actions
      .filter(({ id }) => id !== onward.id)
      .map((action) => ({ ...action, primary: false }));
    const actions = [...others, { ...onward, primary: true }];
    return { ...scene, status: t("Practice done!"), actions };
  }
}
