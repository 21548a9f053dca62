/** One tournament on the server: asking how it stands, again and again, and changing it. */

import { me } from "../../account/profiles.js";
import { callAs, callerId, isSignedIn } from "../../account/session.js";
import { ApiError, asApiError, call } from "../../platform/api.js";
import { plainCode } from "../../platform/codes.js";
import { fetchFile } from "../../platform/fetch-file.js";
import { delay, Task } from "../../platform/task.js";
import { tableIn } from "../../records/table.js";
import { memberships, secretFor, storePlace } from "../../records/tournaments.js";
import { endTable } from "../../screen/being-a-table.js";

/** @import { TournamentView } from "../../generated/api.js" */
/**
 * @typedef {object} Viewer
 * @property {() => {top?: number, boards: number}} wanted
 * @property {(view: TournamentView) => void} show
 * @property {(error: ApiError) => void} failed It is asked for again, unless that is final.
 */

const EVERY_MS = 1000;
const SLOWEST_MS = 8000;

/** It has gone, or is a class's that the caller is not in. @param {ApiError} error */
export const isFinal = ({ status }) => status === 403 || status === 404;

export class Feed {
  #polling = new Task();
  #mayBeTable;

  /** @param {string} code As it was typed. @param {boolean} mayBeTable @param {Viewer} viewer */
  constructor(code, mayBeTable, viewer) {
    this.#mayBeTable = mayBeTable;
    this.code = code;
    this.viewer = viewer;
  }

  get secret() {
    return memberships.read(plainCode(this.code))?.secret || undefined;
  }

  /** As a table, this device is nobody, whoever is signed in on it. */
  get table() {
    return this.#mayBeTable ? tableIn(plainCode(this.code)) : undefined;
  }

  get #caller() {
    const { table, secret } = this;
    return table ? { secret: table.secret, account: "none" } : { secret, account: callerId(me()) };
  }

  /** @param {object} query @param {AbortSignal} [signal] @returns {Promise<TournamentView>} */
  read(query, signal) {
    return call("GET", this.route, query, { signal, ...this.#caller });
  }

  get route() {
    return `tournaments/${encodeURIComponent(this.code)}`;
  }

  /** Ask now, and drop any answer that is on its way. */
  refresh() {
    this.#polling.run((signal) => this.#poll(signal));
  }

  stop() {
    this.#polling.cancel();
  }

  /** @param {AbortSignal} signal */
  async #poll(signal) {
    for (let wait = EVERY_MS; ; await delay(wait * (1 + Math.random() / 4), signal)) {
      try {
        const { secret } = this.#caller;
        const view = await this.read(this.viewer.wanted(), signal);
        this.code = view.code;
        // The secret is stored under the code as the server writes it.
        if (this.#caller.secret !== secret) return this.refresh();
        wait = view.state === "finished" ? SLOWEST_MS : EVERY_MS;
        this.#remember(view);
        this.viewer.show(view);
      } catch (error) {
        const failure = asApiError(error);
        if (isFinal(failure) && this.table) return endTable(this.table, () => this.refresh());
        if (failure.status === 404) memberships.remove(this.code);
        this.viewer.failed(failure);
        if (isFinal(failure)) return;
        wait = Math.min(2 * wait, SLOWEST_MS);
      }
    }
  }

  /** @param {TournamentView} view */
  #remember({ code, name, state, you, is_organiser, removed }) {
    const held = memberships.read(code);
    if (!(you || is_organiser || removed)) return;
    const over = state === "finished" || (removed && !is_organiser);
    const isStale = !held || Math.abs(Date.now() - held.used_at) > 60_000;
    if (isStale || held.name !== name || held.over !== over)
      storePlace(code, { name, over, used_at: Date.now() });
  }

  /** @param {string} action The end of its route. @param {object} [body] */
  async send(action, body, method = "POST") {
    // A new secret would give an account a second place.
    const secret = isSignedIn(me()) ? this.secret : await secretFor(this.code);
    await callAs(me(), method, `${this.route}/${action}`, { secret, ...body });
    this.refresh();
  }

  /** @param {"xlsx" | "csv"} ending */
  results(ending) {
    return fetchFile(`${this.route}/results.${ending}`, callerId(me()), this.secret);
  }
}
