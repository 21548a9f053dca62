import { LessonMode } from "../modes/lesson.js";
import { parameter } from "../platform/address.js";
import { finishedLessons } from "../records/progress.js";
import { PRACTICE_NEEDS } from "../screen/practice.js";
import { startMode } from "../screen/start.js";

startMode(
  (screen) => new LessonMode(screen, parameter("name")),
  [finishedLessons, ...PRACTICE_NEEDS],
);
