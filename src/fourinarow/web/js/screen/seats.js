/** The two players, above the board, and whose turn it is. */

import { colourWord } from "../engine/colours.js";
import { assetUrl } from "../platform/config.js";
import { fillIfChanged, find, make, makeIcon, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";

/** @param {import("./scene.js").SeatCard} seat */
export const faceOn = ({ face = "face-guest" }) => face;

/** @param {NonNullable<import("./scene.js").SeatCard["badge"]>} badge */
const gaugeOf = ({ icon, step, most, words }) => [
  makeIcon(icon),
  ...Array.from({ length: most }, (_, at) => make("i", at < step ? { class: "filled" } : {})),
  make("span", { class: "unseen" }, words),
];

/** @param {import("./scene.js").Scene} scene */
export function showSeats({ seats, colours, position, ending }) {
  find(".seats").hidden = !seats;
  const awaited = seats?.find(({ isAwaited }) => isAwaited)?.side ?? position.turn;
  const lit = ending ? ending.winner : awaited;
  const isLit = lit !== null && seats?.some(({ side }) => side === lit);
  find(".stage").dataset.colour = isLit ? colours[lit] : "";
  seats?.forEach((card, index) => {
    const { name, side, isAwaited, isBot, detail = "", badge, clock } = card;
    const seat = find(`#seat-${index}`);
    const part = (/** @type {string} */ selector) => find(selector, HTMLElement, seat);
    const colour = side === undefined ? null : colours[side];
    seat.classList.toggle("active", colour ? side === lit : Boolean(isAwaited));
    seat.dataset.colour = colour ?? "";
    part(".disc").dataset.colour = colour ?? "";
    const face = assetUrl(`art/${faceOn(card)}.svg`);
    if (part(".face").getAttribute("src") !== face) part(".face").setAttribute("src", face);
    setText(part(".name"), name);
    part(".bot").hidden = !isBot;
    setText(part(".colour"), colour ? t("Colour: {colour}.", { colour: colourWord(colour) }) : "");
    setText(part(".detail"), detail);
    fillIfChanged(part(".badge"), badge ?? null, () => (badge ? gaugeOf(badge) : []));
    setText(part(".clock"), clock?.text ?? "");
    part(".clock").classList.toggle("bad", Boolean(clock?.isLow));
  });
}
