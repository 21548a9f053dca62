/** The module itself is written by web/site.py, from content/boards.py. */
export type Opening = "free" | "swap" | "dealt";
export const data: {
  sizes: string[];
  /** Of the sizes that are offered. */
  names: Record<string, string>;
  bitsPerColumn: { classic: number; wide: number };
  openings: Record<Opening, { label: string; meaning: string }>;
  swapDiscs: number;
  dealtSizes: string[];
  mostCellsSolved: number;
};
