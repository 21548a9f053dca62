/** One tournament on the server: asking how it stands, again and again, and changing it. */

import { me } from "../../account/profiles.js";
import { callAs, callerId, isSignedIn } from "../../account/session.js";
import { ApiError, asApiError, call } from "../../platform/api.js";
import { plainCode } from "../../platform/codes.js";
import { siteUrl } from "../../platform/config.js";
import { delay, Task } from "../../platform/task.js";
import { memberships, secretFor, storePlace } from "../../records/tournaments.js";

/** @import { TournamentView } from "../../generated/api.js" */
/**
 * @typedef {object} Viewer
 * @property {() => {top?: number, boards: number}} wanted
 * @property {(view: TournamentView) => void} show
 * @property {(error: ApiError) => void} failed It is asked for again, unless it is not found.
 */

const EVERY_MS = 1000;
const SLOWEST_MS = 8000;

export class Feed {
  #polling = new Task();

  /** @param {string} code As it was typed. @param {Viewer} viewer */
  constructor(code, viewer) {
    this.code = code;
    this.viewer = viewer;
  }

  get secret() {
    return memberships.read(plainCode(this.code))?.secret || undefined;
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
        const { secret } = this;
        /** @type {TournamentView} */
        const view = await call("GET", this.route, this.viewer.wanted(), {
          signal,
          secret,
          account: callerId(me()),
        });
        this.code = view.code;
        // The secret is stored under the code as the server writes it.
        if (this.secret !== secret) return this.refresh();
        wait = view.state === "finished" ? SLOWEST_MS : EVERY_MS;
        this.#remember(view);
        this.viewer.show(view);
      } catch (error) {
        const failure = asApiError(error);
        const isGone = failure.status === 404;
        if (isGone) memberships.remove(this.code);
        this.viewer.failed(failure);
        if (isGone) return;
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
  async send(action, body) {
    // A new secret would give an account a second place.
    const secret = isSignedIn(me()) ? this.secret : await secretFor(this.code);
    await callAs(me(), "POST", `${this.route}/${action}`, { secret, ...body });
    this.refresh();
  }

  /** @param {"xlsx" | "csv"} ending */
  async results(ending) {
    const headers = {
      "Fourinarow-Account": callerId(me()),
      ...(this.secret && { Authorization: `Bearer ${this.secret}` }),
    };
    const address = siteUrl(`api/v1/${this.route}/results.${ending}`);
    const response = await fetch(address, { headers }).catch(() => null);
    const file = await response?.blob().catch(() => null);
    if (!response?.ok || !file?.type.match(/csv|spreadsheet/)) throw new ApiError(0);
    return file;
  }
}
