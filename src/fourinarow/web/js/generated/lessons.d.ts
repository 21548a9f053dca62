/** The module itself is written by web/site.py, from web/lessons/. */
export interface Step {
  moves: string;
  goal: string;
  answers: string;
  task: string;
  right: string;
  wrong: string;
  marks: string;
  proof: string;
  reply: string;
}
export const data: Record<
  string,
  { title: string; summary: string; steps: Step[]; wordless: boolean }
>;
