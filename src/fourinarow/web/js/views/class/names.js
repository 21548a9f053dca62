/** A class's names, for a child to find one in. */

import { config } from "../../platform/config.js";
import { fillIfChanged, find, make, setText } from "../../platform/dom.js";

/** @typedef {{id: string, name: string}} Pupil */

const TINTS = 6;

/**
 * In the alphabet's order, and each first letter in a colour that follows from it alone.
 * @param {string} title @param {Pupil[]} pupils @param {(pupil: Pupil, tile: Element) => void} choose
 */
export function showNames(title, pupils, choose) {
  setText(find("#list-title"), title);
  find("#no-names").hidden = pupils.length > 0;
  fillIfChanged(find("#names"), pupils, () => {
    const { compare } = new Intl.Collator(config.locale, { numeric: true });
    const sorted = [...pupils].sort((one, other) => compare(one.name, other.name));
    return sorted.map((pupil) => {
      const initial = [...pupil.name][0].toUpperCase();
      const tint = String(Number(initial.codePointAt(0)) % TINTS);
      const tile = make(
        "button",
        { type: "button", class: "button", "data-pupil-id": pupil.id },
        make("span", { "data-tint": tint, "data-initial": initial, "aria-hidden": "true" }),
        make("bdi", {}, pupil.name),
      );
      tile.onclick = () => choose(pupil, tile);
      return tile;
    });
  });
}
