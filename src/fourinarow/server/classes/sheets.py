"""A class's download, as the sheets of a workbook that a teacher can read."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from ...coach.lessons import LESSONS
from ...coach.puzzles import IDEAS
from ...kernel.sizes import CLASSIC
from ...opponents.ladder import LEVELS
from ..records.game import SIDES, GameRecord
from ..tournaments.spreadsheet import Sheet
from . import term
from .download import ClassData, PupilData
from .practice import PracticeColumn


def _day(seconds: float) -> str | None:
    """In UTC. A tablet's clock may have given any date."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(seconds, UTC).date().isoformat()
    return None


def _level_name(level: str) -> str:
    return LEVELS[level].name if level in LEVELS else level


def _title(practice: PracticeColumn) -> str:
    subject = practice.subject
    if practice.kind == "lesson":
        return f"Lesson: {LESSONS[subject].title if subject in LESSONS else subject}"
    if practice.kind == "puzzles":
        return f"Puzzles: {IDEAS[subject].title if subject in IDEAS else subject}"
    return f"Beat {_level_name(subject)}"


def _own_games(pupil: PupilData) -> Iterator[tuple[GameRecord, int, str]]:
    """Each with their seat, and how it ended for them."""
    for key, record in pupil.progress.items():
        game: GameRecord = record["data"]
        if not key.startswith("game:") or {"is": "me"} not in game["seats"]:
            continue
        seat, result = game["seats"].index({"is": "me"}), game["result"]
        if result is None:
            yield game, seat, "not finished"
        elif result["by"] != "aborted":
            endings = {SIDES[seat]: "won", None: "drew"}
            yield game, seat, endings.get(result["winner"], "lost")


def _pupils(data: ClassData) -> Sheet:
    rows = []
    for pupil in data.pupils:
        kinds = Counter(key.partition(":")[0] for key in pupil.progress)
        endings = Counter(ending for _, _, ending in _own_games(pupil))
        counts = kinds["lesson"], kinds["puzzle"], endings["won"], endings["drew"], endings["lost"]
        rows.append((pupil.name, counts))
    return Sheet(
        ("name", "lessons done", "puzzles solved", "wins", "draws", "losses"), rows, "Pupils"
    )


def _practice(data: ClassData) -> Sheet:
    rows = []
    for column, practice in enumerate(data.grid.practice):
        what = _title(practice), _day(practice.set_at)
        for pupil in data.grid.pupils:
            cell = pupil.cells[column]
            counts = cell.done, practice.count, cell.helped, cell.misses
            rows.append((pupil.name, (*what, cell.state.replace("_", " "), *counts)))
    headings = "name", "practice", "set on", "state", "right", "out of", "with help", "wrong tries"
    return Sheet(headings, rows, "Practice")


def _games(data: ClassData) -> Sheet:
    """A game between classmates has a row for each of them."""
    names = {each.id: each.name for each in (*data.pupils, *data.teachers)}
    rows = []
    for pupil in data.pupils:
        for game, seat, ending in _own_games(pupil):
            other = game["seats"][1 - seat]
            against = names.get(str(other.get("id")), "somebody else")
            if other["is"] == "level":
                against = _level_name(other["level"])
            day, size = _day(game["played_at"] / 1000), game.get("size", str(CLASSIC))
            rows.append((pupil.name, (day, against, ending, SIDES[seat], size, game["moves"])))
    return Sheet(("name", "day", "against", "result", "went", "board", "moves"), rows, "Games")


def sheets_of(data: ClassData) -> list[Sheet]:
    table = term.sheet_of(data.results)._replace(title="Term table")
    return [_pupils(data), _practice(data), table, _games(data)]
