/** A round of a Swiss: who plays whom, and where. */

import { make, makeFace } from "../../platform/dom.js";
import { formatList, formatNumber, t } from "../../platform/messages.js";
import { typed } from "../texts.js";
import { called, woven } from "./parts.js";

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

/** @param {TournamentView} view */
export const tablesReady = ({ tables, silent_tables }) => tables.length - silent_tables.length;

/** @param {RoundPairing} pairing */
function whoPlays(pairing) {
  const names = namesIn(pairing);
  /** @param {"first" | "second"} seat */
  const name = (seat) => {
    const star = pairing.result === seat && Object.assign(makeFace("star"), { alt: t("Winner") });
    return make("b", {}, star || "", typed(names[seat]));
  };
  /** @param {Record<string, string>} values */
  const say = (values) =>
    isBye(pairing)
      ? t("{first} has a rest, and gets the points", values)
      : t("{first} and {second}", values);
  return woven(say, { first: name("first"), second: name("second") });
}

/** Their table, or why they have none. @param {RoundPairing} pairing @param {TournamentView} view */
function whereOf({ state, table, result, forfeit }, { played_on }) {
  if (result === "bye") return [];
  if (result === "draw") return [t("Draw")];
  if (result === "none" || forfeit) return [t("Not played")];
  if (state === "done") return [t("Finished")];
  if (table === null) return played_on === "tables" ? [t("Waiting for a table")] : [];
  const number = make("b", { class: "number" }, formatNumber(table));
  return woven((values) => t("Table {number}", values), { number });
}

/** Those who came after the round had been paired. @param {TournamentView} view */
function lateRows({ standings, pairings, round, rounds }) {
  const paired = new Set(pairings.flatMap(({ players }) => players));
  const late = standings.filter(({ id, paused }) => !paused && !paired.has(id));
  if (!late.length || round === rounds) return [];
  const names = formatList(
    late.map(({ nickname }) => called(nickname)),
    "conjunction",
  );
  const words = woven((values) => t("Playing from the next round: {names}", values), {
    names: make("b", { class: "late" }, typed(names)),
  });
  return [make("li", { "data-state": "late" }, make("div", {}, make("span", {}, ...words)))];
}

/** A pair keeps its place all round, so that a child finds it again. @param {TournamentView} view */
export function pairingRows(view) {
  const { pairings, you, is_organiser } = view;
  const rows = pairings.map((pairing) => {
    const where = make("span", { class: "where" }, ...whereOf(pairing, view));
    const words = [make("span", {}, ...whoPlays(pairing)), " ", where];
    const isMine = Boolean(you && pairing.players.includes(you.id));
    const button = { type: "button", id: `pairing-${pairing.id}`, "data-pairing": `${pairing.id}` };
    return make(
      "li",
      { "data-state": isBye(pairing) ? "bye" : pairing.state, "aria-current": String(isMine) },
      is_organiser && !isBye(pairing)
        ? make("button", { ...button, "aria-haspopup": "dialog" }, ...words)
        : make("div", {}, ...words),
    );
  });
  return [...rows, ...lateRows(view)];
}
