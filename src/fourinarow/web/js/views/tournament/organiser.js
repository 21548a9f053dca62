/** The organiser's controls. All but Start and the results are in a dialog, off the big screen. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { copyText } from "../../platform/clipboard.js";
import { config, inThisLanguage, pageUrl } from "../../platform/config.js";
import { askYesOrNo, confirmLoss } from "../../platform/confirm.js";
import { find, make, setText } from "../../platform/dom.js";
import { saveFile } from "../../platform/download.js";
import { attempt, onSubmit, whileBusy } from "../../platform/forms.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { setProjected } from "../../platform/projector.js";
import { typed } from "../texts.js";
import { isRoundInPlay, tablesReady } from "./pairings.js";
import { called, fillKeepingFocus, request, showOnly } from "./parts.js";
import { openResults, showResults } from "./results.js";
import { isPlaced } from "./standings.js";

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */
/** @import { Feed } from "./feed.js" */

const dialog = find("#manage-dialog", HTMLDialogElement);
const link = find("#link", HTMLInputElement);
/** @type {Feed} */
let feed;

export const isManaging = () => dialog.open;

/** @param {string} action @param {object} [body] */
const send = (action, body) => attempt(dialog, () => feed.send(action, body));

/** @param {string} offered @param {(nickname: string) => Promise<void>} use */
function askNickname(offered, use) {
  const asking = find("#nickname-dialog", HTMLDialogElement);
  const box = find("input", HTMLInputElement, asking);
  box.value = offered;
  setText(find("[role=alert]", HTMLElement, asking), "");
  find("[type=button]", HTMLElement, asking).onclick = () => asking.close();
  onSubmit("#nickname-dialog form", async ({ nickname }) => {
    await use(nickname);
    asking.close();
  });
  asking.showModal();
  box.select();
}

/** @param {string} text @param {string} label @param {() => void} onclick */
const button = (text, label, onclick) =>
  Object.assign(make("button", { type: "button", class: "button", "aria-label": label }, text), {
    onclick,
  });

/** @param {number} id @param {string} name @param {boolean} paused @param {TournamentView} view */
function pauseButton(id, name, paused, { format }) {
  const pause = () => send(`players/${id}/pause`, { paused: !paused });
  if (format === "swiss") {
    // Translators: A switch beside a player's name, for somebody who is not there.
    const away = button(t("Away"), t("{name} is away", { name }), pause);
    away.setAttribute("aria-pressed", String(paused));
    return away;
  }
  return paused
    ? // Translators: The organiser ends a player's break.
      button(t("Resume"), t("Resume {name}", { name }), pause)
    : button(t("Pause"), t("Pause {name}", { name }), pause);
}

/** @param {EntrantStanding} player @param {TournamentView} view */
function placeOf(player, view) {
  const [{ rank, points: count, no_show }, { state, format, placed: players }] = [player, view];
  if (state === "waiting") return "";
  // Translators: Beside the name of somebody who never came to their games.
  if (!isPlaced(player, view)) return no_show || state === "finished" ? t("did not play") : "";
  const place = t("Number {rank} of {players}", { rank, players });
  const points = tn("{count} point", "{count} points", { count });
  return format === "knockout" ? place : `${place} · ${points}`;
}

/** @param {EntrantStanding} player @param {TournamentView} view */
function entrantRow(player, view) {
  const [{ id, paused }, name] = [player, called(player.nickname)];
  const canPause = view.format !== "knockout" && view.state !== "finished";
  const remove = async () => {
    const question = sentences(
      t("Remove {name} from the tournament?", { name }),
      t("They lose any game in play, and cannot come back under this name."),
    );
    if (await confirmLoss({ question, no: t("Cancel"), yes: t("Remove") })) {
      send(`players/${id}/remove`);
    }
  };
  const rename = () =>
    askNickname(name, (nickname) => feed.send(`players/${id}/rename`, { nickname }));
  return make(
    "li",
    {},
    make("span", {}, typed(name), make("small", {}, placeOf(player, view))),
    make(
      "div",
      {},
      canPause ? Object.assign(pauseButton(id, name, paused, view), { id: `pause-${id}` }) : "",
      view.has_class ? "" : button(t("Rename"), t("Rename {name}", { name }), rename),
      button(t("Remove"), t("Remove {name}", { name }), remove),
    ),
  );
}

/** @param {number} number @param {boolean} isSilent */
function tableRow(number, isSilent) {
  const free = async () => {
    const question = t("Free table {number}? Its pair will go to another table.", { number });
    if (await confirmLoss({ question, no: t("Cancel"), yes: t("Free the table") }))
      send(`tables/${number}/remove`);
  };
  const freeing = button(t("Free the table"), t("Free table {number}", { number }), free);
  return make(
    "li",
    {},
    make(
      "span",
      {},
      t("Table {number}", { number }),
      make("small", {}, isSilent ? t("Asleep, or not connected") : ""),
    ),
    Object.assign(freeing, { id: `free-table-${number}` }),
  );
}

