/** The module itself is written by web/site.py, from content/reactions.py. */
export const data: Record<string, [emoji: string, words: string]>;
