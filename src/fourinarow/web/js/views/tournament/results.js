/** The organiser enters or corrects results by hand: one pair's, or any in any round. */

import { confirmLoss } from "../../platform/confirm.js";
import { find, make, setText } from "../../platform/dom.js";
import { attempt } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { isBye, namesIn } from "./pairings.js";
import { fillKeepingFocus } from "./parts.js";

/** @import { RoundPairing, TournamentView } from "../../generated/api.js" */
/** @import { Feed } from "./feed.js" */

const dialog = find("#results-dialog", HTMLDialogElement);
const box = find("#results");
/** By round, from the first. @type {RoundPairing[][]} */
let rounds = [];
/** The id of the one pairing that was tapped, if one was. @type {number | undefined} */
let only;
/** @type {TournamentView} */
let latest;
/** @type {Feed} */
let feed;

/** @param {RoundPairing} pairing @param {RoundPairing["result"]} result Null takes one back. */
async function enter(pairing, result) {
  const question = t("They are still playing. Stop their game, and use this result?");
  const isOnScreen = pairing.state === "playing" && latest.played_on !== "boards";
  if (isOnScreen && !(await confirmLoss({ question, no: t("Cancel"), yes: t("OK") }))) return;
  attempt(dialog, async () => {
    await feed.send(`pairings/${pairing.id}/result`, { result }, "PUT");
    // The polls bring only the latest round.
    rounds = rounds.map((round) =>
      round.map((each) => (each.id === pairing.id ? { ...each, result } : each)),
    );
    if (only === undefined) draw();
    else dialog.close();
  });
}

/** @param {RoundPairing} pairing */
function resultRow(pairing) {
  const names = namesIn(pairing);
  const answers = /** @type {const} */ ([
    ["first", t("{name} won", { name: names.first })],
    ["second", t("{name} won", { name: names.second })],
    ["draw", t("Draw")],
    ["none", t("Not played")],
  ]);
  const buttons = answers.map(([value, words]) => {
    const pressed = String(pairing.result === value);
    const id = `result-${pairing.id}-${value}`;
    const button = make("button", { type: "button", class: "button", id, value }, words);
    button.setAttribute("aria-pressed", pressed);
    return Object.assign(button, { onclick: () => enter(pairing, value) });
  });
  if (only !== undefined && pairing.by_hand && latest.state === "running") {
    const undo = make("button", { type: "button", class: "button", id: "undo-result" }, t("Undo"));
    buttons.push(Object.assign(undo, { onclick: () => enter(pairing, null) }));
  }
  const [label, number] = [t("{first} and {second}", names), pairing.table];
  const table = make("b", {}, number === null ? "" : t("Table {number}", { number }));
  return make("div", { role: "group", "aria-label": label }, table, ...buttons);
}

function draw() {
  const shown = rounds.map((round) =>
    round.filter((pairing) => (only === undefined ? !isBye(pairing) : pairing.id === only)),
  );
  /** @param {RoundPairing[]} round @param {number} index */
  const section = (round, index) =>
    make(
      "section",
      {},
      make("h3", {}, t("Round {number}", { number: index + 1 })),
      ...round.map(resultRow),
    );
  fillKeepingFocus(box, shown, () =>
    shown.flatMap((round, index) => (round.length ? section(round, index) : [])).reverse(),
  );
}

/** @param {number} [pairing] Its id. By default, every pairing of every round. */
export function openResults(pairing) {
  only = pairing;
  dialog.classList.toggle("whole", only === undefined);
  setText(find("[role=alert]", HTMLElement, dialog), "");
  draw();
  dialog.showModal();
  if (only !== undefined) return;
  attempt(dialog, async () => {
    for (let round = latest.round - 1; round > 0; round--) {
      rounds[round - 1] = (await feed.read({ top: 0, round })).pairings;
      draw();
    }
  });
}

/** @param {TournamentView} view @param {Feed} opened */
export function showResults(view, opened) {
  [latest, feed] = [view, opened];
  rounds = Array.from({ length: view.round }, (_, index) =>
    index + 1 === view.round ? view.pairings : (rounds[index] ?? []),
  );
  if (dialog.open) draw();
}
