import { ApiError } from "./api.js";
import { siteUrl } from "./config.js";

/**
 * A spreadsheet or a drawing from the server. A link or an <img> could not say who is asking.
 * @param {string} route Under /api/v1/. @param {string} account @param {string | null} [secret]
 */
export async function fetchFile(route, account, secret) {
  const headers = {
    "Fourinarow-Account": account,
    ...(secret && { Authorization: `Bearer ${secret}` }),
  };
  const response = await fetch(siteUrl(`api/v1/${route}`), { headers }).catch(() => null);
  const file = await response?.blob().catch(() => null);
  if (!response?.ok || !file?.type.match(/csv|spreadsheet|svg/)) throw new ApiError(0);
  return file;
}
