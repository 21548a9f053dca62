/** The organiser's controls. All but Start and the results are in a dialog, off the big screen. */

import { copyText } from "../../platform/clipboard.js";
import { config, inThisLanguage } from "../../platform/config.js";
import { confirmLoss } from "../../platform/confirm.js";
import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { saveFile } from "../../platform/download.js";
import { attempt, onSubmit } from "../../platform/forms.js";
import { sentences, t } from "../../platform/messages.js";
import { called, showOnly, typed } from "./parts.js";

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */
/** @import { Feed } from "./feed.js" */

const dialog = find("#manage-dialog", HTMLDialogElement);
const link = find("#link", HTMLInputElement);
/** @type {Feed} */
let feed;

export const isManaging = () => dialog.open;

/** @param {string} action @param {object} [body] */
const send = (action, body) => attempt(dialog, () => feed.send(action, body));

/** @param {string} action @param {string} offered */
function askNickname(action, offered) {
  const asking = find("#nickname-dialog", HTMLDialogElement);
  const box = find("input", HTMLInputElement, asking);
  box.value = offered;
  setText(find("[role=alert]", HTMLElement, asking), "");
  find("[type=button]", HTMLElement, asking).onclick = () => asking.close();
  onSubmit("#nickname-dialog form", async ({ nickname }) => {
    await feed.send(action, { nickname });
    asking.close();
  });
  asking.showModal();
  box.select();
}

/** @param {Pick<EntrantStanding, "id" | "nickname" | "paused"> & {canPause: boolean}} player */
function entrantRow({ id, nickname: name, paused, canPause }) {
  /** @param {string} text @param {string} label @param {() => void} onclick */
  const button = (text, label, onclick) =>
    Object.assign(make("button", { type: "button", class: "button", "aria-label": label }, text), {
      onclick,
    });
  const remove = async () => {
    const question = sentences(
      t("Remove {name} from the tournament?", { name }),
      t("They lose any game in play, and cannot come back under this name."),
    );
    if (await confirmLoss({ question, no: t("Cancel"), yes: t("Remove") })) {
      send(`players/${id}/remove`);
    }
  };
  const rename = () => askNickname(`players/${id}/rename`, name);
  const pause = () => send(`players/${id}/pause`, { paused: !paused });
  const pausing = paused
    ? // Translators: The organiser ends a player's break.
      button(t("Resume"), t("Resume {name}", { name }), pause)
    : button(t("Pause"), t("Pause {name}", { name }), pause);
  return make(
    "li",
    {},
    make("span", {}, typed(name)),
    make(
      "div",
      {},
      canPause ? Object.assign(pausing, { id: `pause-${id}` }) : "",
      button(t("Rename"), t("Rename {name}", { name }), rename),
      button(t("Remove"), t("Remove {name}", { name }), remove),
    ),
  );
}

/** @param {TournamentView} view */
export function showOrganiser(view) {
  const { is_organiser, state, joining } = view;
  showOnly({
    "#manage": is_organiser,
    "#begin": is_organiser && state === "waiting",
    "#download": is_organiser && state === "finished",
    "#download-csv": state === "finished",
    "#joining": state === "waiting" || view.ends_in,
    "#play-too": joining && !view.you && !view.removed,
    "#end": state !== "finished",
  });
  if (!is_organiser) return;
  const invitation = inThisLanguage(view.link);
  if (link.value !== invitation) link.value = invitation;
  setText(find("#joining"), joining ? t("Close joining") : t("Open joining"));
  find("#joining").onclick = () => send("joining", { open: !joining });
  const canPause = view.format === "arena" && state !== "finished";
  const players = view.standings
    .map(({ id, nickname, paused }) => ({ id, nickname: called(nickname), paused, canPause }))
    .sort((a, b) => a.nickname.localeCompare(b.nickname, config.locale));
  const focused = document.activeElement;
  fillIfChanged(find("#entrants"), players, () => players.map(entrantRow));
  if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus();
}

/** @param {Feed} opened @param {(job: () => Promise<void>) => void} request @param {string} ownName */
export function connectOrganiser(opened, request, ownName) {
  feed = opened;
  const message = find("[role=alert]", HTMLElement, dialog);
  find("#begin").onclick = () => request(() => feed.send("start"));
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
  find("#play-too").onclick = () => askNickname("players", ownName);
  find("#end").onclick = async () => {
    const question = t("End the tournament now? Games that are not finished will not count.");
    if (!(await confirmLoss({ question, no: t("Keep playing"), yes: t("End it now") }))) return;
    attempt(dialog, async () => {
      await feed.send("end");
      dialog.close();
    });
  };
}
