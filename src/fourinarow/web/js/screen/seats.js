/** The two players, above the board. */

import { colourWord } from "../engine/colours.js";
import { find, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";

/** @param {import("./scene.js").Scene} scene */
export function showSeats({ seats, colours, position, ending }) {
  find(".seats").hidden = !seats;
  seats?.forEach(({ name, side, isAwaited, isBot, detail = "", clock }, index) => {
    const seat = find(`#seat-${index}`);
    const part = (/** @type {string} */ selector) => find(selector, HTMLElement, seat);
    const colour = side === undefined ? null : colours[side];
    const isActive = colour ? side === (ending ? ending.winner : position.turn) : isAwaited;
    seat.classList.toggle("active", Boolean(isActive));
    part(".disc").dataset.colour = colour ?? "";
    setText(part(".name"), name);
    part(".bot").hidden = !isBot;
    seat.classList.toggle("of-a-bot", Boolean(isBot));
    setText(part(".colour"), colour ? t("Colour: {colour}.", { colour: colourWord(colour) }) : "");
    setText(part(".detail"), detail);
    setText(part(".clock"), clock?.text ?? "");
    part(".clock").classList.toggle("bad", Boolean(clock?.isLow));
    seat.classList.toggle("timed", Boolean(clock));
  });
}
