/** Facts that Python handed to this page when it rendered it (see web/pages.py). */

/**
 * @type {{
 *   root: string,
 *   languageRoot: string,
 *   indexFile: string,
 *   release: string,
 *   hasServer: boolean,
 *   pageSize: number,
 *   roomDays: number,
 *   solver: {best: number, mostNodes: number, nodesOnceTooDeep: number},
 *   siteName: string,
 *   locale: string,
 *   boards: import("../generated/boards.js").Boards,
 *   pictures: Record<string, string>,
 *   ahead: string[],
 * }}
 */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");
export const { boards: BOARDS, pictures: PICTURES } = config;

/** @param {string} path @param {Record<string, string>} query */
function resolve(path, query) {
  const url = new URL(path, location.href);
  url.search = new URLSearchParams(query).toString();
  return url.href;
}

/** The address of a file or a route, wherever the site is hosted. @param {string} path */
export const siteUrl = (path, query = {}) => resolve(config.root + path, query);

/** The address of a page, in this page's language. @param {string} path Such as "play/". */
export const pageUrl = (path, query = {}) =>
  resolve(config.languageRoot + path + config.indexFile, query);

/**
 * An invitation from the server, moved to this language's folder. A chat app's preview is then in
 * the sender's language, and the page still opens in that of whoever follows it.
 * @param {string} link
 */
export function inThisLanguage(link) {
  const folder = config.languageRoot.slice(config.root.length);
  return link.replace(/[^/]+\/\?[^/]*$/, (page) => folder + page);
}

/** Name the tab: these parts, and then the site. @param {...string} parts */
export function setTitle(...parts) {
  document.title = [...parts, config.siteName].join(" · ");
}

/** The address of one of this release's assets. @param {string} path */
export const assetUrl = (path) => siteUrl(`static/${config.release}/${path}`);
