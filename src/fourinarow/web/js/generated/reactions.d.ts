/** The module itself is written by web/site.py, from web/reactions.py. */
export const data: Record<string, [emoji: string, words: string]>;
