/** Calls to the server. */

import { siteUrl } from "./config.js";

const PATIENCE_MS = 15_000;

export class ApiError extends Error {
  /** @param {number} status 0 when no answer came. @param {string} message For the player. */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} route Under /api/v1/.
 * @param {object} [data] The query of a GET, or else the body.
 * @returns {Promise<any>}
 */
export async function call(method, route, data) {
  const query = method === "GET" ? /** @type {Record<string, string>} */ (data) : undefined;
  const body = data && !query ? JSON.stringify(data) : undefined;
  const response = await fetch(siteUrl(`api/v1/${route}`, query), {
    method,
    body,
    headers: body ? { "Content-Type": "application/json" } : {},
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.status === 204) return null;

  // A station's Wi-Fi login page or a proxy's error page is not an answer from our server.
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (response && typeof answer?.detail === "string") {
    throw new ApiError(response.status, answer.detail);
  }
  throw new ApiError(0, "The server cannot be reached. Check your connection.");
}

/** @param {unknown} error @returns {ApiError} The error, unless it is a fault in the page. */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}
