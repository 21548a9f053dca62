/** Every tournament on the server. */

import { spacedCode } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { t, tn } from "../../platform/messages.js";
import { whatHappened } from "./log.js";
import { afterAsking, facts, linkAway, lossButton, moderate, row, sayDone } from "./parts.js";

/** @param {import("../../generated/api.js").ListedTournament} tournament */
export function tournamentRow({ code, name, state, players }) {
  const end = () =>
    afterAsking(
      // Translators: {name} is a tournament's name.
      t("End {name} now? Games that are not finished will not count.", { name }),
      t("End it now"),
      async () => {
        await moderate("POST", `tournaments/${code}/end`);
        sayDone(whatHappened({ action: "end_tournament", subject: name }));
      },
    );
  const remove = () =>
    afterAsking(
      // Translators: {name} is a tournament's name.
      t("Delete {name}, with its players and results, for good?", {
        name: `${name} (${spacedCode(code)})`,
      }),
      t("Delete"),
      async () => {
        await moderate("DELETE", `tournaments/${code}`);
        sayDone(whatHappened({ action: "delete_tournament", subject: name }));
      },
    );
  const stage = { waiting: t("Not started"), running: t("In play"), finished: t("Finished") };
  const joined = tn("{count} player has joined", "{count} players have joined", { count: players });
  return row(
    name,
    facts(spacedCode(code), stage[state], joined),
    // Translators: A verb: show this tournament or player.
    linkAway(t("Open"), pageUrl("tournament/", { code })),
    // Translators: A verb: stop the tournament.
    state === "finished" ? "" : lossButton(t("End"), end),
    lossButton(t("Delete"), remove),
  );
}
