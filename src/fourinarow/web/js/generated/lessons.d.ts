/** The module itself is written by web/site.py, from web/lessons.py. */
export const data: Record<
  string,
  { moves: string; task: string; answers: string; right: string; wrong: string; marks: string }[]
>;
