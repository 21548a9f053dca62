/** Which colour each side has, and what it is called (see colours.py). */

import { data } from "../generated/ladder.js";
import { t } from "../platform/messages.js";

/** @typedef {import("../generated/ladder.js").Colour} Colour */

export const THEMES = data.themes;
export const CLASSIC = THEMES.classic.colours;

/** As the name of a side. @param {Colour} colour */
export const colourName = (colour) => t(data.colours[colour].name);

/** Describing a disc. @param {Colour} colour */
export const colourWord = (colour) => t(data.colours[colour].word);

/** The first player's colour, then the second's. @param {string} theme @param {number} side The one that has the theme's first colour. */
export const coloursFrom = (theme, side) =>
  side ? THEMES[theme].colours.toReversed() : THEMES[theme].colours;

/** Against the computer, where Red always goes first. @param {string} theme @param {number} firstSeatsSide */
export const coloursFor = (theme, firstSeatsSide) =>
  coloursFrom(theme, THEMES[theme].by_seat ? firstSeatsSide : 0);

/** @param {Colour[]} colours */
export const themeOf = ([colour]) =>
  Object.keys(THEMES).find((theme) => THEMES[theme].colours.includes(colour)) ?? "classic";

/** @param {string | null} text Such as "green-orange". Anything else gives the classic pair. */
export const coloursNamed = (text) =>
  Object.keys(THEMES)
    .flatMap((theme) => [coloursFrom(theme, 0), coloursFrom(theme, 1)])
    .find((pair) => pair.join("-") === text) ?? CLASSIC;
