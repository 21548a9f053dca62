/** Players, their ranked games, and what a moderator can do to them. */

import { pageUrl } from "../../platform/config.js";
import { find, make, setText } from "../../platform/dom.js";
import { formatMoment, sentences, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { othersReviewUrl } from "../../records/game.js";
import { levelTitle } from "../past-game.js";
import { whatHappened } from "./log.js";
import {
  act,
  afterAsking,
  facts,
  link,
  linkAway,
  lossButton,
  moderate,
  row,
  sayDone,
  whenIdle,
} from "./parts.js";

/** @import { ListedPlayer, ListedResult } from "../../generated/api.js" */

/** @param {number} count */
const pointsText = (count) => tn("{count} point", "{count} points", { count });

/** @param {ListedPlayer} player */
const about = ({ suspended, moderator, points, created_at }) =>
  facts(
    // Translators: Marks one account, and also names the list of such accounts.
    suspended && t("Suspended"),
    moderator && t("Moderator"),
    pointsText(points),
    t("Joined {when}", { when: formatMoment(created_at) }),
  );

/** @param {ListedPlayer} player */
export const playerRow = (player) =>
  row(player.name, about(player), link(t("Open"), pageUrl("moderation/", { player: player.id })));

/** @param {ListedResult} game @param {ListedPlayer} player */
export function resultRow(game, { id, name, moderator }) {
  const opponent = { name: levelTitle(game) };
  const titles = {
    win: t("Beat {name}", opponent),
    draw: t("Drew with {name}", opponent),
    loss: t("Lost to {name}", opponent),
  };
  const values = { name, opponent: opponent.name, when: formatMoment(game.finished_at) };
  const question = t(
    "Remove the game that {name} played against {opponent} ({when}) for good?",
    values,
  );
  const remove = () =>
    afterAsking(question, t("Remove game"), async () => {
      await moderate("DELETE", `players/${id}/results/${game.id}`);
      sayDone(whatHappened({ action: "remove_result", subject: name }));
    });
  return row(
    titles[game.outcome],
    facts(pointsText(game.points), formatMoment(game.finished_at)),
    linkAway(t("Review"), othersReviewUrl(game)),
    moderator ? "" : lossButton(t("Remove game"), remove),
  );
}

/** @param {ListedPlayer} player */
function rename({ id, name }) {
  const dialog = find("#rename-dialog", HTMLDialogElement);
  const field = find("input", HTMLInputElement, dialog);
  const trouble = find("[role=alert]", HTMLElement, dialog);
  [field.value, trouble.textContent] = [name, ""];
  find("[type=button]", HTMLElement, dialog).onclick = whenIdle(() => dialog.close());
  const send = async () => {
    trouble.textContent = "";
    const details = await moderate("PUT", `players/${id}/name`, { name: field.value });
    dialog.close();
    if (details.name === name) return;
    const done = whatHappened({ action: "rename", subject: name, details });
    sayDone(sentences(done, t("Tell them to sign in with the new name.")));
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    act(send, (message) => (dialog.open ? setText(trouble, message) : showNotice(message)));
  };
  dialog.showModal();
  field.select();
}

/** @param {ListedPlayer} player */
const resetPassword = ({ id, name }) =>
  afterAsking(
    t("Give {name} a new password? The old one will stop working.", { name }),
    t("New password"),
    async () => {
      const { password } = await moderate("POST", `players/${id}/password`);
      const done = whatHappened({ action: "reset_password", subject: name });
      sayDone(sentences(done, t("It is shown only once.")), make("code", { dir: "ltr" }, password));
    },
  );

/** @param {ListedPlayer} player */
const suspend = ({ id, name }) =>
  afterAsking(
    t("Suspend {name}? They cannot sign in until you let them back in.", { name }),
    t("Suspend"),
    async () => {
      await moderate("PUT", `players/${id}/suspension`);
      sayDone(whatHappened({ action: "suspend", subject: name }));
    },
  );

/** @param {ListedPlayer} player */
const letBackIn = ({ id, name }) =>
  act(async () => {
    await moderate("DELETE", `players/${id}/suspension`);
    sayDone(whatHappened({ action: "lift_suspension", subject: name }));
  });

/** @param {ListedPlayer} player @param {() => void} leave */
const remove = ({ id, name, teaches }, leave) =>
  afterAsking(
    teaches
      ? t("Remove {name} for good, with their games and any class that only they teach?", { name })
      : t("Remove {name} and all their games for good?", { name }),
    t("Remove player"),
    async () => {
      await moderate("DELETE", `players/${id}`);
      leave();
      sayDone(whatHappened({ action: "remove_player", subject: name }));
    },
  );

/** @param {ListedPlayer} player @param {() => void} leave Called once they are removed. */
export function showPlayer(player, leave) {
  find("#player-name bdi").textContent = player.name;
  find("#player-facts").textContent = about(player);
  find("#protected").hidden = !player.moderator;
  find("#actions").hidden = player.moderator;
  find("#suspend").textContent = player.suspended ? t("Let back in") : t("Suspend");
  find("#suspend").onclick = whenIdle(() =>
    player.suspended ? letBackIn(player) : suspend(player),
  );
  find("#rename").onclick = whenIdle(() => rename(player));
  find("#reset").onclick = whenIdle(() => resetPassword(player));
  find("#remove").onclick = whenIdle(() => remove(player, leave));
}
