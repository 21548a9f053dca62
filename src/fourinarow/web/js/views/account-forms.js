/** Signing in, and looking after the account. */

import { asApiError, call } from "../platform/api.js";
import { find } from "../platform/dom.js";
import { sentences, t, tn } from "../platform/messages.js";
import { sendWaitingGames, signIn, signOut } from "../profile/outbox.js";
import { amend, gameId, gamesOf, pointsIn, results } from "../profile/results.js";
import { identity } from "../profile/settings.js";

/**
 * @param {string} selector
 * @param {(fields: Record<string, unknown>) => Promise<unknown>} action
 * @param {string} [done] Said once it has worked.
 */
function onSubmit(selector, action, done = "") {
  const form = find(selector, HTMLFormElement);
  const message = find("[role=alert]", HTMLElement, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    message.textContent = "";
    try {
      await action(Object.fromEntries(new FormData(form)));
      form.reset();
      message.className = "good";
      message.textContent = done;
    } catch (error) {
      message.className = "bad";
      message.textContent = asApiError(error).message;
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
}

/** The guest's games that this player has not yet been asked about. @param {string} name */
const unclaimedBy = (name) =>
  gamesOf(undefined).filter((game) => !game.declined_by?.includes(name));

/** @param {boolean} wanted */
function answerOffer(wanted) {
  const name = identity.get()?.name;
  if (!name) return;
  for (const game of unclaimedBy(name)) {
    amend(game, wanted ? { player: name } : { declined_by: [...(game.declined_by ?? []), name] });
  }
  showForms();
  find("h1").focus();
  sendWaitingGames();
}

export function showForms() {
  const player = identity.get();
  const name = player && !player.expired ? player.name : null;
  find("#signed-out").hidden = Boolean(name);
  find("#manage").hidden = !name;
  find("#sign-out").hidden = !player;
  find("#expired").hidden = !player?.expired;
  for (const field of document.querySelectorAll("#manage [autocomplete=username]")) {
    field.setAttribute("value", name ?? "");
  }

  const offered = name ? unclaimedBy(name) : [];
  find("#offer").hidden = offered.length === 0;
  find("#offer p").textContent = sentences(
    tn(
      "A guest played {count} game on this device.",
      "A guest played {count} games on this device.",
      { count: offered.length },
    ),
    tn("They won {count} point.", "They won {count} points.", { count: pointsIn(offered) }),
    t("Was that you?"),
  );
}

export function connectForms() {
  for (const [form, route] of /** @type {const} */ ([
    ["#sign-in", "session"],
    ["#sign-up", "accounts"],
  ])) {
    onSubmit(form, (fields) => signIn(route, fields).then(() => find("h1").focus()));
  }
  onSubmit(
    "#change-password",
    (fields) => call("PUT", "account/password", fields),
    t("Your password is changed, and other devices are signed out."),
  );
  onSubmit("#delete-account", async (fields) => {
    const name = identity.get()?.name;
    await call("DELETE", "account", fields);
    if (name) for (const game of gamesOf(name)) results.remove(gameId(game));
    await signOut();
  });
  find("#sign-out").addEventListener("click", signOut);
  find("#claim").addEventListener("click", () => answerOffer(true));
  find("#decline").addEventListener("click", () => answerOffer(false));
}
