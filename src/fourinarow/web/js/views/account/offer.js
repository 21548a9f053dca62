/** The one question after a sign-in: which of a guest's games are yours? */

import { sendWaiting } from "../../account/contact.js";
import { keep, offered } from "../../account/offer.js";
import { allProfiles, changeMe, faceOf, isPupil, me, nameOf } from "../../account/profiles.js";
import { ignoreStorageError } from "../../platform/database.js";
import { fillIfChanged, find, make, makeFace, setText } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { pointsFor } from "../../records/game.js";
import { describe } from "../past-game.js";
import { sayDone } from "./outcome.js";

/** @import { Offered } from "../../account/offer.js" */

/** @param {Offered} line */
function wordsFor({ game, seat, tournament }) {
  if (game) return describe(game);
  const [title, detail] = tournament
    ? [tournament, t("Class tournament")]
    : [seat ? t("Online game") : t("Puzzles, lessons and stars"), seat ?? ""];
  return make("div", {}, make("b", {}, make("bdi", {}, title)), make("small", {}, detail));
}

/** @param {Offered[]} kept */
async function answer(kept) {
  const isAll = kept.length === offered.value.length;
  try {
    await keep(kept);
  } catch (error) {
    ignoreStorageError(error);
    return showNotice(t("This browser could not save that, so nothing has changed."));
  }
  const count = kept.reduce((sum, { game }) => sum + (game ? pointsFor(game) : 0), 0);
  sayDone(
    sentences(
      kept.length > 0 && t("What you ticked is now yours."),
      count > 0 && tn("{count} point is now yours.", "{count} points are now yours.", { count }),
      !isAll && t("The rest will wait here for whoever played it."),
    ),
  );
  sendWaiting();
}

export const askAboutOffer = () => askAbout(offered.value);

/** Closing it means "later". @param {Offered[]} lines */
function askAbout(lines) {
  if (lines.length === 0) return;
  const [all, keeping] = [
    find("#all-offered", HTMLInputElement),
    find("#keep-offered", HTMLButtonElement),
  ];
  const boxes = lines.map(() => make("input", { type: "checkbox" }));
  const ticked = () => lines.filter((_, index) => boxes[index].checked);
  const showTicks = () => {
    all.checked = ticked().length === lines.length;
    keeping.disabled = ticked().length === 0;
  };
  find("#offered").replaceChildren(
    ...lines.map((line, index) => make("li", {}, make("label", {}, boxes[index], wordsFor(line)))),
  );
  find("#offered").onchange = showTicks;
  find("#all-line").hidden = lines.length === 1;
  all.onchange = () => {
    for (const box of boxes) box.checked = all.checked;
    showTicks();
  };
  showTicks();
  keeping.onclick = () => answer(ticked());
  find("#leave-offered").onclick = () => answer([]);
  find("#offer-dialog", HTMLDialogElement).showModal();
}

/** A class's tablet may have had many players, so a pupil first says which they were. */
function showEarlierPlayers() {
  const linesOf = (/** @type {string} */ id) => offered.value.filter(({ from }) => from === id);
  const players = allProfiles().filter(({ id }) => linesOf(id).length);
  find("#earlier").hidden = players.length === 0;
  fillIfChanged(find("#earlier-players"), players, () =>
    players.map((profile) => {
      const name = make("bdi", {}, nameOf(profile));
      const tile = make("button", { class: "button" }, makeFace(faceOf(profile)), name);
      tile.onclick = () => askAbout(linesOf(profile.id));
      return tile;
    }),
  );
}

export function showOffer() {
  const isWaiting = Boolean(me().offer);
  if (isPupil()) showEarlierPlayers();
  find("#offer").hidden = offered.value.length === 0 || isPupil();
  find("#offer").classList.toggle("note", isWaiting);
  setText(
    find("#offer span"),
    isWaiting ? t("Did you play here before you signed in?") : t("A guest has played here."),
  );
  find("#offer button").onclick = askAboutOffer;
  if (isWaiting && (offered.value.length === 0 || isPupil()))
    changeMe(() => ({ offer: undefined })).catch(ignoreStorageError);
}
