/** Before there is a code: making a tournament, or going back to one. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { spacedCode } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { fillIfChanged, find, make } from "../../platform/dom.js";
import { onSubmit } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import {
  memberships,
  myTournaments,
  secretFor,
  storePlace,
  UNMADE,
} from "../../records/tournaments.js";
import { connectFoldedChoice } from "../../screen/board-choice.js";
import { showOnly, typed } from "./parts.js";

function showMinutes() {
  const isArena = find("[value=arena]", HTMLInputElement).checked;
  find("#minutes").hidden = find("#minutes input", HTMLInputElement).disabled = !isArena;
}

export function showMine() {
  const mine = myTournaments().map(({ code, name, over }) => ({ code, name, over }));
  const links = () =>
    mine.map(({ code, name, over }) =>
      make(
        "a",
        { class: "button", href: pageUrl("tournament/", { code }) },
        typed(name),
        over ? make("small", {}, t("Finished")) : make("small", {}, typed(spacedCode(code))),
      ),
    );
  fillIfChanged(find("#mine div"), mine, links);
  showOnly({ "#mine": mine.length });
}

export function showStart() {
  showOnly({ "#start": true });
  showMine();
  showMinutes();
}

/** @param {(code: string) => void} open Called with a tournament that has been made. */
export function connectStart(open) {
  find("#formats").onchange = showMinutes;
  const chosenBoard = connectFoldedChoice();
  onSubmit("#create", async ({ title: name, format, minutes, clock }) => {
    const [seconds, increment] = clock.split("+").map(Number);
    const secret = await secretFor(UNMADE);
    const plan = { name, format, minutes: Number(minutes) || null, clock: { seconds, increment } };
    const { code } = await callAs(me(), "POST", "tournaments", {
      secret,
      ...plan,
      ...chosenBoard(),
    });
    await Promise.all([storePlace(code, { secret, name }), memberships.remove(UNMADE)]);
    open(code);
  });
}
