/** The module itself is written by web/site.py, from ladder.py, colours.py and looks.py. */
export type Colour = "red" | "amber" | "green" | "orange";
export interface Level {
  name: string;
  title: string;
  family: string;
  art: string;
  strategies: number[];
  rating: number;
  points: number;
}
export interface Character {
  name: string;
  theme: string;
  swaps_sides: boolean;
  remarks: Record<string, string>;
}
export interface HelpStep {
  rings: boolean;
  warns: boolean;
  hints: number;
  after: Record<"win" | "draw" | "loss", number>;
}
export const data: {
  /** For "Make it fair" (content/fairness.py). */
  help: { steps: HelpStep[]; first: number };
  levels: Record<string, Level>;
  /** The levels that "Play" chooses among, from the easiest. */
  pond: string[];
  /** For every level, the place in `pond` of the one nearest in strength. */
  rungs: Record<string, number>;
  characters: Record<string, Character>;
  colours: Record<Colour, { name: string; word: string }>;
  themes: Record<string, { title: string; colours: Colour[]; by_seat: boolean }>;
  looks: Record<string, Record<string, { name: string; stars: number }>>;
};
