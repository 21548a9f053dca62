/** Choosing among the looks that stars have earned. */

import { sendWaiting } from "../../account/contact.js";
import { fillIfChanged, find, make, makeFace } from "../../platform/dom.js";
import { t, tn } from "../../platform/messages.js";
import { choices } from "../../records/settings.js";
import { summary } from "../../records/summary.js";
import { LOOKS, lookOf } from "../../screen/looks.js";

export const NEEDS = [summary];

/** @type {Record<string, () => string>} */
const TITLES = { discs: () => t("Your discs"), board: () => t("Your board") };

/** Two discs, by themselves or in a corner of a board. @param {string} kind @param {string} key */
const makeSample = (kind, key) =>
  make(
    "span",
    { class: "sample", [`data-${kind}`]: key },
    ...["red", "amber"].map((colour) => make("i", { class: "disc", "data-colour": colour })),
  );

/** @param {string} kind @param {string} key */
function makeChoice(kind, key) {
  const { name, stars } = LOOKS[kind][key];
  const count = stars - summary.value.stars.length;
  const input = make("input", { type: "radio", name: kind, value: key });
  input.disabled = count > 0;
  input.onchange = () => choices.write(kind, key).then(showLooks).then(sendWaiting);
  const tile = make("span", {}, makeSample(kind, key), make("b", {}, t(name)));
  if (count > 0) {
    const words = tn("{count} more star", "{count} more stars", { count });
    tile.append(" ", make("small", {}, makeFace("star"), " ", words));
  }
  return make("label", {}, input, tile);
}

/** @param {string} kind */
const makeChoices = (kind) =>
  make(
    "fieldset",
    { class: "choices" },
    make("legend", {}, TITLES[kind]()),
    ...Object.keys(LOOKS[kind]).map((key) => makeChoice(kind, key)),
  );

export function showLooks() {
  const [section, kinds] = [find("#looks"), Object.keys(LOOKS)];
  fillIfChanged(section, summary.value.stars.length, () => [
    make("h2", {}, t("Stars earn new looks")),
    ...kinds.map(makeChoices),
  ]);
  for (const kind of kinds) {
    section.dataset[kind] = lookOf(kind);
    find(`[name=${kind}][value=${lookOf(kind)}]`, HTMLInputElement, section).checked = true;
  }
}
