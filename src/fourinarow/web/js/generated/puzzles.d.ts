/** The module itself is written by web/site.py, from coach/puzzles.py. */
export type Goal = "win" | "save" | "plan";
export interface Idea {
  title: string;
  goal: Goal;
  task: string;
  lesson: string;
  clue: string;
  count: number;
  easiest: number;
  hardest: number;
}
export const data: { ideas: Record<string, Idea>; firstRating: number };
