/**
 * Words for players. A message is whole, with {named} values; `make messages` gathers those written
 * as the first argument of t() and tn(), but not from a call inside another.
 */

import { config } from "./config.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {string | string[]} Message From Python: a message, or its singular and plural. */

/** From the scripts that web/script_messages.py makes. @type {(message: string) => string | Record<string, string> | undefined} */
const translated = (message) => /** @type {any} */ (self).words?.[message];
// The board and the codes have the digits 0 to 9, so the sentences about them do too.
const locale = `${config.locale}-u-nu-latn`;
const plurals = new Intl.PluralRules(locale);
const numbers = new Intl.NumberFormat(locale);

/** @param {number} number */
export const formatNumber = (number) => numbers.format(number);

/** With a true minus, since a hyphen is easy to miss. @param {number} number */
export const formatSigned = (number) =>
  number.toLocaleString(locale, { signDisplay: "exceptZero" }).replace("-", "−");

/** @param {number} share From 0 to 1. */
export const formatPercent = (share) => share.toLocaleString(locale, { style: "percent" });

/** Write the digits of every script as 0 to 9. Unicode keeps each set in order. @param {string} text */
export const asciiDigits = (text) =>
  text.replace(/\p{Nd}/gu, (digit) => {
    const code = Number(digit.codePointAt(0));
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
    return String(value % 10);
  });

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keep a value, such as a name, from reordering the words around it. @param {string} text */
function isolated(text) {
  const isRtl = document.dir === "rtl";
  if (!text || !(isRtl || RIGHT_TO_LEFT.test(text))) return text;
  // A message that is all values has no letter of its own for the browser to tell its way by.
  return `${isRtl && /\u2068/.test(text) ? "\u2067" : "\u2068"}${text}\u2069`;
}

/** For words that leave the page. @param {string} text */
export const withoutIsolates = (text) => text.replace(/[\u2067-\u2069]/g, "");

/** @param {string} message @param {Values} values */
const fill = (message, values) =>
  message.replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : isolated(value);
  });

/** @param {string} message @param {Values} [values] */
export function t(message, values = {}) {
  const translation = translated(message);
  return fill(typeof translation === "string" ? translation : message, values);
}

/** @param {string} one @param {string} other @param {Values} values With a `count`. */
export function tn(one, other, values) {
  const forms = translated(one);
  const count = Number(values.count);
  if (typeof forms !== "object") return fill(count === 1 ? one : other, values);
  return fill(forms[plurals.select(count)] ?? forms.other, values);
}

/** @param {Message} message @param {Values} [values] */
export const translate = (message, values = {}) =>
  typeof message === "string" ? t(message, values) : tn(message[0], message[1], values);

/** Whole sentences, one after another. @param {...(string | null | undefined | false)} each */
export const sentences = (...each) =>
  each.filter(Boolean).join(/^(zh|ja)\b/.test(locale) ? "" : " ");

/** @param {(string | number)[]} items @param {"conjunction" | "disjunction" | "unit"} type */
export const formatList = (items, type) =>
  new Intl.ListFormat(locale, { type }).format(items.map((item) => fill("{item}", { item })));

/** @param {string | number} moment */
export const formatMoment = (moment) =>
  new Date(moment).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** Such as "2:05". It reads 0:00 only once the time is up. @param {number} milliseconds */
export function formatClock(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${formatNumber(Math.floor(seconds / 60))}:${(seconds % 60).toLocaleString(locale, { minimumIntegerDigits: 2 })}`;
}

/** @param {string} date Such as "2027-03-01". */
export const formatDay = (date) =>
  new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });

/** Such as "1 Mar". @param {string} moment */
export const formatDayAndMonth = (moment) =>
  new Date(moment).toLocaleDateString(locale, { day: "numeric", month: "short" });

/** Such as "in 5 minutes" or "2 days ago". @param {number} seconds From now. */
export function formatRelative(seconds) {
  const minutes = Math.ceil(Math.abs(seconds) / 60) || 1;
  const hours = Math.ceil(minutes / 60);
  const say = (/** @type {number} */ amount, /** @type {Intl.RelativeTimeFormatUnit} */ unit) =>
    new Intl.RelativeTimeFormat(locale).format(seconds > 0 ? amount : -amount, unit);
  if (minutes <= 60) return say(minutes, "minute");
  return hours < 48 ? say(hours, "hour") : say(Math.round(hours / 24), "day");
}
