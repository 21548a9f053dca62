/** The class's vote on the server, as its teacher sees it. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { delay, Task } from "../../platform/task.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { TeachersVote } from "../../generated/api.js" */

const EVERY_MS = 1500;

export class ClassVote {
  /** @type {TeachersVote | null} */
  state = null;
  /** Why the count may be out of date. */
  trouble = "";
  #work = new Task();
  #route;
  #onChange;

  /** @param {string} code @param {() => void} onChange */
  constructor(code, onChange) {
    this.#route = `classes/${encodeURIComponent(code)}/vote`;
    this.#onChange = onChange;
  }

  /** @param {AbortSignal} signal @returns {Promise<TeachersVote | null>} */
  async #read(signal) {
    return (await callAs(me(), "GET", this.#route, undefined, signal)).vote;
  }

  /** Go on with a vote from before a reload. @param {(vote: TeachersVote) => boolean} takeUp Says whether it is wanted. */
  resume(takeUp) {
    this.#work.run(async (signal) => {
      const vote = await this.#read(signal);
      if (vote && takeUp(vote)) this.#follow(vote);
    }, asApiError);
  }

  /** @param {TeachersVote | null} vote */
  #follow(vote) {
    [this.state, this.trouble] = [vote, ""];
    this.#onChange();
    this.#work.run(async (signal) => {
      while (this.state?.is_open) {
        await delay(EVERY_MS, signal);
        try {
          const latest = await this.#read(signal);
          [this.state, this.trouble] = [latest?.id === vote?.id ? latest : null, ""];
        } catch (error) {
          signal.throwIfAborted();
          this.trouble = asApiError(error).message;
        }
        this.#onChange();
      }
    });
  }

  /** @param {Position} position @param {AbortSignal} signal */
  async open({ moves, size }, signal) {
    this.#follow(await callAs(me(), "PUT", this.#route, { moves, size }, signal));
  }

  /** @param {AbortSignal} signal */
  async reveal(signal) {
    const route = `${this.#route}/${this.state?.id}/reveal`;
    this.#follow(await callAs(me(), "POST", route, undefined, signal));
  }

  /** If the server does not hear of it, the vote ends by itself. */
  close() {
    if (this.state) callAs(me(), "DELETE", `${this.#route}/${this.state.id}`).catch(asApiError);
    this.#work.cancel();
    [this.state, this.trouble] = [null, ""];
  }
}
