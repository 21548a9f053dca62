/** The ways to a class's list of names. */

import { isPupil, openWithNoPupil } from "../../account/profiles.js";
import { fillIfChanged, make, makeFace } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { knownClasses } from "../../records/classes.js";
import { sayNotSaved } from "../../screen/profile-editor.js";

/** @param {string} id A class's. */
export const goToNames = (id) => openWithNoPupil("class/", { id }).catch(sayNotSaved);

/** A button for each class that this device knows. @param {Element} box */
export function showClasses(box) {
  const classes = knownClasses.value.map(({ id, name }) => ({ id, name }));
  fillIfChanged(box, classes, () =>
    classes.map(({ id, name }) => {
      const hint = make("small", {}, isPupil() ? t("I’m done") : t("Find your name"));
      const words = make("span", {}, make("bdi", {}, name), " ", hint);
      const button = make(
        "button",
        { type: "button", class: "button" },
        makeFace("friends"),
        words,
      );
      button.onclick = () => goToNames(id);
      return button;
    }),
  );
}
