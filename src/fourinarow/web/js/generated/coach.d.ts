/** The module itself is written by web/site.py, from kernel/coach/ and coach/words/. */
export type Phrases = Record<number, Record<"named" | "mover" | "other", string | string[]>>;
export const data: {
  card: {
    fields: string[];
    tones: string[];
    directions: number[][];
    remarkWords: number;
    line: number;
    words: number;
  };
  phrases: Phrases;
};
