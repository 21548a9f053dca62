/** A pupil's three pictures. The third signs them in. */

import { sendWaiting } from "../../account/contact.js";
import { enterByPictures, isShutOut, waitMsFor } from "../../account/pupils.js";
import { asApiError } from "../../platform/api.js";
import { config, PICTURES } from "../../platform/config.js";
import { StorageError } from "../../platform/database.js";
import { fillIfChanged, find, make, makeFace, setDisabled, setText } from "../../platform/dom.js";
import { formatRelative, t } from "../../platform/messages.js";

/** @import { KnownClass } from "../../records/classes.js" */
/** @import { Pupil } from "./names.js" */

const SLOTS = [0, 1, 2];

/** @param {unknown} error */
function explain(error) {
  if (error instanceof StorageError)
    return t("This browser is not saving anything, so it cannot keep you signed in.");
  const { status, message } = asApiError(error);
  if (!status) sendWaiting(); // It notes that the server is out of reach, and when it is back.
  return status === 429 ? "" : message;
}

export class PictureLock {
  /** @type {string[]} */
  #chosen = [];
  /** The server's wait. This device counts its own. */
  #waitUntil = 0;
  #timer = setInterval(() => this.#draw(), 1000);
  #isOpen = true;
  #buttons;
  #theClass;

  /** @param {() => KnownClass} theClass As it now stands. @param {Pupil} pupil */
  constructor(theClass, pupil) {
    this.#theClass = theClass;
    this.pupil = pupil;
    this.#buttons = Object.entries(PICTURES).map(([picture, words]) => {
      const attributes = { type: "button", class: "button", value: picture };
      const button = make("button", attributes, makeFace(`face-${picture}`), t(words));
      button.onclick = () => this.#tap(picture);
      return /** @type {const} */ ([picture, button]);
    });
    find("#pictures").replaceChildren(...this.#buttons.map(([, button]) => button));
    find("#take-back").onclick = () => this.#chosen.length && this.#tap(this.#chosen.at(-1) ?? "");
    setText(find("#lock-title"), t("Hello, {name}!", { name: pupil.name }));
    setText(find("#lock [role=alert]"), "");
    this.#draw();
    if (isShutOut(pupil.id)) sendWaiting();
  }

  close() {
    this.#isOpen = false;
    clearInterval(this.#timer);
  }

  get #waitSeconds() {
    return Math.ceil(Math.max(waitMsFor(this.pupil.id), this.#waitUntil - Date.now()) / 1000);
  }

  get #isChecking() {
    return this.#chosen.length === SLOTS.length;
  }

  /** A second tap takes it back. @param {string} picture */
  #tap(picture) {
    if (this.#isChecking || this.#waitSeconds > 0) return;
    const others = this.#chosen.filter((each) => each !== picture);
    this.#chosen = others.length < this.#chosen.length ? others : [...others, picture];
    setText(find("#lock [role=alert]"), "");
    this.#draw();
    if (this.#isChecking) this.#check();
  }

  async #check() {
    try {
      await enterByPictures(this.#theClass(), this.pupil.id, this.#chosen);
    } catch (error) {
      if (!this.#isOpen) return;
      setText(find("#lock [role=alert]"), explain(error));
      if (!(error instanceof StorageError)) this.#waitUntil = Date.now() + asApiError(error).waitMs;
      this.#chosen = [];
      this.#draw();
    }
  }

  #draw() {
    const isShut = isShutOut(this.pupil.id) && !this.#isChecking;
    find("#shut-out").hidden = !isShut;
    find("#pictures").hidden = find("#tapping").hidden = isShut;
    const seconds = this.#isChecking ? 0 : this.#waitSeconds;
    const inSeconds = new Intl.RelativeTimeFormat(config.locale).format(seconds, "second");
    const wait = seconds > 60 ? formatRelative(seconds) : inSeconds;
    // Translators: {wait} is such as "in 5 seconds".
    const rest = seconds > 0 ? t("Have a little rest. You can try again {wait}.", { wait }) : "";
    setText(find("#wait"), this.#isChecking ? t("Connecting…") : rest);
    setDisabled(find("#take-back"), this.#chosen.length === 0 || this.#isChecking);
    for (const [picture, button] of this.#buttons) {
      button.setAttribute("aria-pressed", String(this.#chosen.includes(picture)));
      setDisabled(button, seconds > 0);
    }
    fillIfChanged(find("#slots"), this.#chosen, () =>
      SLOTS.map((at) => {
        const picture = this.#chosen[at];
        if (!picture) return make("span");
        const named = { role: "img", "aria-label": t(PICTURES[picture]) };
        return make("span", named, makeFace(`face-${picture}`));
      }),
    );
  }
}
