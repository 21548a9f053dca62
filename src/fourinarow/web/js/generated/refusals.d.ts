/** The module itself is written by web/site.py, from locales/refusals.py. */
export const data: Record<"refusals" | "caveats", Record<string, string | string[]>>;
