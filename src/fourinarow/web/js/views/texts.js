/** Names and addresses, as the teacher's and the tournament's pages show them. */

import { make } from "../platform/dom.js";

/** A name that somebody typed. @param {string} name */
export const typed = (name) => make("bdi", { translate: "no" }, name);

/** As it is typed into a browser. @param {string} link */
export function plainAddress(link) {
  const { host, pathname } = new URL(link);
  return host + pathname.replace(/\/$/, "");
}
