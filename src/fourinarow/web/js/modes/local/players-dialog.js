/** The questions of Two players. Each is answered by tapping a face. */

import { switchTo } from "../../account/profiles.js";
import { find, make, makeFace, setText } from "../../platform/dom.js";
import { formatNumber, t } from "../../platform/messages.js";
import { changing } from "../../records/held.js";
import { twoPlayers } from "../../records/two-players.js";
import { otherProfiles, Pair, playerOf } from "./pair.js";

/** @import { Player } from "./pair.js" */

const loadEditor = () => import("../../screen/profile-editor.js");

/** @param {HTMLDialogElement} dialog @returns {Promise<string>} The value of the button pressed. */
function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/** @param {string} value @param {Player} player @param {...Node} more */
const tile = (value, { face, name }, ...more) =>
  make("button", { class: "tile", value }, makeFace(face), make("bdi", {}, name), ...more);

/** @param {Pair} pair */
function scoreOf({ wins }) {
  const score = wins.map((each) => formatNumber(each)).join(" – ");
  return wins.some(Boolean) ? [make("small", {}, score)] : [];
}

/** Two guests are offered beside the others only if they have a score or names to come back to. */
function oldGuestsTile() {
  const pair = new Pair("guests");
  if (!pair.wins.some(Boolean) && !twoPlayers.get().names.some(Boolean)) return [];
  const [{ name, face }, { name: other }] = pair.players;
  const both = t("{name} and {other}", { name, other });
  return [tile("guests", { name: both, face }, ...scoreOf(pair))];
}

/** @param {HTMLDialogElement} dialog */
function rivalTiles(dialog) {
  const pairs = [...otherProfiles().map(({ id }) => id), "guest"].map((id) => new Pair(id));
  const adding = make(
    "button",
    { class: "tile", type: "button", id: "add-rival" },
    make("span", { class: "face", "aria-hidden": "true" }, "+"),
    t("Add a player"),
  );
  adding.onclick = async () =>
    (await loadEditor()).editNewProfile(async (add) => dialog.close(await changing(add)));
  const tiles = pairs.map((pair) => tile(pair.rival, pair.players[1], ...scoreOf(pair)));
  return [...tiles, ...oldGuestsTile(), adding];
}

/** The first seat is the open profile's, so another child takes it by opening theirs. */
function ownerTiles() {
  const tiles = otherProfiles().map((profile) => {
    const button = tile("", playerOf(profile));
    button.onclick = () =>
      switchTo(profile.id).catch(async (error) => (await loadEditor()).sayNotSaved(error));
    return button;
  });
  return [...tiles, tile("guests", { name: t("Two guests"), face: "face-guest" })];
}

/** @param {HTMLDialogElement} dialog @param {number} seat The one that the next tap fills. */
function showFaces(dialog, seat) {
  const [own] = new Pair("guest").players;
  const seats = [find("#first-player"), find("#second-player")];
  seats[0].replaceChildren(makeFace(own.face), make("bdi", {}, own.name));
  seats.forEach((button, index) => {
    button.setAttribute("aria-pressed", String(index === seat));
    button.onclick = () => showFaces(dialog, index);
  });
  const title = seat ? t("Who is playing with {name}?", own) : t("Who’s playing?");
  setText(find("#players-title"), title);
  find("#faces").replaceChildren(...(seat ? rivalTiles(dialog) : ownerTiles()));
}

/**
 * @param {{isSeated: boolean, canReset: boolean}} options Whether a pair is playing, with a guest.
 * @param {(changes: {colours: string, next: string}) => void} change Called as they choose.
 * @returns {Promise<string>} A rival, as `rivalIn` gives one; "fair"; "reset"; or empty.
 */
export function askWhoPlays({ isSeated, canReset }, change) {
  const dialog = find("#players-dialog", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const field = (/** @type {string} */ name) =>
    /** @type {{value: string}} */ (form.elements.namedItem(name));
  find("#match-choices").ontoggle = () => {
    for (const name of /** @type {const} */ (["colours", "next"]))
      field(name).value = twoPlayers.get()[name];
  };
  form.oninput = () => change({ colours: field("colours").value, next: field("next").value });
  find("#to-fair").hidden = !isSeated;
  find("#reset-tally").hidden = !canReset;
  showFaces(dialog, 1);
  return ask(dialog);
}

/**
 * @param {{question: string, note?: string, neither?: string}} words
 * @param {Player[]} players
 * @returns {Promise<string>} A player's number; "neither"; or empty if it is closed.
 */
export function askWhichPlayer({ question, note = "", neither = "" }, players) {
  setText(find("#which-title"), question);
  for (const [selector, words] of [
    ["#which-note", note],
    ["#neither", neither],
  ]) {
    setText(find(selector), words);
    find(selector).hidden = !words;
  }
  find("#which-faces").replaceChildren(...players.map((each, at) => tile(String(at), each)));
  return ask(find("#which-dialog", HTMLDialogElement));
}
