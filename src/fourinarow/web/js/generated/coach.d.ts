/** The module itself is written by web/site.py, from kernel/coach/report.py, story.py and sentences.py. */
export interface Voices {
  named: string;
  mover: string;
  other: string;
}
export const data: Record<
  "fields" | "verdicts" | "labels" | "traits" | "moments" | "traitsRead" | "moods" | "ideas",
  string[]
> & {
  sentences: {
    reasons: Record<string, Voices>;
    outcomes: Record<string, Voices>;
    hints: Record<string, { nudge: string; why: string }>;
    play: string;
    win_ahead: string[];
    announced: number[];
  };
};
