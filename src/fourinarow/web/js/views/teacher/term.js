/** The term table, which adds up the class's tournaments. */

import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { formatDayAndMonth, formatNumber, t } from "../../platform/messages.js";
import { typed } from "../texts.js";

/** @import { Term, TermStanding } from "../../generated/api.js" */

const TOP = 10;

/** @param {number | null} [number] */
const cell = (number = null) => make("td", {}, number === null ? "–" : formatNumber(number));

/** @param {Term} held @param {TermStanding[]} rows */
function table({ tournaments, term }, rows) {
  const played = [...tournaments.keys()].filter((week) =>
    term.some(({ weeks }) => weeks[week] !== null),
  );
  const hasByes = term.some(({ byes }) => byes);
  const headings = [
    ...[t("Rank"), t("Name"), t("Points"), t("Wins"), t("Draws"), t("Losses")],
    // Translators: Rounds in which a player had no opponent, and got the points for a win.
    ...(hasByes ? [t("Rests")] : []),
    ...played.map((week) => formatDayAndMonth(tournaments[week].created_at)),
  ];
  const body = rows.map(({ rank, name, points, wins, draws, losses, byes, weeks }) =>
    make(
      "tr",
      {},
      cell(rank),
      make("th", { scope: "row" }, typed(name)),
      ...[points, wins, draws, losses, ...(hasByes ? [byes] : [])].map(cell),
      ...played.map((week) => cell(weeks[week])),
    ),
  );
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}

/** The page may be on a projector, so the foot of the table waits to be asked for. @param {Term} held */
export function showTerm(held, isWhole = false) {
  const top = held.term.filter(({ rank = 0, points = 0 }) => rank <= TOP && points > 0);
  const [rows, button] = [isWhole ? held.term : top, find("#term-all")];
  find("#term").hidden = top.length === 0;
  fillIfChanged(find("#term-table"), [held, isWhole], () => [table(held, rows)]);
  button.hidden = top.length === held.term.length;
  setText(button, isWhole ? t("Show only the top") : t("Show everybody"));
  button.onclick = () => showTerm(held, !isWhole);
}
