/** One tournament's page: the big screen for an organiser or a watcher, or a player's own. */

import { isAnonymous } from "../../account/people.js";
import { accountOf, me, nameOf } from "../../account/profiles.js";
import { parameter, setAddress } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { find, setText } from "../../platform/dom.js";
import { onSubmit, whileBusy } from "../../platform/forms.js";
import { sentences, t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { keepAwake } from "../../platform/wake-lock.js";
import { holdSeat } from "../../records/seats.js";
import { memberships } from "../../records/tournaments.js";
import { becomeTable, endTable } from "../../screen/being-a-table.js";
import { canMove, showPrivateLink } from "../../screen/private-link.js";
import { showDisplay, wantedForDisplay } from "./display.js";
import { Feed, isFinal } from "./feed.js";
import { fitWall } from "./fit.js";
import { connectOrganiser, isManaging, showOrganiser } from "./organiser.js";
import { request, showOnly } from "./parts.js";
import { aboutBreak, showPlayer } from "./player.js";
import { isPodiumCutShort } from "./standings.js";
import { showStart } from "./start.js";
import { goToGame, showTable } from "./table.js";

/** @import { TournamentView } from "../../generated/api.js" */
/** @import { Table } from "../../records/table.js" */

const isWatching = parameter("view") === "screen";
const state = find("#state");

/** @param {string} code @param {boolean} watching */
const addressOf = (code, watching) =>
  pageUrl("tournament/", { code, ...(watching && { view: "screen" }) });

/** Why a visitor has no form to join with. @param {TournamentView} view */
function whyNotPlaying({ you, removed, joining, state, has_class }) {
  if (removed) return t("The organiser has taken you out of this tournament. You can still watch.");
  return you || joining || has_class || state === "finished"
    ? ""
    : t("Joining is closed. You can still watch.");
}

/** @param {TournamentView} view @param {boolean} isWall */
function show(view, isWall) {
  const place = memberships.read(view.code);
  const canJoin = !isWall && view.joining && !view.you && !view.removed && !view.has_class;
  const canBeTable = !isWall && view.played_on === "tables" && view.state !== "finished";
  find("#join button").classList.toggle("primary", !canBeTable);
  document.body.classList.toggle("wall", isWall);
  setAddress({ url: addressOf(view.code, isWatching) });
  const { you } = view;
  // The big screen has no card for an organiser who plays too.
  const isResting = isWall && you?.paused && view.state === "running" && view.ends_in !== 0;
  const missed = isResting && you.paused_by === "absence" ? aboutBreak(you, view) : "";
  setText(state, isWall ? missed : whyNotPlaying(view));
  const isWaiting = you ? !you.out && !you.paused : false;
  keepAwake("tournament", view.state !== "finished" && (isWall || isWaiting));
  showOnly({
    "#table-offer": canBeTable,
    "#join": canJoin,
    "#leave": !view.has_class,
    "#you": !isWall && view.you,
    "#display": !canJoin,
    "#controls": true,
    "#come-back": isResting,
    "#move-player": !isWall && view.you && view.state !== "finished" && canMove(place),
    "#move-organiser": canMove(place),
    "#switch-view": !view.is_organiser,
    "#full-screen": isWall && document.fullscreenEnabled,
  });
  const move = () => showPrivateLink(view, place?.secret ?? "", view.is_organiser);
  find("#move-player").onclick = find("#move-organiser").onclick = move;
  const other = find("#switch-view", HTMLAnchorElement);
  other.href = addressOf(view.code, !isWall);
  setText(other, isWall ? t("Leave the big screen") : t("Watch on the big screen"));
  showDisplay(view, isWall);
  showPlayer(view);
  showOrganiser(view);
  fitWall();
}

/** @param {boolean} isTable */
function layOutAsTable(isTable) {
  document.body.classList.toggle("at-table", isTable);
  showOnly({ "#table": isTable });
  keepAwake("table", isTable);
}

/** @param {TournamentView} view @param {Table} table @param {Feed} feed */
async function serveAsTable(view, table, feed) {
  if (view.room) {
    feed.stop();
    return goToGame({ ...table, number: view.your_table ?? undefined }, view.room);
  }
  if (view.your_table && view.state !== "finished") {
    layOutAsTable(true);
    setText(state, "");
    return showTable(view, table, feed);
  }
  if (table.number && view.state !== "finished")
    showNotice(t("This tablet is not a table any more."));
  feed.stop();
  await endTable(table, () => feed.refresh());
}

/** @param {string} code As it was typed. */
export function openTournament(code) {
  let isWall = isWatching;
  let [isPaused, needsEverybody] = [false, false];
  const feed = new Feed(code, !isWatching, {
    wanted() {
      const { top, boards } = wantedForDisplay(isWall);
      if (feed.table) return { top: 0, boards: 0 };
      return isManaging() || needsEverybody ? { boards } : { top, boards };
    },
    show(view) {
      if (feed.table) return serveAsTable(view, feed.table, feed);
      // An organiser who plays too may keep the big screen in a second tab.
      if (view.room && view.played_on !== "tables" && !(isWatching && view.is_organiser)) {
        feed.stop();
        const address = pageUrl("online/", { room: view.room });
        return holdSeat(view.room, { secret: feed.secret ?? "" }).then(() =>
          location.replace(address),
        );
      }
      isPaused = Boolean(view.you?.paused);
      if (view.is_organiser && !isWall) {
        isWall = true;
        return feed.refresh();
      }
      if (isPodiumCutShort(view)) {
        needsEverybody = true;
        return feed.refresh();
      }
      const offer = find("#be-table");
      const become = async () => {
        feed.stop();
        await becomeTable(view, me()).finally(() => feed.refresh());
      };
      offer.onclick = () => whileBusy(offer, () => request(become));
      layOutAsTable(false);
      show(view, isWall);
    },
    failed(error) {
      const { message } = error;
      if (!isFinal(error)) {
        const kept = memberships.read(feed.code) && t("Your place is kept.");
        return setText(state, sentences(message, t("Trying again…"), kept));
      }
      setText(state, message);
      keepAwake("tournament", false);
      document.body.classList.remove("wall");
      layOutAsTable(false);
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      for (const id of [
        "table-offer",
        "join",
        "you",
        "round",
        "display",
        "controls",
        "facts",
        "time-left",
      ]) {
        find(`#${id}`).hidden = true;
      }
      for (const [target, type] of wakers) target.removeEventListener(type, wake);
      find(".code-box input", HTMLInputElement).value = code;
      showStart();
    },
  });
  const wake = () => document.hidden || feed.refresh();
  /** @type {[EventTarget, string][]} */
  const wakers = [
    [window, "online"],
    [document, "visibilitychange"],
  ];
  for (const [target, type] of wakers) target.addEventListener(type, wake);

  const ownName = accountOf()?.name ?? (isAnonymous(me()) ? "" : nameOf(me()));
  find("#join input", HTMLInputElement).value = ownName;
  onSubmit("#join", ({ nickname }) => feed.send("players", { nickname }));
  find("#pause").onclick = find("#come-back").onclick = () =>
    request(() => feed.send("pause", { paused: !isPaused }));
  find("#full-screen").onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  connectOrganiser(feed, ownName);
  addEventListener("resize", fitWall);

  setAddress({ url: addressOf(code, isWatching) });
  find("#start").hidden = true;
  setText(state, t("Loading…"));
  feed.refresh();
}
