/** Pause, in an arena's game. The next game may start at once, so it cannot wait until this ends. */

import { me } from "../../account/profiles.js";
import { callAs, callerId } from "../../account/session.js";
import { asApiError, call } from "../../platform/api.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { delay, Task } from "../../platform/task.js";

/** @import { TournamentView } from "../../generated/api.js" */
/** @import { Action } from "../../screen/scene.js" */

/** The organiser can pause a player too. */
const EVERY_MS = 15_000;

export class ArenaPause {
  /** @type {boolean | null} Null until it is known, and where nobody can pause. */
  #isPaused = null;
  #asking = new Task();
  #sending = new Task();
  #route;
  #secret;
  #onChange;

  /** @param {string} code The tournament's. @param {string | undefined} secret @param {() => void} onChange */
  constructor(code, secret, onChange) {
    this.#route = `tournaments/${code}`;
    this.#secret = secret || undefined;
    this.#onChange = onChange;
    this.#asking.run((signal) => this.#follow(signal));
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const options = { signal, secret: this.#secret, account: callerId(me()) };
    for (; ; await delay(EVERY_MS, signal)) {
      const view = await call("GET", this.#route, { top: 0 }, options).catch(asApiError);
      if (view instanceof Error) continue;
      if (view.format !== "arena") return;
      this.#note(view);
    }
  }

  /** @param {TournamentView} view */
  #note({ you, ends_in }) {
    this.#isPaused = you && ends_in ? you.paused : null;
    this.#onChange();
  }

  /** @param {boolean} paused */
  #send(paused) {
    const body = { secret: this.#secret, paused };
    this.#sending.run(
      async (signal) =>
        this.#note(await callAs(me(), "POST", `${this.#route}/pause`, body, signal)),
      (error, signal) =>
        showNotice(asApiError(error).message, { signal, retry: () => this.#send(paused) }),
    );
  }

  /** For a player who has no more games. */
  withdraw() {
    this.#asking.cancel();
    this.#isPaused = null;
    this.#onChange();
  }

  get text() {
    return this.#isPaused ? t("You will take a break after this game.") : "";
  }

  /** @returns {Action[]} */
  get actions() {
    const pressed = this.#isPaused;
    if (pressed === null) return [];
    const run = () => this.#send(!pressed);
    return [{ id: "pause", label: t("Pause"), icon: "pause", pressed, run }];
  }
}
