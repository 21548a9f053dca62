/** The ways to a class's list of names. */

import { seatGuest } from "../../account/people.js";
import { handOver, isPupil, whyAsking } from "../../account/profiles.js";
import { fillIfChanged, make, makeFace } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { knownClasses } from "../../records/classes.js";
import { sayNotSaved } from "../../screen/profile-editor.js";

/** A pupil who was playing leaves, so that the list is no way back into their profile. @param {string} id A class's. */
export const goToNames = (id) =>
  handOver(async (tx) => (isPupil() || whyAsking()) && seatGuest(tx), "class/", { id }).catch(
    sayNotSaved,
  );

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
