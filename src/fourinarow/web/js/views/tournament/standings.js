/** Who is shown in the standings and on the podium. Nobody is shown up for coming last. */

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */

const LOWEST_RANK_SHOWN = 10;
const MEDALS = 3;

/** A knockout's semi-finalists have a medal, even if they won no game. @param {TournamentView} view */
const inMedalPlaces = ({ standings, format }) =>
  standings.filter(
    ({ rank, points, no_show }) =>
      rank <= MEDALS && (format === "knockout" ? !no_show : points > 0),
  );

/** @param {TournamentView} view */
export function medallists(view) {
  const best = inMedalPlaces(view);
  return best.some(({ points }) => points > 0) ? best : [];
}

/** The better half, with all who share its last place, and at least the medals' places. @param {TournamentView} view */
export function topOfTable(view) {
  const lowest = Math.max(Math.min(view.placed / 2, LOWEST_RANK_SHOWN), MEDALS);
  return view.standings.filter(({ rank, points }) => points > 0 && rank <= lowest);
}

/** Whether they are among the view's `placed`. @param {EntrantStanding} player @param {TournamentView} view */
export const isPlaced = ({ games, points, no_show }, { format }) =>
  format === "knockout" ? !no_show : games > 0 || points > 0;

/** Whether the standings that were asked for end among the medals. @param {TournamentView} view */
export const isPodiumCutShort = (view) =>
  view.state === "finished" &&
  view.standings.length < view.players &&
  inMedalPlaces(view).length === view.standings.length;

/** Whether a tie-break parts this player from another on the same points. @param {EntrantStanding} player @param {TournamentView} view */
export const isPartedByTiebreak = (player, { standings, format }) =>
  format === "swiss" &&
  standings.some(({ points, rank }) => points === player.points && rank !== player.rank);
