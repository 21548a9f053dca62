/** What every page with a masthead does. */

import { outboxNote, waiting } from "../account/notes.js";
import { faceOf, me, nameOf, whoIsPlaying } from "../account/profiles.js";
import { fillIfChanged, find, makeFace, setText, showParts } from "../platform/dom.js";
import { forgetTypedPasswords, whenLeftAlone } from "../platform/left-alone.js";
import { t } from "../platform/messages.js";
import { knownClasses } from "../records/classes.js";
import { openPage } from "../screen/open-page.js";
import { openProfiles, showProfiles } from "./profiles-dialog.js";
import { isAtRisk, storageWarning } from "./storage-warning.js";

const NOTES = [
  { id: "outbox", need: waiting, parts: outboxNote },
  { id: "keep-safe", need: isAtRisk, parts: storageWarning },
];

/**
 * @param {() => void} render Called once the records are read, and when they may have changed.
 * @param {object} [options]
 * @param {import("../screen/open-page.js").Need[]} [options.needs]
 * @param {(show: () => void) => void} [options.connect] Called once, before that.
 * @param {boolean} [options.reloadOnUpdate]
 */
export function startPage(render, { needs = [], connect, reloadOnUpdate } = {}) {
  const notes = NOTES.filter(({ id }) => document.getElementById(id));
  const show = () => {
    const name = nameOf(me());
    fillIfChanged(find("#who .picture"), faceOf(me()), () => [makeFace(faceOf(me()))]);
    setText(find("#who bdi"), whoIsPlaying() && name);
    find(".masthead").classList.toggle("named", whoIsPlaying() !== "");
    find("#who").setAttribute("aria-label", t("Who’s playing? {name}", { name }));
    for (const { id, parts } of notes) showParts(find(`#${id}`), parts());
    render();
    showProfiles();
  };
  const start = () => {
    find("#who").onclick = openProfiles;
    whenLeftAlone(forgetTypedPasswords);
    connect?.(show);
    show();
    return show;
  };
  openPage([...needs, knownClasses, ...notes.map(({ need }) => need)], start, { reloadOnUpdate });
}
