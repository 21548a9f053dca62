/** The whiteboard's question, over a pupil's page. Two who share the tablet have a vote each. */

import { pollClass } from "../account/class-poll.js";
import { me } from "../account/profiles.js";
import { callAs } from "../account/session.js";
import { CLASSIC, colourWord } from "../engine/colours.js";
import { loadKernel, positionIn } from "../engine/position.js";
import { asApiError } from "../platform/api.js";
import { assetUrl } from "../platform/config.js";
import { make, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { delay, Task } from "../platform/task.js";
import { setting } from "../records/settings.js";
import { FourBoard } from "./board.js";

/** @import { Position } from "../engine/position.js" */
/** @import { OpenVote } from "../generated/api.js" */

const AGAIN_MS = 2000;

/** The id of a vote that was closed, so that the next page does not open it again. */
const putAway = setting("vote", "", (id) => typeof id === "string");

/** One child's vote. */
class Ballot {
  /** @type {number | null} */
  column = null;
  /** @type {"" | "sending" | "waiting" | "counted" | "refused"} */
  state = "";
  words = t("Tap a column to vote.");
  sending = new Task();
}

class VoteDialog {
  #ballots = [new Ballot(), new Ballot()];
  #isPartner = false;
  #board = new FourBoard();
  #title = make("h2", { id: "vote-title", tabindex: "-1", autofocus: "" });
  #status = make("p", { id: "vote-status", role: "status" });
  #partner = make("button", { id: "vote-partner", type: "button", class: "button" });
  #reopen = make("button", { id: "vote-open", class: "button primary" }, t("Vote now"));
  #dialog = make("dialog", { id: "vote", "aria-labelledby": "vote-title" });
  #id;
  #position;

  /** @param {string} id @param {Position} position */
  constructor(id, position) {
    this.#id = id;
    this.#position = position;
    const close = make("button", { id: "vote-close", class: "button" }, t("Close"));
    const buttons = make("div", { class: "row" }, close, this.#partner);
    this.#dialog.append(
      make("form", { method: "dialog" }, this.#title, this.#board, this.#status, buttons),
    );
    this.#title.dataset.colour = CLASSIC[position.turn];
    this.#board.setAttribute("role", "group");
    this.#board.setAttribute("dir", "ltr");
    this.#board.onDrop = (column) => position.canPlay(column) && this.#cast(column);
    this.#partner.onclick = () => {
      this.#isPartner = !this.#isPartner;
      this.#draw();
    };
    this.#reopen.onclick = () => this.#dialog.showModal();
    document.querySelector("main")?.append(this.#reopen, this.#dialog);
    this.#draw();
    this.#dialog.onclose = () => this.#dialog.isConnected && putAway.set(id);
    if (putAway.get() !== id) this.#dialog.showModal();
  }

  remove() {
    for (const { sending } of this.#ballots) sending.cancel();
    this.#dialog.close();
    this.#dialog.remove();
    this.#reopen.remove();
  }

  /** @param {number} column */
  #cast(column) {
    const ballot = this.#ballots[Number(this.#isPartner)];
    const body = { column: column + 1, is_partner: this.#isPartner };
    const voted = t("You voted for column {column}. You can still change it.", {
      column: column + 1,
    });
    /** @param {Ballot["state"]} state @param {string} words */
    const tell = (state, words) => {
      Object.assign(ballot, { column, state, words });
      this.#draw();
    };
    tell("sending", t("Sending your vote…"));
    ballot.sending.run(async (signal) => {
      for (; ; await delay(AGAIN_MS, signal)) {
        try {
          await callAs(me(), "PUT", `account/class/vote/${this.#id}`, body, signal);
          return tell("counted", voted);
        } catch (error) {
          signal.throwIfAborted();
          const { status, message } = asApiError(error);
          if (status && status < 500) return tell("refused", message);
          tell("waiting", t("Your vote has not arrived yet. Trying again…"));
        }
      }
    });
  }

  /** The disc is not played, since a four on the board would give the answer away. */
  #draw() {
    const { column, state, words } = this.#ballots[Number(this.#isPartner)];
    const colour = colourWord(CLASSIC[this.#position.turn]);
    this.#board.show(this.#position, { open: true });
    this.#board.querySelectorAll("button").forEach((button, at) => {
      button.setAttribute("aria-pressed", String(at === column && state !== "refused"));
    });
    setText(
      this.#title,
      this.#isPartner
        ? t("Partner, where would you play?")
        : t("You are {colour}. Where would you play?", { colour }),
    );
    setText(this.#status, words);
    this.#status.dataset.state = state;
    setText(this.#partner, this.#isPartner ? t("Back to my vote") : t("My partner’s turn"));
    this.#partner.hidden = !this.#ballots[0].state;
    this.#partner.classList.toggle("primary", !this.#isPartner && !this.#ballots[1].state);
  }
}

/** Only a class that votes pays for them. @type {Promise<unknown> | undefined} */
let styles;

function loadStyles() {
  styles ??= new Promise((onload, onerror) => {
    const link = make("link", { rel: "stylesheet", href: assetUrl("css/vote.css") });
    document.head.append(Object.assign(link, { onload, onerror }));
  }).catch((error) => {
    styles = undefined;
    throw error;
  });
  return styles;
}

/** @type {VoteDialog | undefined} */
let dialog;
/** @type {string | undefined} */
let shownId;
const opening = new Task();

/** A vote opens its dialog once. @param {OpenVote | null} vote */
function showVote(vote) {
  if (vote?.id === shownId) return;
  shownId = vote?.id;
  dialog?.remove();
  dialog = undefined;
  opening.run(
    async (signal) => {
      if (!vote) return;
      await Promise.all([loadKernel(vote.size), loadStyles()]);
      signal.throwIfAborted();
      dialog = new VoteDialog(vote.id, positionIn(vote));
    },
    (error) => {
      console.warn(error);
      shownId = undefined; // so that the next answer tries again
    },
  );
}

/** @type {typeof pollClass} */
export const pollWithVotes = (onAnswer, everyMs) =>
  pollClass((answer) => {
    showVote(answer.vote);
    return onAnswer?.(answer);
  }, everyMs);
