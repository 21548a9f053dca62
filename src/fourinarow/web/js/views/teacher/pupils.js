/** The Pupils tab: how they get in, who they are, and adding more. */

import { asApiError } from "../../platform/api.js";
import { spacedCode } from "../../platform/codes.js";
import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { onSubmit } from "../../platform/forms.js";
import { whenLeftAlone } from "../../platform/left-alone.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { showCaveat } from "../../platform/refusals.js";
import { plainAddress, typed } from "../texts.js";
import { printCards, putCardsAway } from "./cards.js";
import { ask, askForFile, readClassAgain, setClass, theClass } from "./class.js";
import { sentOnce } from "./once.js";
import { drawing, onTap, picturesInOrder, sayDone } from "./parts.js";
import { aboutPaste } from "./pasted.js";
import { connectPupil, openPupil } from "./pupil.js";

const adding = find("#add-dialog", HTMLDialogElement);
/** The page may be on a projector. */
let showsPictures = false;

/** @param {{id: string, name: string, pictures: string[]}} pupil */
function tile({ id, name, pictures }) {
  const attributes = { type: "button", class: "button", id: `pupil-${id}` };
  const button = make("button", { ...attributes, "aria-haspopup": "dialog" }, typed(name));
  button.onclick = () => openPupil(id);
  if (showsPictures) button.append(picturesInOrder(pictures));
  return make("li", {}, button);
}

/** Without it the address and the code still do. */
function showQrCode() {
  find("#qr").hidden = true;
  askForFile("/qr.svg").then(async (file) => {
    find("#qr").replaceChildren(drawing(await file.text()));
    find("#qr").hidden = false;
  }, asApiError);
}

export function showPupils() {
  const { pupils, code, link, caveat_code } = theClass;
  setText(find("#address"), plainAddress(link));
  setText(find("#code"), spacedCode(code));
  showCaveat(caveat_code);
  find("#caveat").hidden = !caveat_code;
  setText(find("#pupil-count"), tn("{count} pupil", "{count} pupils", { count: pupils.length }));
  find("#print-cards").hidden = find("#show-pictures").hidden = pupils.length === 0;
  setText(find("#show-pictures"), showsPictures ? t("Hide pictures") : t("Show pictures"));
  find("#pupil-list").classList.toggle("with-pictures", showsPictures);
  fillIfChanged(find("#pupil-list"), [pupils, showsPictures], () => pupils.map(tile));
}

function hideSecrets() {
  putCardsAway();
  if (!showsPictures) return;
  showsPictures = false;
  showPupils();
}

/** @returns {() => void} Closes the tab. */
export function openPupils() {
  showQrCode();
  return hideSecrets;
}

function connectAdding() {
  const once = sentOnce();
  find("#add-pupils").onclick = () => adding.showModal();
  find("#cancel-add").onclick = () => adding.close();
  onSubmit("#add-dialog form", async ({ pupils: paste }) => {
    const before = theClass.pupils.map(({ id }) => id);
    /** @param {typeof theClass} view */
    const newIn = (view) => view.pupils.filter(({ id }) => !before.includes(id));
    const view = await once(
      () => ask("POST", "/pupils", { pupils: paste.split(/\r?\n/) }),
      () => readClassAgain().then((now) => (newIn(now).length ? now : undefined)),
    );
    const added = newIn(view);
    setClass(view);
    adding.close();
    find("form", HTMLFormElement, adding).reset();
    const count = added.length;
    sayDone(
      sentences(
        tn("{count} pupil was added.", "{count} pupils were added.", { count }),
        aboutPaste(paste, added, view.left_out ?? []),
      ),
    );
    const print = make("button", { id: "print-new", class: "button" }, t("Print the new cards"));
    onTap(print, () => printCards(added.map(({ id }) => id)));
    if (count) find("#done").append(" ", print);
  });
}

export function connectPupils() {
  connectAdding();
  connectPupil();
  onTap(find("#print-cards"), printCards);
  find("#show-pictures").onclick = () => {
    showsPictures = !showsPictures;
    showPupils();
  };
  whenLeftAlone(hideSecrets);
}
