/** The list of lessons: which are done, and which is next. */

import { find, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { finishedLessons } from "../records/progress.js";

export function showGuide() {
  const lessons = [...find("#tips").querySelectorAll("a")].filter((link) => link.dataset.lesson);
  const left = lessons.filter((link) => !finishedLessons.read(link.dataset.lesson ?? ""));
  const [next] = left;
  for (const link of lessons) {
    find(".done", HTMLElement, link).hidden = left.includes(link);
    find(".next", HTMLElement, link).hidden = link !== next;
    link.setAttribute("aria-current", link === next ? "step" : "false");
  }

  const [done, total] = [lessons.length - left.length, lessons.length];
  find("progress", HTMLProgressElement).value = done;
  setText(find("#lessons-done"), t("Lessons done: {done} of {total}", { done, total }));
  const start = find("#next-lesson", HTMLAnchorElement);
  start.hidden = !next;
  find("#after-lessons").hidden = Boolean(next);
  if (!next) return;
  start.href = next.href;
  const title = find("b", HTMLElement, next).textContent ?? "";
  const label = done ? t("Next: {title}", { title }) : t("Start the first lesson");
  setText(find("span", HTMLElement, start), label);
}
