/** Format 1 knew an account by its name alone. */

/** @param {{id: string, name: string, created_at?: string | null}} _session @param {{isNew: boolean}} _options */
export async function linkByName(_session, _options) {}
