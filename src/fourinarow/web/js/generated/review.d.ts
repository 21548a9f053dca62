/** The module itself is written by web/site.py, from kernel/coach/ and coach/words/. */
import type { Phrases } from "./coach.js";

export const data: {
  report: { fields: string[]; words: number };
  game: { fields: string[]; reports: number; words: number };
  quits: string[];
  traits: string[];
  verdicts: string[];
  faultNames: string[];
  faults: Record<string, { title: string; lesson: string; puzzles: string }>;
  phrases: Phrases;
};
