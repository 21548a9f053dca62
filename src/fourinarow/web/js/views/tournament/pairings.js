/** A round of a Swiss: who plays whom, and where. */

import { make, makeFace } from "../../platform/dom.js";
import { formatNumber, t } from "../../platform/messages.js";
import { called, typed, woven } from "./parts.js";

/** @import { RoundPairing, TournamentView } from "../../generated/api.js" */

/** @param {TournamentView} view */
export const isRoundInPlay = ({ state, pairings }) =>
  state === "running" && pairings.some((pairing) => pairing.state !== "done");

/** @param {RoundPairing} pairing */
export const namesIn = ({ nicknames }) => ({
  first: called(nicknames[0] ?? ""),
  second: called(nicknames[1] ?? ""),
});

/** @param {RoundPairing} pairing */
export const isBye = ({ players }) => players[1] === null;

/** @param {RoundPairing} pairing @param {TournamentView} view */
function sentenceOf(pairing, { played_on }) {
  const { state, table, result, forfeit } = pairing;
  const names = namesIn(pairing);
  /** @param {"first" | "second"} seat */
  const name = (seat) => {
    const star = result === seat && Object.assign(makeFace("star"), { alt: t("Winner") });
    return make("b", {}, star || "", typed(names[seat]));
  };
  const number = make("b", { class: "number" }, formatNumber(table ?? 0));
  /** @param {Record<string, string>} values */
  function say(values) {
    if (isBye(pairing)) return t("{first} has a rest, and gets the points", values);
    if (result === "draw") return t("{first} and {second}, a draw", values);
    if (result === "none" || forfeit) return t("{first} and {second}, not played", values);
    if (state === "done") return t("{first} and {second}, finished", values);
    // The number stays on the line of the word before it.
    if (table !== null)
      return t("{first} and {second}, table {number}", values).replace(
        " <number>",
        "\u00a0<number>",
      );
    return played_on === "tables"
      ? t("{first} and {second}, waiting for a table", values)
      : t("{first} and {second}", values);
  }
  return woven(say, { first: name("first"), second: name("second"), number });
}

/** A pair keeps its place all round, so that a child finds it again. @param {TournamentView} view */
export function pairingRows(view) {
  const { pairings, you, is_organiser } = view;
  return pairings.map((pairing) => {
    const words = make("span", {}, ...sentenceOf(pairing, view));
    const isMine = Boolean(you && pairing.players.includes(you.id));
    const button = { type: "button", id: `pairing-${pairing.id}`, "data-pairing": `${pairing.id}` };
    return make(
      "li",
      { "data-state": isBye(pairing) ? "bye" : pairing.state, "aria-current": String(isMine) },
      is_organiser && !isBye(pairing)
        ? make("button", { ...button, "aria-haspopup": "dialog" }, words)
        : words,
    );
  });
}
