/** The Tournaments tab: making the next one, and those that the class has played. */

import { asApiError } from "../../platform/api.js";
import { pageUrl } from "../../platform/config.js";
import { askYesOrNo } from "../../platform/confirm.js";
import { fillIfChanged, find, setText } from "../../platform/dom.js";
import { saveFile } from "../../platform/download.js";
import { attempt, onSubmit } from "../../platform/forms.js";
import { formatMoment, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { Task } from "../../platform/task.js";
import { connectBoardChoice, connectFoldedChoice } from "../../screen/board-choice.js";
import { ask, askForFile, theClass } from "./class.js";
import { onTap, way } from "./parts.js";
import { showTerm } from "./term.js";

/** @import { ClassTournament, Term } from "../../generated/api.js" */

const form = find("#tournament-form", HTMLFormElement);
const loading = new Task();
let isOneRunning = false;
let hasChosen = false;

/** @param {string} selector */
const input = (selector) => find(selector, HTMLInputElement, form);
/** @param {string} code */
const bigScreen = (code) => pageUrl("tournament/", { code });

/** Ask only what the chosen format needs. What is disabled is neither shown nor sent. */
function showOptions() {
  const format = input("[name=format]:checked").value;
  for (const part of form.querySelectorAll("[data-format]"))
    part.toggleAttribute("disabled", part.getAttribute("data-format") !== format);
  const noClock = input("[name=clock][value='']");
  noClock.disabled = format !== "swiss";
  if (noClock.disabled && noClock.checked) input("[data-usual]").checked = true;
  const hasScreens = !(format === "swiss" && input("[value=boards]").checked);
  for (const id of ["#clocks", "#board-options"]) find(id).toggleAttribute("disabled", !hasScreens);
  const ticked = form.querySelectorAll("[data-summed-up]:enabled :checked + span");
  const words = [...ticked].map((label) => (label.querySelector("b") ?? label).textContent);
  const count = Number(input("[name=rounds]").value);
  if (format === "swiss") words[0] = tn("{count} round", "{count} rounds", { count });
  setText(find("#chosen"), words.join(" · "));
}

/** @param {ClassTournament} latest */
function startFrom({ format, played_on, rounds, minutes, seconds, increment, size, opening }) {
  const clock = seconds ? `${seconds}+${increment}` : "";
  const ticked = new Map(Object.entries({ format, clock, ...(rounds && { played_on }) }));
  for (const each of form.querySelectorAll("input"))
    if (ticked.get(each.name) === each.value) each.checked = true;
  for (const [name, value] of Object.entries({ rounds, minutes }))
    if (value) input(`[name=${name}]`).value = String(value);
  connectBoardChoice(find("#board-choice"), { size, opening });
  find("#board-choice").dispatchEvent(new Event("change"));
  showOptions();
}

/** @param {ClassTournament} tournament */
const row = ({ code, state, created_at }) =>
  way(
    bigScreen(code),
    formatMoment(created_at),
    state === "finished" ? t("Finished") : t("Not finished"),
  );

/** @param {Term} held */
function show(held) {
  const all = held.tournaments.toReversed();
  const current = all.slice(0, 1).filter(({ state }) => state !== "finished");
  const past = all.slice(current.length);
  fillIfChanged(find("#unfinished"), current, () =>
    current.map(({ code, created_at }) =>
      way(bigScreen(code), t("Back to the tournament"), formatMoment(created_at)),
    ),
  );
  fillIfChanged(find("#past-list"), past, () => past.map(row));
  isOneRunning = current[0]?.state === "running";
  if (all.length && !hasChosen) startFrom(all[0]);
  showTerm(held);
  find("#unfinished").hidden = current.length === 0;
  find("#past").hidden = past.length === 0;
  find("#same-again").hidden = find("#results").hidden = all.length === 0;
  const empty = t("After your first tournament, a term table here adds up the weeks.");
  setText(find("#no-tournaments"), find("#term").hidden ? empty : "");
}

/** @returns {() => void} Closes the tab. */
export function openTournaments() {
  if (find("#results").hidden) setText(find("#no-tournaments"), t("Loading…"));
  loading.run(
    async (signal) => show(await ask("GET", "/tournaments", undefined, signal)),
    (error, signal) => {
      setText(find("#no-tournaments"), "");
      showNotice(asApiError(error).message, { retry: openTournaments, signal });
    },
  );
  return () => loading.cancel();
}

/** @param {object} plan */
async function begin(plan) {
  const question = t("The last tournament is not finished. Make a new one anyway?");
  const words = { question, no: t("Cancel"), yes: t("Make the tournament") };
  if (isOneRunning && !(await askYesOrNo(words))) return;
  const { code } = await ask("POST", "/tournaments", plan);
  location.assign(bigScreen(code));
}

export function connectTournaments() {
  const chosenBoard = connectFoldedChoice();
  form.onchange = ({ target }) => {
    if (target === input("[value=swiss]")) input("[name=clock][value='']").checked = true;
    showOptions();
  };
  form.oninput = () => {
    hasChosen = true;
  };
  showOptions();
  // A browser cannot point at a wrong number that is folded away.
  form.addEventListener("invalid", () => find("#options").setAttribute("open", ""), true);
  onSubmit("#tournament-form", ({ format, played_on, rounds, minutes, clock, size }) => {
    const [seconds, increment] = (clock ?? "").split("+").map(Number);
    return begin({
      format,
      played_on,
      rounds: Number(rounds) || undefined,
      minutes: Number(minutes) || undefined,
      clock: seconds ? { seconds, increment } : null,
      ...(size && chosenBoard()),
    });
  });
  find("#same-again").onclick = () => attempt(form, () => begin({ again: true }));
  for (const ending of ["xlsx", "csv"]) {
    onTap(find(`#term-${ending}`), async () =>
      saveFile(`${theClass.name}.${ending}`, await askForFile(`/term.${ending}`)),
    );
  }
}
