/** Tell the player what has become of their games and their account. */

import { data } from "../generated/refusals.js";
import { config, pageUrl } from "../platform/config.js";
import { ignoreStorageError } from "../platform/database.js";
import { find } from "../platform/dom.js";
import { sentences, t, tn } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { refusalText } from "../platform/refusals.js";
import { outcomeOf } from "../records/game.js";
import { Held } from "../records/held.js";
import { allPending } from "../records/store.js";
import { holdUp } from "./contact.js";
import { accountOf, changeMe, isPupil, me, nameOf } from "./profiles.js";

/** @import { Part } from "../platform/dom.js" */
/** @import { Refusal } from "../platform/refusals.js" */
/** @import { Game } from "../records/game.js" */
/** @import { News } from "./people.js" */

/** @param {string} text @param {string} [page] */
const link = (text, page = "account/") => ({ text, href: pageUrl(page) });

const signInAgain = () =>
  isPupil() ? t("Ask your teacher.") : link(t("Sign in again to send your games."));

/** The usual words for an unknown code say to try again, but this refusal is final. @param {Refusal} refusal */
export const whyUncounted = (refusal) =>
  Object.hasOwn(data.refusals, refusal.code)
    ? refusalText(refusal)
    : t("The server could not check this game.");

/** How many finished games the accounts on this device have yet to send. */
export const waiting = new Held(async (tx, person) => {
  const linked = config.hasServer ? (await tx.people.getAll()).filter((each) => each.account) : [];
  const pending = await allPending(tx);
  const counts = linked.map(({ id }) => pending.get(id)?.games ?? 0);
  const mine = counts[linked.findIndex(({ id }) => id === person)] ?? 0;
  const stuck = linked.find(
    ({ id, account }, at) => id !== person && account.expired && counts[at],
  );
  return { mine, others: counts.reduce((sum, count) => sum + count, 0) - mine, stuck };
});

/** @returns {Part[]} */
export function outboxNote() {
  const { mine, others, stuck } = waiting.value;
  const parts = [];
  if (mine) {
    parts.push(
      tn("{count} game waiting to be sent.", "{count} games waiting to be sent.", { count: mine }),
      accountOf()?.expired ? signInAgain() : holdUp,
    );
  }
  if (others && !isPupil()) {
    parts.push(
      tn(
        "Another player has {count} game waiting to be sent.",
        "Another player has {count} games waiting to be sent.",
        { count: others },
      ),
    );
    if (stuck) parts.push(t("{name} needs to sign in again.", { name: nameOf(stuck) }));
  }
  if (me().offer && !accountOf()?.expired && !document.getElementById("offer"))
    parts.push(link(t("Did you play here before you signed in?"), "account/"));
  return parts;
}

/** What became of a game for points that has just ended. @param {Game} game @returns {Part[]} */
export function deliveryNote(game) {
  if (!config.hasServer) return [];
  if (game.uncounted) return [t("Not counted."), whyUncounted(game.uncounted)];
  if (!accountOf()) return outcomeOf(game) === "win" ? [link(t("Sign in to be ranked."))] : [];
  const board = isPupil() ? [] : [link(t("See the leaderboard."), "leaderboard/")];
  if (!game.unsent) return [t("Recorded."), ...board];
  if (accountOf()?.expired) return [signInAgain()];
  return [t("Saved here, and waiting to be sent.")];
}

/** @param {News} news */
function wordsFor(news) {
  if (news.about === "uncounted")
    return sentences(t("One of your games does not count."), whyUncounted(news.refusal));
  if (news.about === "renamed") {
    const values = { name: me().account?.name ?? "" };
    if (isPupil()) return t("Your teacher changed your name to {name}.", values);
    return t("A moderator changed your name to {name}. Use that name when you sign in.", values);
  }
  if (isPupil())
    return sentences(t("Your games are safe here, but cannot be sent."), t("Ask your teacher."));
  return news.about === "lost"
    ? t(
        "This site has lost your account. Your games are safe here: make a new account to keep them.",
      )
    : t(
        "You have been signed out. Your games are safe here: sign in again to keep them in your account.",
      );
}

/** The news that this page has shown, until that is stored. */
let shown = "";
/** The sentences in the notice, which later news must not hide before they are read. @type {string[]} */
let unread = [];

/** Say, once, whatever has happened to the player's account. */
export function tellNews() {
  const { news = [] } = me();
  const words = sentences(...new Set(news.map(wordsFor)));
  if (document.hidden || words === shown) return;
  shown = words;
  if (!words) return;
  unread = [...new Set([...(find("#notice").hidden ? [] : unread), ...news.map(wordsFor)])];
  showNotice(sentences(...unread));
  changeMe((profile) => ({ news: profile.news?.slice(news.length) })).catch(ignoreStorageError);
}
