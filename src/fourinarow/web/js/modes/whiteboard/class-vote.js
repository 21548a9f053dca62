/** The class's vote on the server, as its teacher sees it. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { pageUrl } from "../../platform/config.js";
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
  #code;
  #onChange;

  /** @param {string} code @param {() => void} onChange */
  constructor(code, onChange) {
    this.#code = code;
    this.#onChange = onChange;
  }

  /** @param {string} method @param {string} route Under the vote's. @param {object} [data] @param {AbortSignal} [signal] */
  async #call(method, route, data, signal) {
    const code = this.#code;
    try {
      return await callAs(
        me(),
        method,
        `classes/${encodeURIComponent(code)}/vote${route}`,
        data,
        signal,
      );
    } catch (error) {
      // Another teacher has changed the code. That page says so, and lists the classes.
      if (asApiError(error).refusal?.code === "class_not_found")
        location.replace(pageUrl("class/teach/", { code }));
      throw error;
    }
  }

  /** @param {AbortSignal} signal @returns {Promise<TeachersVote | null>} */
  async #read(signal) {
    return (await this.#call("GET", "", undefined, signal)).vote;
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
    this.#follow(await this.#call("PUT", "", { moves, size }, signal));
  }

  /** @param {AbortSignal} signal */
  async reveal(signal) {
    this.#follow(await this.#call("POST", `/${this.state?.id}/reveal`, undefined, signal));
  }

  /** If the server does not hear of it, the vote ends by itself. */
  close() {
    if (this.state) this.#call("DELETE", `/${this.state.id}`).catch(asApiError);
    this.#work.cancel();
    [this.state, this.trouble] = [null, ""];
  }
}
