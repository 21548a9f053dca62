import { LessonMode } from "../modes/lesson.js";
import { parameter } from "../platform/address.js";
import { PRACTICE_NEEDS } from "../records/practice.js";
import { finishedLessons } from "../records/progress.js";
import { startMode } from "../screen/start.js";

startMode(
  (screen) => new LessonMode(screen, parameter("name")),
  [finishedLessons, ...PRACTICE_NEEDS],
);
