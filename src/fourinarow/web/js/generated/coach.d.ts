/** The module itself is written by web/site.py, from kernel/report.py and sentences.py. */
export const data: {
  fields: string[];
  verdicts: string[];
  moods: string[];
  ideas: string[];
  sentences: Record<"reasons" | "outcomes" | "nudges", Record<string, string | string[]>> & {
    advice: string;
  };
};
