/** Facts that Python handed to this page when it rendered it (see web/pages.py). */

/**
 * @typedef {object} Level
 * @property {string} title
 * @property {"computer" | "hop"} family
 * @property {number} points For a win. A level is ranked when it has any.
 * @property {number[]} players The kernel's player for each revision, from revision 1.
 */

/**
 * @type {{
 *   root: string,
 *   release: string,
 *   hasServer: boolean,
 *   grid: {columns: number, rows: number, bitsPerColumn: number},
 *   levels: Record<string, Level>,
 *   solver: {best: number, unknown: number, book: {path: string, discs: number}},
 * }}
 */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** @param {unknown} name @returns {name is string} */
export const isLevel = (name) => typeof name === "string" && Object.hasOwn(config.levels, name);

/**
 * The address of a page or file, wherever the site is hosted.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function siteUrl(path, query = {}) {
  const url = new URL(config.root + path, location.href);
  url.search = new URLSearchParams(query).toString();
  return url.href;
}
