/** The module itself is written by web/site.py. Titles alone, since Home must not fetch the rest. */
export const data: Record<"lesson" | "puzzles", Record<string, string>>;
