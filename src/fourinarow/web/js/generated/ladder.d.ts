/** The module itself is written by web/site.py, from ladder.py and colours.py. */
export type Colour = "red" | "amber" | "green" | "orange";
export interface Level {
  name: string;
  title: string;
  family: string;
  strategies: number[];
  points: number;
}
export interface Character {
  name: string;
  art: string;
  theme: string;
  swaps_sides: boolean;
  remarks: Record<string, string>;
}
export const data: {
  levels: Record<string, Level>;
  characters: Record<string, Character>;
  colours: Record<Colour, { name: string; word: string }>;
  themes: Record<string, { title: string; colours: Colour[]; by_seat: boolean }>;
};
