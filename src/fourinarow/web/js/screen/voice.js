/** Read the game screen aloud. It loads only once a player has asked for it (see sounds.js). */

import { find } from "../platform/dom.js";
import { withoutIsolates } from "../platform/messages.js";
import { muted, readsAloud } from "../records/settings.js";

const READ = "#status, #advice, #notice p, #lobby-message";
const SETTLE_MS = 150;
/** Words such as "Hop is thinking…" are usually gone before they could be finished. */
const PASSING_MS = 1500;
const PICTURES = /\p{Extended_Pictographic}|\ufe0f/gu;

/** @param {Element} box */
const textIn = (box) =>
  box.getClientRects().length
    ? withoutIsolates(box.textContent ?? "")
        .replace(PICTURES, "")
        .trim()
    : "";

/** @param {string} text */
const withoutNumbers = (text) => text.replace(/\p{Nd}+/gu, "");

/** The player's own accent, or else the language's usual one. @param {SpeechSynthesisVoice[]} voices */
function bestOf(voices) {
  const { language, region } = new Intl.Locale(document.documentElement.lang).maximize();
  const wanted = [...navigator.languages, `${language}-${region}`];
  const ranked = [...voices].sort((one, other) => Number(other.default) - Number(one.default));
  const speaking = (/** @type {string} */ tag) =>
    ranked.find(({ lang }) => lang.replace("_", "-") === tag);
  return wanted.map(speaking).find(Boolean) ?? ranked[0];
}

export class Voice {
  #boxes = [...document.querySelectorAll(READ)];
  /** What each box held when it was last looked at. @type {string[]} */
  #texts = [];
  #moves = "";
  #timer = 0;
  #wasOn = false;
  #hasSpoken = false;
  #voices;

  /** @param {() => SpeechSynthesisVoice[]} voices Those that may be used. */
  constructor(voices) {
    this.#voices = voices;
    const observer = new MutationObserver(() => this.#readSoon());
    for (const box of this.#boxes) observer.observe(box, { childList: true });
    document.addEventListener("click", ({ target }) => {
      // A browser may hold speech back until it is started from a tap.
      const isAsked = !this.#hasSpoken || (target instanceof Element && target.closest(READ));
      if (isAsked && this.#wasOn) this.#readAll();
      this.refresh();
    });
    muted.watch(() => this.refresh());
    addEventListener("pagehide", () => this.#wasOn && speechSynthesis.cancel());
  }

  get #isOn() {
    return readsAloud.get() && !muted.get() && this.#voices().length > 0;
  }

  /** Begin or fall silent, if the settings or the voices have changed. */
  refresh() {
    if (this.#isOn === this.#wasOn) return;
    this.#wasOn = this.#isOn;
    if (this.#wasOn) this.#readAll();
    else speechSynthesis.cancel();
  }

  #readAll() {
    this.#texts = [];
    this.#readNews();
  }

  #readSoon() {
    const isPassing = this.#boxes.some(
      (box, index) => textIn(box).endsWith("…") && textIn(box) !== this.#texts[index],
    );
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#readNews(), isPassing ? PASSING_MS : SETTLE_MS);
  }

  #readNews() {
    if (!this.#isOn) return;
    const [before, texts] = [this.#texts, this.#boxes.map(textIn)];
    const moves = find("four-board[data-main]").dataset.moves ?? "";
    const hasMoved = moves !== this.#moves;
    [this.#texts, this.#moves] = [texts, moves];
    const news = texts.filter((text, index) => {
      const old = before[index] ?? "";
      if (this.#boxes[index].id === "status") return text !== old || hasMoved;
      // With no move made, a change in the numbers alone is a countdown.
      return hasMoved ? text !== old : withoutNumbers(text) !== withoutNumbers(old);
    });
    this.#say(news.filter(Boolean));
  }

  /** New words take the place of any that are still being said. @param {string[]} texts */
  #say(texts) {
    if (!texts.length) return;
    speechSynthesis.cancel();
    const voice = bestOf(this.#voices());
    for (const text of texts) {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.voice = voice;
      utterance.lang = voice.lang;
      utterance.onstart = () => {
        this.#hasSpoken = true;
      };
      speechSynthesis.speak(utterance);
    }
  }
}
