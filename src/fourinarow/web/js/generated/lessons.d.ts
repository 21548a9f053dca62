/** The module itself is written by web/site.py, from web/lessons.py. */
export interface Step {
  moves: string;
  task: string;
  answers: string;
  right: string;
  wrong: string;
  marks: string;
}
export const data: Record<string, { title: string; steps: Step[] }>;
