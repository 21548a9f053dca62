/** The pupils' cards, which are only ever on paper. */

import { spacedCode } from "../../platform/codes.js";
import { find, make } from "../../platform/dom.js";
import { plainAddress, typed } from "../texts.js";
import { ask, readClassAgain, setClass, theClass } from "./class.js";
import { drawing, picturesInOrder } from "./parts.js";

/** @param {{name: string, pictures: string[]}} pupil @param {string} qrCode As SVG. */
const card = ({ name, pictures }, qrCode) =>
  make(
    "article",
    {},
    make("header", {}, make("p", {}, typed(theClass.name)), make("h2", {}, typed(name))),
    picturesInOrder(pictures),
    drawing(qrCode),
    make(
      "footer",
      { dir: "ltr" },
      make("span", {}, plainAddress(theClass.link)),
      make("b", {}, spacedCode(theClass.code)),
    ),
  );

/** Until then the browser's own Print gives the cards too. */
export function putCardsAway() {
  find("#cards").replaceChildren();
  document.body.classList.toggle("prints-cards", false);
}

/** @param {string[]} [ids] Of pupils. By default, all. */
export async function printCards(ids) {
  setClass(await readClassAgain()); // Paper cannot be put right afterwards.
  const { cards } = await ask("GET", "/cards");
  const pupils = theClass.pupils.filter(({ id }) => cards[id] && (ids?.includes(id) ?? true));
  const sheet = find("#cards");
  sheet.replaceChildren(...pupils.map((pupil) => card(pupil, cards[pupil.id])));
  // A picture that fails still has its name under it.
  await Promise.allSettled([...sheet.querySelectorAll("img")].map((image) => image.decode()));
  document.body.classList.toggle("prints-cards", true);
  print();
}
