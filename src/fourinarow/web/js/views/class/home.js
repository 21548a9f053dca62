/** What a pupil's Home has that nobody else's does. */

import { accountOf } from "../../account/profiles.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { laterWords } from "../../platform/later-words.js";
import { t } from "../../platform/messages.js";
import { ownClass } from "../../records/classes.js";
import { PRACTICE_NEEDS, practiceToDo } from "../../records/practice.js";
import { unfinished } from "../continue.js";
import { invitations, watchClass } from "./invitations.js";
import { goToNames } from "./ways-in.js";

/** @import { Start } from "../continue.js" */

export const NEEDS = [...PRACTICE_NEEDS, laterWords];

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
  const asked = invitations();
  const isUnderWay = (/** @type {Start} */ { href }) =>
    href.startsWith(pageUrl("online/")) && asked.every((each) => each.href !== href);
  return [
    ...practice.slice(0, 1),
    ...(tournament ? [wayTo(tournament)] : []),
    ...asked,
    ...unfinished().filter(isUnderWay),
    ...practice.slice(1),
  ];
}

export function showPraise() {
  find("#praise").hidden = !ownClass.value?.practice?.length || practiceToDo().length > 0;
}

/** @param {() => void} onChange */
export function connect(onChange) {
  find("#finish").onclick = () => goToNames(accountOf()?.classId ?? "");
  watchClass(onChange);
}
