/** "Who's playing?": switch profile, add one, or change this one's name and picture. */

import { setPlaying } from "../account/people.js";
import {
  faceOf,
  handOver,
  me,
  nameOf,
  profilesInReach,
  switchTo,
  whyAsking,
} from "../account/profiles.js";
import { ignoreStorageError, reading, writing } from "../platform/database.js";
import { drawIfChanged, find, make, makeFace, setText } from "../platform/dom.js";
import { sentences, t } from "../platform/messages.js";
import { changing } from "../records/held.js";
import { editMyProfile, editNewProfile, sayNotSaved } from "../screen/profile-editor.js";
import { showClasses } from "./class/ways-in.js";

const chooser = find("#profiles-dialog", HTMLDialogElement);

/** @type {Record<string, () => string>} */
const REASONS = {
  removed: () => t("That player is removed from this device."),
  deleted: () => t("The account is deleted, with its points and games."),
  gone: () =>
    t(
      "Your account has been deleted, with its points and games. If you did not do that, ask whoever runs this site.",
    ),
  pupil: () => sentences(t("Sign in to your class again."), t("If you cannot, ask your teacher.")),
  left: () => t("Your teacher has closed your class, or taken your name off it."),
  found: () => t("This browser forgot its players, but their accounts are safe."),
};
let hasAsked = false;
/** Stands for one opening of the dialog. */
let shown = {};

/** Somebody who looks for their picture learns why it has gone. */
async function sayWhoHasGone() {
  const picture = await reading((tx) => tx.device.get("gone"));
  if (!picture) return;
  const words = t("An account was deleted, so that player has left this device.");
  find("#why-asking").replaceChildren(makeFace(faceOf({ picture })), " ", words);
  await writing((tx) => tx.device.delete("gone")).catch(ignoreStorageError);
}

const stopAsking = () => changing((tx) => tx.device.delete("asking")).catch(ignoreStorageError);

function draw() {
  const why = whyAsking();
  const profiles = profilesInReach().filter(({ id }) => !why || id !== me().id);
  const tiles = profiles.map((profile) => {
    const isMe = profile.id === me().id;
    const tile = make(
      "button",
      { class: "button", "aria-current": String(isMe) },
      makeFace(faceOf(profile)),
      make("bdi", {}, nameOf(profile)),
    );
    tile.onclick = () => isMe || switchTo(profile.id).catch(sayNotSaved);
    return tile;
  });
  const adding = find("#add-profile");
  find("#profiles").replaceChildren(...tiles, adding);
  adding.onclick = () =>
    editNewProfile((add) => handOver(async (tx) => setPlaying(tx, await add(tx))), profiles);
  find("#edit-profile").onclick = editMyProfile;
  find("#edit-profile").hidden = Boolean(why);
  setText(find("#why-asking"), why ? REASONS[why]() : "");
  setText(find("#close-profiles"), why ? t("Play as a guest") : t("Close"));
  chooser.onclose = () => why && stopAsking();
  const link = find("a", HTMLAnchorElement, chooser);
  link.onclick = (event) => {
    if (!why) return;
    event.preventDefault();
    stopAsking().then(() => location.assign(link.href));
  };
  sayWhoHasGone();
}

/** A sync may change a profile or its picture, and must not take a tile from under a finger. */
function drawIfNeeded() {
  const people = profilesInReach().map((profile) => [profile.id, profile.account?.name]);
  showClasses(find("#classes"));
  drawIfChanged(shown, [people, whyAsking()], draw);
}

export function openProfiles() {
  shown = {};
  drawIfNeeded();
  chooser.showModal();
}

/** Keep it true while it is open, and open it if nobody has said who is playing. */
export function showProfiles() {
  if (chooser.open) drawIfNeeded();
  if (!whyAsking() || hasAsked) return;
  hasAsked = true;
  // A class's own page is where a pupil signs in again.
  if (whyAsking() !== "pupil" || !document.getElementById("which-class")) openProfiles();
}
