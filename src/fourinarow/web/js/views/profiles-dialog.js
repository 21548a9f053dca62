/** "Who's playing?": switch profile, add one, or change this one's name and picture. */

import { find, make } from "../platform/dom.js";
import {
  addProfile,
  allProfiles,
  changeProfile,
  freePicture,
  me,
  nameOf,
  pictureOf,
  switchTo,
} from "../profile/profiles.js";

const chooser = find("#profiles-dialog", HTMLDialogElement);
const editor = find("#profile-dialog", HTMLDialogElement);

/** @typedef {{name: string, picture: string, chosen?: boolean}} Look */

/** @param {Look} look @param {(look: Look) => void} save */
function edit(look, save) {
  const form = find("form", HTMLFormElement, editor);
  const [name, picture] = ["nickname", "picture"].map(
    (field) => /** @type {{value: string}} */ (form.elements.namedItem(field)),
  );
  [name.value, picture.value] = [look.name, look.picture];
  form.onsubmit = () => save({ name: name.value.trim(), picture: picture.value, chosen: true });
  find("#cancel-profile").onclick = () => editor.close();
  editor.showModal();
}

/** @param {() => void} onChange */
export function openProfiles(onChange) {
  const tiles = allProfiles().map((profile) => {
    const isMe = profile.id === me().id;
    const picture = make("span", { class: "picture", "aria-hidden": "true" }, pictureOf(profile));
    const tile = make(
      "button",
      { class: "button", "aria-current": String(isMe) },
      picture,
      make("bdi", {}, nameOf(profile)),
    );
    tile.onclick = () => isMe || switchTo(profile.id);
    return tile;
  });
  const add = find("#add-profile");
  find("#profiles").replaceChildren(...tiles, add);
  add.onclick = () =>
    edit({ name: "", picture: freePicture() }, (look) => switchTo(addProfile(look).id));
  find("#edit-profile").onclick = () =>
    edit(me(), (look) => {
      changeProfile(me().id, look);
      onChange();
    });
  chooser.showModal();
}
