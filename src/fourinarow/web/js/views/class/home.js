/** What a pupil's Home has that nobody else's does. */

import { askAboutClass, leaveToPoll } from "../../account/classes.js";
import { sendWaiting } from "../../account/contact.js";
import { refreshPlaces, roomsToAskAbout } from "../../account/places.js";
import { accountOf, me } from "../../account/profiles.js";
import { isSignedIn } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { pageUrl } from "../../platform/config.js";
import { StorageError } from "../../platform/database.js";
import { find } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { ownClass } from "../../records/classes.js";
import { PRACTICE_NEEDS, practiceToDo } from "../../records/practice.js";
import { seats } from "../../records/seats.js";
import { unfinished } from "../continue.js";
import { showVote } from "./vote.js";
import { goToNames } from "./ways-in.js";

/** @import { Start } from "../continue.js" */

const EVERY_MS = 4000;

export const NEEDS = PRACTICE_NEEDS;

/** @param {ReturnType<typeof practiceToDo>[number]} practice @returns {Start} */
const startOf = ({ title, art, href, done, goal }) => ({
  heading: title,
  title:
    goal > 1 ? t("{solved} of {total}", { solved: done, total: goal }) : t("From your teacher"),
  art,
  href,
});

/** @param {{code: string, name: string}} tournament @returns {Start} */
const wayTo = ({ code, name }) => ({
  heading: t("Class tournament"),
  title: name,
  art: "cup",
  href: pageUrl("tournament/", { code }),
});

/** The next practice, whatever classmates are waiting in, and then the other practice. */
export function firstThings() {
  const practice = practiceToDo().map(startOf);
  const tournament = ownClass.value?.tournament;
  return [
    ...practice.slice(0, 1),
    ...(tournament ? [wayTo(tournament)] : []),
    ...unfinished().filter(({ href }) => href.startsWith(pageUrl("online/"))),
    ...practice.slice(1),
  ];
}

export function showPraise() {
  find("#praise").hidden = !ownClass.value?.practice?.length || practiceToDo().length > 0;
}

/** One poll. It says when there is cause to ask about rooms too. @param {() => void} onChange */
export function watchClass(onChange) {
  let [isAsking, wasCutOff, lastHeard] = [false, false, ""];
  async function ask() {
    if (document.hidden || isAsking || !isSignedIn(me())) return;
    isAsking = true;
    try {
      const { vote, rooms_changed_at, tournament } = await askAboutClass(me());
      showVote(vote);
      if (wasCutOff) sendWaiting(); // Its own next try could be minutes away.
      wasCutOff = false;
      const heard = JSON.stringify([rooms_changed_at, tournament]);
      if (heard === lastHeard || (!rooms_changed_at && seats.all().length === 0)) return;
      await refreshPlaces(roomsToAskAbout(!lastHeard));
      lastHeard = heard;
      onChange();
    } catch (error) {
      wasCutOff = true;
      if (!(error instanceof StorageError) && asApiError(error).status === 401) sendWaiting();
    } finally {
      isAsking = false;
    }
  }
  find("#finish").onclick = () => goToNames(accountOf()?.classId ?? "");
  leaveToPoll();
  ask();
  setInterval(ask, EVERY_MS);
  document.addEventListener("visibilitychange", ask);
}
