/** What content/boards.py gives to platform/config.js. */
export type Opening = "free" | "swap" | "dealt";
export type Boards = {
  sizes: string[];
  /** Of the sizes that are offered. */
  names: Record<string, string>;
  bitsPerColumn: { classic: number; wide: number };
  openings: Record<Opening, { label: string; meaning: string }>;
  swapDiscs: number;
  dealtSizes: string[];
  mostCellsSolved: number;
};
