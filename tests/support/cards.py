"""Check on the plain grid everything that a card shows: each title, sentence and mark.

A phrase's claim is the method of its name. A phrase with no such method fails, so none is shown
unchecked. A card's reason is checked by being that of a report which `reasons` has confirmed.
"""

from contextlib import contextmanager

from fourinarow.coach.reviews import in_words
from fourinarow.kernel.coach import phrases
from fourinarow.kernel.coach.report import FAULTS, LABELS, REASONS
from tests.support.reasons import outcome
from tests.support.tactics import LONGEST_FORCING, Position

FAMILIES = {
    phrases.REASON: ("reason", REASONS),
    phrases.NUDGE: ("nudge", REASONS),
    phrases.WHY: ("why", REASONS),
    phrases.FAULT_TITLE: ("fault_title", tuple(FAULTS)),
    phrases.FAULT_TASK: ("fault_task", tuple(FAULTS)),
    phrases.FAULT_MENDED: ("fault_mended", tuple(FAULTS)),
    phrases.LABEL_NAME: ("label_name", LABELS),
}
# What each kind's title and task speak of.
FAULT_IDEAS = {
    "four": {"missed four"},
    "block": {"missed block"},
    "under": {"made under"},
    "prevent": {"allowed double", "allowed stacked"},
    "double": {"missed double", "missed stacked"},
    "chase": {"allowed forcing"},
    "forcing": {"missed forcing"},
    "buildup": {"allowed buildup"},
    "rows": {"allowed odd", "allowed even", "missed odd", "missed even", "made wasted"},
    "centre": {"missed centre"},
}


def claim_of(phrase):
    """The name of its method, and what that takes besides the remark."""
    if phrase < phrases.REASON:
        return phrases.Say(phrase).name.lower(), ()
    first = max(each for each in FAMILIES if each <= phrase)
    name, members = FAMILIES[first]
    return name, (members[phrase - first],)


