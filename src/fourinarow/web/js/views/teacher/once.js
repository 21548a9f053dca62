import { asApiError } from "../../platform/api.js";

/**
 * Sends a request that must not be carried out twice. One that got no answer may have worked, so
 * the next try first looks for what it made.
 */
export function sentOnce() {
  /** @type {(() => Promise<any>) | null} */
  let lookForLost = null;
  /** @template T @param {() => Promise<T>} send @param {() => Promise<T | undefined>} findMade @returns {Promise<T>} */
  return async (send, findMade) => {
    const made = await lookForLost?.();
    lookForLost = null;
    try {
      return made ?? (await send());
    } catch (error) {
      const { status } = asApiError(error);
      if (status === 0 || status >= 500) lookForLost = findMade;
      throw error;
    }
  };
}
