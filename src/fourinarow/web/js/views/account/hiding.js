/** Hiding from the leaderboards. The card shows only what the server has said. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { find, setText } from "../../platform/dom.js";
import { attempt } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";

export function connectHiding() {
  const [card, button] = [find("#hiding"), find("#hide")];
  /** @param {import("../../generated/api.js").Hiding} hiding */
  function show({ hidden }) {
    setText(
      find("#hiding-state"),
      hidden
        ? t("You are hidden. You keep your points and rating, and only you see them there.")
        : t("Other people can see your name, points and rating there."),
    );
    setText(button, hidden ? t("Show me on the leaderboard") : t("Hide me from the leaderboard"));
    button.hidden = false;
    button.onclick = () => ask("PUT", { hidden: !hidden });
  }
  /** @param {string} method @param {object} [body] */
  const ask = (method, body) =>
    attempt(card, async () => show(await callAs(me(), method, "account/hiding", body)));
  addEventListener("online", () => ask("GET"));
  ask("GET");
}
