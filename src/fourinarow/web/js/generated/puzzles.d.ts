/** The module itself is written by web/site.py, from data/puzzles.json. */
export interface Puzzle {
  moves: string;
  /** The number of moves to win in, or 0 to find the only save. */
  grade: number;
  idea: string;
}
export const data: Puzzle[];
