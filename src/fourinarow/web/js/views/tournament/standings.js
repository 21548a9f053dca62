/** Who is shown in the standings and on the podium. Nobody is shown up for having no points. */

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */

const LOWEST_RANK_SHOWN = 10;
const MEDALS = 3;

/** Those who share the last rank are all in it. @param {TournamentView} view */
export const topOfTable = ({ standings }) =>
  standings.filter(({ rank, points }) => points > 0 && rank <= LOWEST_RANK_SHOWN);

/** A knockout's semi-finalists have a medal, even if they won no game. @param {TournamentView} view */
export function medallists({ standings, format }) {
  const placed = standings.filter(
    ({ rank, points, no_show }) =>
      rank <= MEDALS && (format === "knockout" ? !no_show : points > 0),
  );
  return placed.some(({ points }) => points > 0) ? placed : [];
}

/** Whether the standings that were asked for end among the medals. @param {TournamentView} view */
export const isPodiumCutShort = (view) =>
  view.state === "finished" &&
  view.standings.length < view.players &&
  medallists(view).length === view.standings.length;

/** Whether a tie-break parts this player from another on the same points. @param {EntrantStanding} player @param {TournamentView} view */
export const isPartedByTiebreak = (player, { standings, format }) =>
  format === "swiss" &&
  standings.some(({ points, rank }) => points === player.points && rank !== player.rank);
