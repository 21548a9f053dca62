/** The one game screen. It draws whatever scene its mode describes (see scene.js). */

import { faceOf, me, whoIsPlaying } from "../account/profiles.js";
import { themeOf } from "../engine/colours.js";
import { setTitle } from "../platform/config.js";
import {
  fillIfChanged,
  find,
  isPageKey,
  letKeysScroll,
  make,
  makeFace,
  setText,
  showParts,
} from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { delay, Task } from "../platform/task.js";
import { announce } from "./announcer.js";
import { FourBoard } from "./board.js";
import { showButtons } from "./buttons.js";
import { showCharacter } from "./character.js";
import { showMarksKey } from "./marks-key.js";
import { showMoveList } from "./move-list.js";
import { setGrid } from "./rack.js";
import { actionsInOrder, showResult } from "./result.js";
import { showSeats } from "./seats.js";
import { connectMuteButton, connectVoiceButton, playSound } from "./sounds.js";
import { Steps } from "./steps.js";

/** @import { Mode, Scene } from "./scene.js" */

const FULL_CUE_MS = 1500;

/** Where no seat says whose game it is. @param {string | false} name */
function showWhose(name) {
  const face = () => [Object.assign(makeFace(faceOf(me())), { alt: name, title: name })];
  fillIfChanged(find("#whose"), [name, me().picture], () => (name ? face() : []));
}

export class GameScreen {
  #board = find("four-board", FourBoard);
  #words = find(".words");
  #steps = new Steps(find(".steps"), (discs) => {
    const walk = this.#scene?.walk;
    walk?.go(discs + (walk.from ?? 0));
  });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {number | null} */
  #fullColumn = null;
  #fullCue = new Task();
  #mode;

  /** @param {(screen: GameScreen) => Mode} makeMode */
  constructor(makeMode) {
    this.#mode = makeMode(this);
    this.#board.onDrop = (column) => this.#onDrop(column);
    connectMuteButton(find("#mute"));
    connectVoiceButton(find("#voice"));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => letKeysScroll(this.#words)).observe(this.#words);
  }

  start() {
    this.#mode.start();
    this.update();
  }

  focusBoard() {
    this.#board.focus();
  }

  update() {
    const [before, scene] = [this.#scene, this.#mode.scene];
    this.#scene = scene;
    document.body.classList.toggle("no-board", !scene);
    if (!scene) return;
    if (before?.position.moves !== scene.position.moves) this.#fullColumn = null;

    document.body.dataset.theme = themeOf(scene.colours);
    document.body.classList.toggle("imagined", Boolean(scene.isImagined));
    setGrid(document.body, scene.position.size);
    showSeats(scene);
    showWhose(!scene.seats && whoIsPlaying());
    this.#showBoard(scene);
    this.#showWords(scene);
    showMarksKey(scene);
    showCharacter(scene);
    showResult(scene);
    showButtons(find("#tools"), scene.tools ?? [], this.#board, true);
    showButtons(find("#actions"), actionsInOrder(scene), this.#board);
    this.#showWalk(scene);
    for (const list of document.querySelectorAll("ol")) showMoveList(list, scene);
    if (before) announce(before, scene);
    if (before?.status !== scene.status) this.#words.scrollTop = 0;
    letKeysScroll(this.#words);
  }

  /** @param {Scene} scene */
  #showBoard({ position, colours, open, marks, isSlip, columnNotes = [] }) {
    const notes = columnNotes.map((note) => note.spoken);
    this.#board.show(position, { colours, open, marks, isSlip, notes });
    this.#board.markFull(this.#fullColumn);
    fillIfChanged(find("#scores"), columnNotes, () =>
      columnNotes.map(({ text, tone, isBest, share = 0 }) => {
        const note = make("span", { class: isBest ? `${tone} best` : tone }, text);
        note.style.setProperty("--share", String(share));
        return note;
      }),
    );
  }

  /** @param {Scene} scene */
  #showWords({
    title,
    status,
    text = "",
    tone = "",
    caption = "",
    captionSide,
    colours,
    note = [],
  }) {
    const full = this.#fullColumn;
    const fullCue = full === null ? "" : t("Column {column} is full.", { column: full + 1 });
    setText(find("h1"), title);
    setText(find("#status"), fullCue || status);
    setText(find("#progress"), caption);
    if (captionSide === undefined) delete find("#progress").dataset.colour;
    else find("#progress").dataset.colour = colours[captionSide];
    setText(find("#advice"), text);
    showParts(find("#outbox"), note);
    find("main").dataset.tone = tone;
    // In a tab that is out of sight, the title tells an online player that it is their turn.
    setTitle(status, title);
  }

  /** @param {Scene} scene */
  #showWalk({ walk, position }) {
    find(".steps").hidden = !walk;
    this.#board.toggleAttribute("data-shares-arrows", Boolean(walk));
    const from = walk?.from ?? 0;
    if (walk) this.#steps.show(position.discs.length - from, walk.game.discs.length - from);
  }

  /** @param {number} column */
  #onDrop(column) {
    const scene = this.#scene;
    if (!scene?.open) this.#mode.tapWhileClosed?.(column);
    else if (scene.position.canPlay(column)) this.#mode.drop(column);
    else if (!scene.position.isOver) this.#fullCue.run((signal) => this.#cueFull(column, signal));
  }

  /** @param {number} column @param {AbortSignal} signal */
  async #cueFull(column, signal) {
    this.#fullColumn = column;
    playSound("full");
    this.update();
    await delay(FULL_CUE_MS, signal);
    this.#fullColumn = null;
    this.update();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#scene || !isPageKey(event)) return;
    const { actions, walk } = this.#scene;
    // A layout with no Latin letters goes by the key's place.
    const isZ = event.key > "~" ? event.code === "KeyZ" : /^z$/i.test(event.key);
    if ((event.ctrlKey || event.metaKey) && !event.shiftKey && isZ) {
      event.preventDefault();
      actions.find(({ id, disabled }) => id === "undo" && !disabled)?.run?.();
    } else if (walk && !this.#board.contains(document.activeElement)) this.#steps.onKey(event);
  }
}
