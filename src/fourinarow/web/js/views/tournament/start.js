/** Before there is a code: making a tournament, or going back to one. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { spacedCode } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { fillIfChanged, find, make } from "../../platform/dom.js";
import { onSubmit } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { ownTable } from "../../records/table.js";
import {
  memberships,
  myTournaments,
  secretFor,
  storePlace,
  UNMADE,
} from "../../records/tournaments.js";
import { connectFoldedChoice } from "../../screen/board-choice.js";
import { aboutPaste } from "../teacher/pasted.js";
import { typed } from "../texts.js";
import { showOnly } from "./parts.js";

/** @param {string} selector */
const radio = (selector) => find(`#create ${selector}`, HTMLInputElement);

/** Ask only what the chosen format needs. What is hidden is not sent. */
function showQuestions() {
  const isSwiss = radio("[value=swiss]").checked;
  const hasScreens = !(isSwiss && radio("[value=boards]").checked);
  if (!isSwiss && radio("#no-clock input").checked) radio("[data-usual]").checked = true;
  showOnly({ "#no-clock": isSwiss, "#board-choice": hasScreens });
  const wanted = {
    "#minutes": radio("[value=arena]").checked,
    "#in-rounds": isSwiss,
    "#pasted": isSwiss && !radio("[value=devices]").checked,
    "#clocks": hasScreens,
  };
  showOnly(wanted);
  for (const [selector, isWanted] of Object.entries(wanted))
    find(selector).toggleAttribute("disabled", !isWanted);
}

export function showMine() {
  const { code = "", name = "" } = ownTable.value ?? {};
  const places = myTournaments().filter((each) => each.code !== code);
  const mine = [...(name ? [{ code, name, over: false }] : []), ...places].map(
    ({ code, name, over }) => ({ code, name, over }),
  );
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
  showQuestions();
}

/** @param {(code: string) => void} open Called with a tournament that has been made. */
export function connectStart(open) {
  find("#create").onchange = ({ target }) => {
    if (target === radio("[value=swiss]")) radio("#no-clock input").checked = true;
    showQuestions();
  };
  const chosenBoard = connectFoldedChoice();
  onSubmit("#create", async (fields) => {
    const { title: name, format, minutes, clock = "", rounds, played_on, players } = fields;
    const [seconds, increment] = clock.split("+").map(Number);
    const secret = await secretFor(UNMADE);
    const plan = {
      name,
      format,
      minutes: Number(minutes) || null,
      clock: seconds ? { seconds, increment } : null,
      ...(rounds && { rounds: Number(rounds), played_on, players: players?.split("\n") }),
    };
    const {
      code,
      players: entered,
      left_out,
    } = await callAs(me(), "POST", "tournaments", {
      secret,
      ...plan,
      ...chosenBoard(),
    });
    await Promise.all([storePlace(code, { secret, name }), memberships.remove(UNMADE)]);
    open(code);
    const added = entered.map((/** @type {string} */ name) => ({ name }));
    const changes = aboutPaste(players ?? "", added, left_out, (names) =>
      t("Players with the same name got a number: {names}. Tap “Manage” to rename them.", {
        names,
      }),
    );
    if (changes) showNotice(changes);
  });
}
