/** The module itself is written by web/site.py, from coach/lessons/views.py. */
export interface View {
  status: string;
  text: string;
  tone: "good" | "bad" | "";
  marks: {
    kind: "play" | "danger" | "line";
    column: number;
    row: number;
    to?: { column: number; row: number };
  }[];
}
export interface Step {
  moves: string;
  goal: string;
  hasReply: boolean;
  /** By the number of misses. The last is for any more. */
  asks: View[];
  tries: { columns: number[]; view: View }[];
}
export const data: Record<string, { title: string; steps: Step[]; wordless: boolean }>;