def cells_between(first, last):
    length = max(abs(a - b) for a, b in zip(first, last, strict=True))
    across, up = ((b - a) // length for a, b in zip(first, last, strict=True))
    return [(first[0] + across * step, first[1] + up * step) for step in range(length + 1)]


def is_good(moves, column, scores_of):
    """It keeps the outcome, and does not lose within two moves unless every move does."""
    scores = scores_of(moves)
    best, loss_in_two = max(scores.values()), (len(moves) + 5) // 2 - 22
    is_quick = scores[column] < 0 and scores[column] <= loss_in_two < best
    return outcome(scores[column]) == outcome(best) and not is_quick


class Shown:
    """A card on the board of these `moves`, read by one side. `report` is on its move."""

    def __init__(self, card, moves, reader, report, scores_of):
        self.card, self.moves, self.reader = card, tuple(moves), reader
        self.report, self.scores_of = report, scores_of
        self.grid = Position(moves)
        self.mover = None  # the side whose move the report is on

    def check(self, seen):
        """Counts the claims in `seen`."""
        card = self.card
        remarks = [each for each in (card.caption, card.heading, *card.text) if each]
        with self.naming(remarks):
            for remark in remarks:
                name, rest = claim_of(remark.phrase)
                getattr(self, name)(remark, *rest)
                seen[remark.phrase] += 1
            self.check_marks()
        seen.update(cards=1, rings=len(card.play), dangers=len(card.danger))

    @contextmanager
    def naming(self, remarks):
        try:
            yield
        except (AssertionError, AttributeError, KeyError) as error:
            board = "".join(str(column + 1) for column in self.moves)
            error.add_note(f"{board!r}, read by side {self.reader}: {in_words(*remarks)}")
            error.add_note(f"{self.card}")
            raise

    def check_marks(self):
        card, grid, theirs = self.card, self.grid, 1 - self.reader
        assert sum(map(bool, (card.play, card.danger, card.outlines))) <= 2
        assert not card.play & card.danger
        choice = self.moves if grid.turn == self.reader else self.moves[:-1]
        for column, row in card.play:
            assert (column, row) == grid.landing(column) == Position(choice).landing(column)
            assert is_good(choice, column, self.scores_of), "the ring is on a bad move"
        for cell in card.danger:
            assert cell not in grid.cells
            if not grid.completes(cell, theirs):
                assert (grid.turn, grid.landing(cell[0])) == (theirs, cell)
                assert self.scores_of(self.moves)[cell[0]] > 0, "the danger is none"
        for ends in card.outlines:
            self.check_outline(cells_between(*ends))

    def check_outline(self, cells):
        """It holds one side's discs, and of the other's at most the last, as a block."""
        assert all(0 <= column < 7 and 0 <= row < 6 for column, row in cells)
        last = self.moves[-1], self.grid.heights[self.moves[-1]] - 1
        owners = [self.grid.cells.get(cell) for cell in cells]
        earlier = {owner for cell, owner in zip(cells, owners, strict=True) if cell != last}
        (side,) = earlier - {None}
        assert owners.count(side) >= 2

    @property
    def its_reason(self):
        return f"{self.report.mood} {self.report.idea}"

    @property
    def is_at_fault(self):
        return "at fault" in self.report.traits

    def whose_move(self, remark):
        assert remark.side == self.mover

    def reason(self, remark, name):
        assert (name, remark.side) == (self.its_reason, self.mover)
        assert remark.column == self.report.idea_column

    def lost_it(self, remark):
        assert (self.report.idea, remark.side) == ("none", self.mover)
        assert self.report.score < 0 <= self.scores_of(self.moves[:-1])[remark.column]

    def let_slip(self, remark):
        assert self.report.score <= 0 < self.scores_of(self.moves[:-1])[remark.column]

    def not_known(self, _):
        assert self.report.label == "unknown"

    def kept(self, _):
        assert outcome(self.report.score) == outcome(self.report.best_score)


class Hinted(Shown):
    def __init__(self, card, moves, report, scores_of):
        super().__init__(card, moves, len(moves) % 2, report, scores_of)

    def nudge(self, remark, name):
        assert (name, remark.side) == (self.its_reason, self.reader)

    why = nudge

    def win_ahead(self, remark):
        assert remark.number == 22 - max(self.scores_of(self.moves).values()) - len(self.moves) // 2

    def play_column(self, remark):
        assert remark.column == self.report.column
        is_hopeless = all(self.grid.allows(column, 0) for column in self.grid.open_columns())
        assert self.card.play == (set() if is_hopeless else {self.grid.landing(remark.column)})

    def try_column(self, remark):
        assert (remark.column, self.card.play) == (self.report.column, set())
        if not all(self.grid.allows(column, 1) for column in self.grid.open_columns()):
            assert not self.grid.allows(remark.column, 1)


class Asked(Shown):
    """The task of trying a move again. `report` is on the move that was played."""

    def __init__(self, card, moves, report, scores_of):
        super().__init__(card, moves, len(moves) % 2, report, scores_of)
        self.mover = self.reader

    def find_better(self, _):
        assert max(self.scores_of(self.moves).values()) > self.report.score

    any_better = find_better

    def look_here(self, _):
        assert self.card.outlines

    def fault_task(self, _, fault):
        assert self.its_reason in FAULT_IDEAS[fault], "the task is not about the mistake"

    def play_column(self, remark):
        assert self.card.play == {self.grid.landing(remark.column)}
        assert remark.column == self.report.better


class Tried(Shown):
    """The answer to a try, which `report` is on and `moves` end with."""

    def __init__(self, card, moves, played, report, scores_of):
        super().__init__(card, moves, 1 - len(moves) % 2, report, scores_of)
        self.mover, self.played, self.before = self.reader, played, Position(moves[:-1])
        self.threats = len(played.line) // 2 - 1  # in the tactic that the move allowed

    def is_trap_back(self):
        """Whether the try is one threat, after whose block the opponent could spring the trap."""
        blocks = self.grid.winning_columns(self.mover)
        if len(blocks) != 1 or self.grid.winning_columns(1 - self.mover):
            return False
        return Position((*self.moves, *blocks)).can_win(1 - self.mover, self.threats)

    def better(self, _):
        assert self.card.is_done
        assert self.report.score > self.played.score

    def not_that(self, _):
        assert not self.card.is_done
        assert self.report.score < self.report.best_score
        assert self.report.column != self.played.better

    try_another = not_that

    def only_delays(self, _):
        assert self.played.mood == "allowed"
        assert self.is_trap_back()

    def not_yet(self, remark):
        self.only_delays(remark)
        assert not self.card.is_done
        assert self.report.column != self.played.better

    def buys_time(self, remark):
        self.only_delays(remark)
        self.better(remark)

    def fault_mended(self, _, fault):
        assert f"{self.played.mood} {self.played.idea}" in FAULT_IDEAS[fault]
        column = self.report.column
        if fault == "block":
            assert column in self.before.winning_columns(1 - self.mover)
        else:
            assert not self.before.allows(column, self.threats)
            assert fault == "under" or not self.is_trap_back() or self.wins_by_force

    @property
    def wins_by_force(self):
        return self.before.wins_with(self.report.column, self.mover, LONGEST_FORCING)

    def still_winning(self, _):
        assert self.report.score > 0

    def still_in_it(self, _):
        assert self.report.score == 0

    def lasts_longer(self, _):
        assert self.played.score < self.report.score < 0

    def still_ahead(self, _):
        assert self.report.score < 0

    def better_still(self, _):
        assert self.report.score < self.report.best_score
