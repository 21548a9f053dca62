/** Calls to the server. */

import { siteUrl } from "./config.js";
import { t } from "./messages.js";
import { refusalText } from "./refusals.js";

/** @import { Refusal } from "./refusals.js" */

const PATIENCE_MS = 15_000;

/** Its message is for the player. */
export class ApiError extends Error {
  /** @param {number} status 0 when no answer came. @param {Refusal} [refusal] */
  constructor(status, refusal, waitMs = 0) {
    super(
      refusal ? refusalText(refusal) : t("The server cannot be reached. Check your connection."),
    );
    this.status = status;
    this.refusal = refusal;
    /** How long the server asks to be left alone. */
    this.waitMs = waitMs;
  }
}

/**
 * @param {string} method
 * @param {string} route Under /api/v1/.
 * @param {object} [data] The query of a GET, or else the body.
 * @param {object} [options]
 * @param {AbortSignal} [options.signal] Once it has aborted, no answer is given.
 * @param {string} [options.account] The id of the account to act as, or "none".
 * @param {string} [options.secret] Of a seat or a place in a tournament, or a moderator's proof.
 * @returns {Promise<any>}
 */
export async function call(method, route, data, { signal, account, secret } = {}) {
  const query = method === "GET" ? data : undefined;
  const body = data && !query ? JSON.stringify(data) : undefined;
  const response = await fetch(siteUrl(`api/v1/${route}`, query), {
    method,
    body,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(account && { "Fourinarow-Account": account }),
      ...(secret && { Authorization: `Bearer ${secret}` }),
    },
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  // A station's Wi-Fi login page or a proxy's error page is not an answer from our server.
  const answer = await response?.json().catch(() => null);
  signal?.throwIfAborted();

  if (response?.status === 204) return null;
  if (response?.ok && answer) return answer;
  if (response && typeof answer?.detail === "string") {
    const waitMs = 1000 * Number(response.headers.get("Retry-After")) || 0;
    throw new ApiError(response.status, { code: answer.code ?? "", values: answer.values }, waitMs);
  }
  throw new ApiError(0);
}

/** @param {unknown} error @returns {ApiError} The error, unless it is a fault in the page. */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}
