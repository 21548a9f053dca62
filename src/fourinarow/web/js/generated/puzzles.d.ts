/** The module itself is written by web/site.py, from coach/puzzles.py. */
import type { Phrases } from "./coach.js";

export type Goal = "win" | "save" | "plan";
export interface Idea {
  title: string;
  goal: Goal;
  count: number;
  easiest: number;
  hardest: number;
}
export const data: {
  ideas: Record<string, Idea>;
  firstRating: number;
  /** As the kernel numbers them. */
  names: Record<"goals" | "themes" | "sources", string[]>;
  phrases: Phrases;
};