/** @param {TournamentView} view */
function showBegin(view) {
  const [begin, number] = [find("#begin"), view.round + 1];
  const isSwiss = view.format === "swiss";
  // Translators: A verb: begin the tournament.
  const label = t("Start");
  setText(find("#begin span"), isSwiss ? t("Start round {number}", { number }) : label);
  const start = () => feed.send(isSwiss ? `rounds/${number}` : "start");
  const confirmNoTables = () =>
    askYesOrNo({
      question: t("No tablet is a table yet, so nobody can play. Start the round anyway?"),
      no: t("Cancel"),
      yes: label,
    });
  begin.onclick = async () => {
    const hasNowhere = view.played_on === "tables" && !tablesReady(view);
    if (!hasNowhere || (await confirmNoTables())) whileBusy(begin, () => request(start));
  };
}

/** @param {string} code The class's. */
function showClass(code) {
  setProjected(true);
  const back = find("#to-class", HTMLAnchorElement);
  back.href = pageUrl("class/teach/", { code, tab: "tournaments" });
  const repeat = async () => {
    const made = await callAs(me(), "POST", `classes/${code}/tournaments`, { again: true });
    location.assign(pageUrl("tournament/", { code: made.code }));
  };
  find("#same-again").onclick = () => whileBusy(find("#same-again"), () => request(repeat));
}

/** The register and the pairs are on the big screen itself. @param {MouseEvent} event */
function onListTap({ target }) {
  const tapped = target instanceof Element ? target.closest("button") : null;
  const { player, pairing } = tapped?.dataset ?? {};
  const paused = tapped?.getAttribute("aria-pressed") !== "true";
  if (player) request(() => feed.send(`players/${player}/pause`, { paused }));
  if (pairing) openResults(Number(pairing));
}

/** @param {TournamentView} view */
export function showOrganiser(view) {
  const { is_organiser, state, joining, has_class, class_code, tables, silent_tables } = view;
  const isSwiss = view.format === "swiss";
  const isBetweenRounds = isSwiss && state === "running" && !isRoundInPlay(view);
  showOnly({
    "#manage": is_organiser,
    "#begin": is_organiser && (state === "waiting" || isBetweenRounds),
    "#open-results": is_organiser && view.round,
    "#to-class": class_code,
    "#same-again": class_code && state === "finished",
    "#sharing": !has_class,
    "#copy": !has_class,
    "#add-player": isSwiss && !has_class && state !== "finished",
    "#download": is_organiser && state === "finished",
    "#download-csv": state === "finished",
    "#joining":
      !has_class && (state === "waiting" || view.ends_in || (isSwiss && state === "running")),
    "#play-too": !has_class && joining && !view.you && !view.removed,
    "#end": state !== "finished",
  });
  if (!is_organiser) return;
  const invitation = inThisLanguage(view.link);
  if (link.value !== invitation) link.value = invitation;
  setText(find("#joining"), joining ? t("Close joining") : t("Open joining"));
  find("#joining").onclick = () => send("joining", { open: !joining });
  showBegin(view);
  showResults(view, feed);
  if (class_code) showClass(class_code);
  const players = [...view.standings].sort((a, b) =>
    a.nickname.localeCompare(b.nickname, config.locale),
  );
  const facts = players.map((each) => [each.id, each.nickname, each.paused, placeOf(each, view)]);
  fillKeepingFocus(find("#entrants"), [state, facts], () =>
    players.map((each) => entrantRow(each, view)),
  );
  const inUse = state === "finished" ? [] : tables;
  fillKeepingFocus(find("#tables"), [inUse, silent_tables], () =>
    inUse.map((number) => tableRow(number, silent_tables.includes(number))),
  );
}

/** @param {Feed} opened @param {string} ownName */
export function connectOrganiser(opened, ownName) {
  feed = opened;
  const message = find("[role=alert]", HTMLElement, dialog);
  find("#rows").onclick = onListTap;
  find("#open-results").onclick = () => openResults();
  find("#add-player").onclick = () =>
    askNickname("", (name) => feed.send("entrants", { players: [name] }));
  /** @param {"xlsx" | "csv"} ending */
  const download = async (ending) => saveFile(`${feed.code}.${ending}`, await feed.results(ending));
  find("#download").onclick = () => request(() => download("xlsx"));
  find("#download-csv").onclick = () => attempt(dialog, () => download("csv"));
  find("#manage").onclick = () => {
    setText(message, "");
    dialog.showModal();
    feed.refresh();
  };
  find("#copy").onclick = async () => setText(message, await copyText(link.value, link));
  find("#play-too").onclick = () =>
    askNickname(ownName, (nickname) => feed.send("players", { nickname }));
  find("#end").onclick = async () => {
    const question = t("End the tournament now? Games that are not finished will not count.");
    if (!(await confirmLoss({ question, no: t("Keep playing"), yes: t("End it now") }))) return;
    attempt(dialog, async () => {
      await feed.send("end");
      dialog.close();
    });
  };
}
