"""Check on the plain grid what each of the coach's sentences claims.

`scores_of` gives each column's exact score. A failed check names the game and the report.
"""

import re
from contextlib import contextmanager
from functools import partial

from fourinarow.coach.words.hints import HINTS
from fourinarow.coach.words.moves import REASONS
from tests.support.grid import lines_through
from tests.support.tactics import LONGEST_FORCING, Position

ATTACKS = ("four", "double", "stacked", "forcing")
NAMES = ("Red", "Amber")


def outcome(score):
    return (score > 0) - (score < 0)


class Claims:
    """Those of one report. Each idea has a method of its name."""

    def __init__(self, moves, report, scores_of):
        self.moves, self.report, self.scores_of = moves, report, scores_of
        self.scores, self.grid_of = scores_of(moves), partial(Position, size=report.size)
        self.before, self.after = self.grid_of(moves), self.grid_of((*moves, report.column))
        self.side, self.other = self.before.turn, 1 - self.before.turn
        self.played = self.before.landing(report.column)
        self.above = (report.column, self.played[1] + 1)
        self.reason = f"{report.mood} {report.idea}"

    def check(self):
        report = self.report
        if report.mood == "hopeless":
            self.hopeless()
            return
        if report.idea not in ("block", "under"):
            assert (report.line[0] == report.column) == (report.mood != "missed")
        getattr(self, report.idea)()

    def four(self):
        column = self.report.idea_column
        assert column in self.before.winning_columns(self.side)
        assert self.report.line == (column,)
        assert self.report.cells == self.grid_of((*self.moves, column)).winning_cells()

    def block(self):
        column = self.report.idea_column
        assert self.before.winning_columns(self.other) == [column]
        assert self.report.cells == {self.before.landing(column)}
        assert (column == self.report.column) == (self.report.mood == "made")
        assert not self.before.allows(column, 0)

    def under(self, side=None):
        side = self.other if side is None else side
        assert self.report.cells == {self.above}
        assert self.above in self.before.traps(side)

    def wasted(self):
        assert self.after.winning_columns(self.side) == [self.report.column]
        self.under(self.side)

    def attack(self):
        """Play out a win with a threat at every move. Returns its first grid and last holes."""
        start = self.report.mood == "allowed"
        moves, line = (*self.moves, *self.report.line[:start]), self.report.line[start:]
        grid = self.grid_of(moves)
        side = grid.turn
        assert line[0] == self.report.idea_column
        assert len(line) % 2 == 1
        assert (len(line) > 3) == (self.report.idea == "forcing")
        for threat, block in zip(line[::2], line[1::2], strict=False):
            grid.drop(threat)
            holes = {grid.landing(column) for column in grid.winning_columns(side)}
            assert not grid.winning_columns(1 - side)
            assert grid.landing(block) in holes
            grid.drop(block)
        assert line[-1] in grid.winning_columns(side)
        return self.grid_of((*moves, line[0])), holes | {grid.landing(line[-1])}

    def double(self):
        grid, holes = self.attack()
        assert holes == self.report.cells
        assert (len({column for column, _ in holes}) == 1) == (self.report.idea == "stacked")
        assert holes <= grid.threats(1 - grid.turn)

    stacked = double

    def forcing(self):
        assert self.attack()[1] <= self.report.cells

    def prevent(self):
        assert self.before.can_win(self.other, 1)
        assert not self.before.can_win(self.other, 0)
        assert not self.after.can_win(self.other, 1)
        assert not self.after.winning_columns(self.side)

    def best_play(self):
        line = self.report.line
        for played in range(1, len(line)):
            scores = self.scores_of((*self.moves, *line[:played]))
            assert scores[line[played]] == max(scores.values())
        assert not self.grid_of((*self.moves, *line)).legal_moves()

    def odd(self):
        self.best_play()
        line, winner = self.report.line, self.other if self.report.mood == "allowed" else self.side
        stuck, last = (
            self.grid_of((*self.moves, *line[:-2])),
            self.grid_of((*self.moves, *line[:-1])),
        )
        assert line[0] == self.report.idea_column
        assert self.report.cells == {last.landing(line[-1])}
        assert line[-1] in last.winning_columns(winner)
        assert last.turn == winner == last.heights[line[-1]] % 2 == (self.report.idea == "even")
        assert not stuck.winning_columns(winner)
        assert all(stuck.allows(column, 0) for column in stuck.open_columns())

    even = odd

    def centre(self):
        report, columns = self.report, self.report.size.columns
        middle = {(columns - 1) // 2, columns // 2}
        assert report.cells == {self.before.landing(report.idea_column)}
        assert report.idea_column in middle
        if report.mood == "made":
            assert report.column == report.idea_column
        else:
            best = outcome(max(self.scores.values()))
            assert {c for c, score in self.scores.items() if outcome(score) == best} <= middle

    def setup(self):
        assert self.report.score > 0
        assert not self.after.winning_columns(self.side)
        depths = range(1, LONGEST_FORCING + 1)
        quickest = next((each for each in depths if self.after.can_win(self.side, each)), None)
        assert quickest
        assert not self.before.can_win(self.side, quickest), "the attack was ready already"

    def buildup(self):
        self.best_play()
        report = self.report
        assert report.score < 0
        assert len(report.line) <= 10
        assert not self.after.can_win(self.other, LONGEST_FORCING), "it is an attack already"
        assert report.idea_column == report.line[1]
        assert report.cells == {self.after.landing(report.idea_column)}

    def three(self):
        assert self.report.cells == self.before.new_threats(self.report.column, self.side) != set()

    def avoid(self):
        assert self.report.cells == self.before.traps(self.other) != set()
        assert not self.after.winning_columns(self.other)

    def spoil(self):
        assert self.report.cells == {self.played}
        assert self.before.new_threats(self.report.column, self.other)

    def room(self):
        assert self.report.cells == {self.played}
        lines = lines_through(self.report.size)[self.played]
        assert any(self.other not in map(self.before.cells.get, line) for line in lines)

    def none(self):
        """The sentences of a move with no reason, and the hint that has no idea."""
        assert not self.report.cells
        assert not self.after.winning_columns(self.other)
        if self.report.verdict == "mistake":
            self.best_play()
            assert self.scores[self.report.better] >= (0 if self.report.score < 0 else 1)
            assert not self.after.can_win(self.other, LONGEST_FORCING), "it is not hard to see"

    def hopeless(self):
        before, report = self.before, self.report
        assert all(before.allows(column, 0) for column in before.open_columns())
        now = {before.landing(column) for column in before.winning_columns(self.other)}
        assert report.idea == ("under", "stacked", "double")[min(len(now), 2)]
        holes = {
            "under": before.traps(self.other),
            "stacked": now | {(column, row + 1) for column, row in now},
            "double": now,
        }
        assert report.cells == holes[report.idea] <= before.threats(self.other)
        assert report.line[0] == report.column
        assert report.line[1] in self.after.winning_columns(self.other)

    @property
    def is_fault(self):
        """Whether the reason is a tactic that the move missed or allowed."""
        is_attack = self.report.idea in ATTACKS and self.report.mood in ("missed", "allowed")
        return is_attack or self.reason in ("missed block", "made under")

    def mending_columns(self):
        """The moves of which the stated mistake is not true."""
        report, before = self.report, self.before
        if report.idea == "buildup":
            return {c for c, score in self.scores.items() if score > report.score}
        if not self.is_fault:
            return {c for c, score in self.scores.items() if outcome(score) > outcome(report.score)}
        if report.mood == "missed" and report.idea in ATTACKS:
            threats = LONGEST_FORCING if report.idea == "forcing" else len(report.line) // 2
            return {c for c in self.scores if before.wins_with(c, self.side, threats)}
        threats = len(report.line) // 2 - 1
        return {c for c in self.scores if not before.allows(c, threats)}

    def check_scores(self):
        report, scores = self.report, self.scores
        best = max(scores.values())
        is_mistake = outcome(report.score) != outcome(best)
        assert (report.score, report.best_score) == (scores[report.column], best)
        assert set(report.best_columns) == {c for c in scores if scores[c] == best}
        verdict = "best" if report.score == best else "mistake" if is_mistake else "good"
        assert report.verdict == verdict

        label = verdict
        if all(self.before.allows(column, 0) for column in scores):
            label = "too late"
        elif best < 0:
            label = "best try" if verdict == "best" else "loses sooner"
        elif verdict == "good" and self.before.can_win(self.side, 1):
            is_quick = self.before.wins_with(report.column, self.side, 1)
            label = "good" if is_quick and not self.before.can_win(self.side, 0) else "missed win"
        assert report.label == label

    def check_proved(self):
        """All that a report with no scores claims."""
        report, score = self.report, self.scores[self.report.column]
        self.check()
        assert ("fault" in report.traits) == self.is_fault == ("at fault" in report.traits)
        assert ("tactic" in report.traits) <= (score > 0)
        assert {
            "unknown": True,
            "wins": score > 0,
            "loses": score < 0,
            "too late": report.mood == "hopeless",
            "missed win": score < max(self.scores.values()) > 0 or report.idea == "forcing",
        }[report.label]

    def check_traits(self):
        report, before = self.report, self.before
        traits = {
            "fault": self.is_fault,
            "fatal": report.score < 0 <= report.best_score,
            "tactic": before.wins_with(report.column, self.side, LONGEST_FORCING),
            "oversight": report.mood == "missed" and report.idea in ATTACKS,
            "save": self.reason in ("made block", "made prevent"),
            "slow": report.idea == "buildup",
        }
        is_mistake = outcome(report.score) != outcome(report.best_score)
        traits["choice"] = any(traits.values()) or len(set(map(outcome, self.scores.values()))) > 1
        traits["at fault"] = is_mistake or traits["fault"] or traits["slow"]
        assert report.traits == {name for name, holds in traits.items() if holds}

    def check_mends(self):
        report = self.report
        if not self.is_fault and report.verdict != "mistake" and report.idea != "buildup":
            return
        mending = self.mending_columns()
        assert report.better in report.mends
        assert set(report.mends) <= mending
        assert self.scores[report.better] > report.score, "the better move is no better"
        assert report.column not in mending
        assert report.needed > report.score


@contextmanager
def naming(moves, report):
    try:
        yield
    except AssertionError as error:
        error.add_note(f"after {''.join(str(column + 1) for column in moves)!r}: {report}")
        raise


def columns_in(text):
    return [int(digit) - 1 for digit in re.findall(r"[Cc]olumn (\d)", text)]


def check_move(moves, report, record, scores_of):
    """`record` is the report in words, or None."""
    with naming(moves, report):
        claims = Claims(moves, report, scores_of)
        assert (claims.reason in REASONS) == (report.idea != "none")
        if report.verdict == "unknown":
            claims.check_proved()
            return
        claims.check_scores()
        claims.check()
        claims.check_traits()
        claims.check_mends()
        if record is None:
            return
        assert record.reason == (claims.reason if report.idea != "none" else None)
        named = report.idea_column if record.reason else report.better
        assert columns_in(record.text) in ([], [named])
        if record.reason:
            names = {"mover": NAMES[claims.side], "other": NAMES[claims.other]}
            assert record.text == REASONS[record.reason].named.format(**names, column=named + 1)


def check_hint(moves, report, hint, scores_of):
    """`hint` is the report in words."""
    with naming(moves, report):
        claims = Claims(moves, report, scores_of)
        assert claims.reason in HINTS
        assert report.verdict == "best"
        claims.check_scores()
        claims.check()
        assert (columns_in(hint.nudge), columns_in(hint.text)) == ([], [report.column])
        assert NAMES[claims.side] not in hint.nudge + hint.text
        if report.idea in ("double", "stacked") and report.mood == "hopeless":
            assert report.column in claims.before.winning_columns(claims.other)
        wins_in = 22 - report.score - len(moves) // 2
        announced = [str(wins_in)] if report.score > 0 and 2 <= wins_in <= 6 else []
        assert re.findall(r"win in (\d+) move", hint.nudge) == announced
