/** What every page with a masthead does. */

import { find, setText, showParts } from "../platform/dom.js";
import { guardAgainstDoubleTaps } from "../platform/double-tap.js";
import { t } from "../platform/messages.js";
import { keepForOffline } from "../platform/offline.js";
import { startLanguage } from "../profile/language.js";
import { watchOutbox } from "../profile/outbox.js";
import { outboxNote } from "../profile/outbox-note.js";
import { me, nameOf, pictureOf, whoIsPlaying } from "../profile/profiles.js";
import { openProfiles } from "./profiles-dialog.js";
import { showRenamed } from "./renamed.js";
import { storageWarning } from "./storage-warning.js";

/**
 * @param {() => void} render Called now, and when the profile or its games may have changed.
 * @param {{reloadOnUpdate?: boolean}} [options]
 * @returns {() => void} Draws the whole page again.
 */
export function startPage(render, options) {
  const show = () => {
    const name = nameOf(me());
    setText(find("#who .picture"), pictureOf(me()));
    setText(find("#who bdi"), whoIsPlaying() && name);
    find(".masthead").classList.toggle("named", whoIsPlaying() !== "");
    find("#who").setAttribute("aria-label", t("Who’s playing? {name}", { name }));
    for (const [id, parts] of Object.entries({ outbox: outboxNote, "keep-safe": storageWarning })) {
      const note = document.getElementById(id);
      if (note) showParts(note, parts());
    }
    showRenamed();
    render();
  };
  guardAgainstDoubleTaps();
  startLanguage();
  find("#who").onclick = () => openProfiles(show);
  show();
  watchOutbox(show);
  keepForOffline(options);
  return show;
}
