/** The term table, which adds up the class's tournaments. */

import { make } from "../../platform/dom.js";
import { formatNumber, t } from "../../platform/messages.js";
import { typed } from "./parts.js";

/** @import { ClassTournaments } from "../../generated/api.js" */

/** @param {number | null} number */
const cell = (number) => make("td", {}, number === null ? "–" : formatNumber(number));

/** @param {ClassTournaments["term"]} rows @param {string[]} weeks Their headings. */
export function termTable(rows, weeks) {
  const headings = [
    t("Rank"),
    t("Name"),
    t("Points"),
    t("Wins"),
    t("Draws"),
    t("Losses"),
    ...weeks,
  ];
  const body = rows.map(({ rank, name, points, wins, draws, losses, weeks }) =>
    make(
      "tr",
      {},
      cell(rank),
      make("th", { scope: "row" }, typed(name)),
      ...[points, wins, draws, losses, ...weeks].map(cell),
    ),
  );
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}
