"""Check on the plain grid what a review says of a whole game. See `cards`."""

from collections import Counter
from functools import cache, partial
from typing import NamedTuple

from fourinarow import Board
from fourinarow.coach.reviews import accuracy, hint, hint_report, reports_on, worded
from fourinarow.engine.cards import Reviewed, hint_card, task_card, try_card
from fourinarow.engine.coach import report_on
from fourinarow.kernel.coach.phrases import Say
from fourinarow.solver import shared_searcher
from tests.support.cards import FAULT_IDEAS, Asked, Hinted, Shown, Tried
from tests.support.reasons import Claims, check_hint, check_move, outcome
from tests.support.tactics import LONGEST_FORCING, Position

NOBODY = -1
MOMENT_NAMES = {
    "key": Say.KEY_MOVE,
    "ending": Say.HOW_IT_ENDED,
    "earlier": Say.STARTED_EARLIER,
    "lesson": Say.STILL_TO_LEARN,
    "best": Say.BEST_MOMENT,
    "missed": Say.MISSED_MOMENT,
    "end": Say.THE_END,
}


class Telling(NamedTuple):
    moves: tuple[int, ...]
    reports: dict  # by move, from `start` on
    start: int = 0
    viewer: int = NOBODY
    quitter: int = NOBODY
    how: str = "resignation"

    def reviewed(self):
        return Reviewed([*self.reports.values()], *self[2:])

    @property
    def winner(self):
        return 1 - len(self.moves) % 2 if Position(self.moves).winning_cells() else None

    @property
    def loser(self):
        return self.quitter if self.winner is None else 1 - self.winner

    def own(self, side):
        return [each for index, each in self.reports.items() if side in (index % 2, NOBODY)]


class Told(Shown):
    """The card for the board after move `index`."""

    def __init__(self, card, game, index, is_ending, scores_of):
        about = index + is_ending
        reader = about % 2 if game.viewer == NOBODY else game.viewer
        report = game.reports.get(about)
        super().__init__(card, game.moves[: index + 1], reader, report, scores_of)
        self.game, self.index, self.mover = game, index, about % 2
        self.later = [each for at, each in game.reports.items() if at > about]

    def check(self, seen):
        super().check(seen)
        card, rest = self.card, self.game.moves[self.index :]
        if card.is_slip:
            assert self.is_at_fault
            assert self.report.column == self.moves[-1]
        if card.line:
            assert card.is_real == (card.line == rest[: len(card.line)])
            assert card.line in (rest, self.report.line)
        if card.tone == "good":
            assert not self.is_at_fault

    def label_name(self, _, label):
        assert label == self.report.label

    def fault_title(self, _, fault):
        assert self.its_reason in FAULT_IDEAS[fault]

    def hidden_mistake(self, _):
        assert (self.report.verdict, self.report.idea) == ("mistake", "none")

    def in_trouble(self, _):
        assert self.report.best_score < 0

    def not_yet_theirs(self, _):
        assert self.index < self.game.start

    def ahead(self, remark):
        assert outcome(self.report.score) == (1 if remark.side == self.mover else -1)

    def level(self, _):
        assert self.report.score == 0

    def why_lost(self, remark):
        assert remark.side == self.mover == self.game.loser
        assert self.is_at_fault or self.report.mood == "hopeless"
        assert self.report.score < 0 or "oversight" in self.report.traits

    def started_earlier(self, _):
        """From here on the game was lost."""
        assert self.mover == self.game.loser
        assert self.report.score < min(0, self.report.best_score)
        assert all(each.best_score < 0 for each in self.later[1::2])

    def still_to_learn(self, _):
        assert self.mover == self.game.loser
        assert self.is_at_fault

    def played_well(self, remark):
        assert all(each.best_score < 0 for each in self.game.own(remark.side))

    def best_moment(self, remark):
        assert remark.side == self.mover == 1 - self.game.loser
        assert not self.is_at_fault

    def missed_moment(self, _):
        assert "oversight" in self.report.traits

    def the_end(self, _):
        assert self.moves == self.game.moves

    def two_threats(self, _):
        assert self.its_reason in ("hopeless double", "hopeless stacked")

    def out_of_moves(self, _):
        assert self.its_reason == "hopeless under"

    def that_won(self, remark):
        """It began where the card says, and every move of it was a threat."""
        assert remark.side == self.game.winner == 1 - self.mover
        assert self.later[0].column == self.report.idea_column
        for discs in range(self.index + 1, len(self.game.moves), 2):
            before = Position(self.game.moves[:discs])
            assert before.wins_with(self.game.moves[discs], remark.side, LONGEST_FORCING)

    def better_was(self, remark):
        assert self.scores_of(self.moves[:-1])[remark.column] > self.report.score

    def went_on(self, remark):
        assert remark.side == self.game.winner == 1 - self.mover

    def cause_not_known(self, _):
        assert any(each.verdict == "unknown" for each in self.game.own(NOBODY))

    def no_mistake(self, remark):
        own = self.game.own(remark.side)
        assert own
        assert all(
            each.score * each.best_score > 0 or each.score == each.best_score for each in own
        )
        assert not any("at fault" in each.traits for each in own)

    def nobody_erred(self, remark):
        self.no_mistake(remark._replace(side=NOBODY))

    def lost_before(self, remark):
        assert self.game.start
        self.played_well(remark)

    def other_outcomes(self):
        scores = self.scores_of(self.moves[:-1])
        return {outcome(score) for column, score in scores.items() if column != self.moves[-1]}

    def only_win(self, _):
        assert max(self.other_outcomes()) < 1 == outcome(self.report.score)

    def only_save(self, _):
        assert (self.other_outcomes(), self.report.score) == ({-1}, 0)

    def drawn(self, _):
        assert (self.game.winner, len(self.game.moves)) == (None, 42)

    def unfinished(self, _):
        assert self.game.loser == NOBODY
        assert len(self.game.moves) < 42

    def quit(self, remark, how):
        assert (self.game.winner, self.game.quitter, self.game.how) == (None, remark.side, how)

    def gave_up(self, remark):
        self.quit(remark, "resignation")

    def gave_up_early(self, remark):
        """No forced loss was near."""
        self.gave_up(remark)
        moves = self.game.moves
        score = max(self.scores_of(moves).values()) * (1 if len(moves) % 2 == remark.side else -1)
        assert score >= 0 or 22 + score - (len(moves) + remark.side) // 2 > 6

    def out_of_time(self, remark):
        self.quit(remark, "time")

    def taken_out(self, remark):
        self.quit(remark, "removal")

    def away(self, remark):
        self.quit(remark, "absence")


class Stepped(Shown):
    """A disc of a line, which `moves` end with."""

    def __init__(self, card, game, index, steps, scores_of):
        moves = (*game.moves[:index], *card.line[:steps])
        reader = index % 2 if game.viewer == NOBODY else game.viewer
        super().__init__(card, moves, reader, None, scores_of)
        self.before, self.column = Position(moves[:-1]), moves[-1]
        self.mover, self.other = self.before.turn, self.grid.turn
        self.whole, self.real = (*game.moves[:index], *card.line), game.moves
        self.wins = self.grid.winning_columns(self.mover)

    def real_line(self, _):
        assert self.whole == self.real[: len(self.whole)]

    def imagined_line(self, _):
        assert self.whole != self.real[: len(self.whole)]

    not_real = imagined_line

    def step(self, remark):
        assert (remark.side, remark.column) == (self.mover, self.column)

    def step_wins(self, _):
        assert self.column in self.before.winning_columns(self.mover)

    def step_blocks(self, _):
        assert self.column in self.before.winning_columns(self.other)

    def step_leaves_it(self, _):
        assert set(self.before.winning_columns(self.other)) - {self.column}

    def step_opens(self, _):
        assert self.column in self.grid.winning_columns(self.other)

    def step_threatens(self, _):
        assert len(self.wins) == 1

    def step_corners(self, _):
        assert all(self.grid.allows(column, 0) for column in self.grid.open_columns())

    def step_double(self, remark):
        assert len(self.wins) > 1
        self.step_corners(remark)

    def step_stacked(self, remark):
        assert any(column in self.wins for column, _ in self.grid.traps(self.mover))
        self.step_corners(remark)

    def step_prepares(self, _):
        assert self.before.new_threats(self.column, self.mover)
        assert not self.wins


def check_telling(game, scores_of, seen):
    """Every card of one view of a game, and the line of each of its moments. Returns those."""
    reviewed = game.reviewed()
    moments = reviewed.tell_story()
    for index in range(len(game.moves)):
        card = reviewed.move_card(index)
        Told(card, game, index, moments.get(index) == "ending", scores_of).check(seen)
        if card.onward:
            assert card.onward.phrase == MOMENT_NAMES[moments[card.onward_move]]
            assert card.onward.side == card.onward_move % 2
            seen[card.onward.phrase] += 1
        if index in game.reports:
            Told(reviewed.label_card(index), game, index, False, scores_of).check(seen)
        if len(card.line) > 1 and (index in moments or index % 2 == game.viewer):
            for steps in range(1, len(card.line) + 1):
                step = reviewed.step_card(index, steps)
                Stepped(step, game, index, steps, scores_of).check(seen)
    assert all(index >= game.start or kind == "ending" for index, kind in moments.items())
    for side in (0, 1):
        right, choices = accuracy(game.own(side))
        assert choices - right == sum("at fault" in each.traits for each in game.own(side))
    return moments


def check_hints(moves, scores_of, seen):
    board = Board(moves)
    report = hint_report(board)
    check_hint(moves, report, hint(board), scores_of)
    for is_answer in (False, True):
        Hinted(hint_card(report, is_answer), moves, report, scores_of).check(seen)
    seen["hints"] += 1


def check_tries(moves, played, scores_of, seen):
    """The task, and each column. One that mends the mistake for good, and gains, is accepted."""
    for hints in range(3):
        Asked(task_card(played, hints), moves, played, scores_of).check(seen)
    mending = Claims(moves, played, scores_of).mending_columns()
    for column in scores_of(moves):
        report = report_on(shared_searcher(), None, Board(moves).key, column)
        check_move(moves, report, None, scores_of)
        tried = Tried(try_card(played, report), (*moves, column), played, report, scores_of)
        tried.check(seen)
        if column in mending and report.score > played.score and not tried.card.is_done:
            assert tried.is_trap_back(), f"column {column + 1} mends it, after {moves}"
        seen["tries"] += 1


def check_game(moves, side, solver, *others):
    """All that the player of one side could be shown, and the review as `others` would see it.

    Each of those is the rest of a `Telling`, from `start` on. Returns counts, and the side's story.
    """
    scores_of, seen = cache(lambda moves: solver.scores(Board(moves))), Counter()
    reports = reports_on(Board(moves))
    for index, record in reversed([*enumerate(worded(reports))]):
        check_move(moves[:index], reports[index], record, scores_of)
        if index % 2 == side:
            check_hints(moves[:index], scores_of, seen)
            if "at fault" in reports[index].traits:
                check_tries(moves[:index], reports[index], scores_of, seen)
    stories = [
        check_telling(
            Telling(moves, dict([*enumerate(reports)][start:]), start, *rest), scores_of, seen
        )
        for start, *rest in ((0, side), *others)
    ]
    return seen + Counter(games=1, moves=len(moves)), stories[0]


def check_unsolved(moves, solver, discs):
    """The review and hints of a game whose first discs are too deep, against the true scores."""
    scores_of, seen = cache(lambda moves: solver.scores(Board(moves))), Counter()
    reports = dict(enumerate(reports_on(Board(moves))))
    for index in range(discs):
        before, scores = moves[:index], scores_of(moves[:index])
        ask = partial(report_on, shared_searcher(), None, Board(before).key, nodes=0)
        report, advice = ask(*moves[index : index + 2]), ask(None)
        check_move(before, report, None, scores_of)
        Claims(before, advice, scores_of).check()
        for is_answer in (False, True):
            Hinted(hint_card(advice, is_answer), before, advice, scores_of).check(seen)
        reports[index] = report._replace(
            score=scores[moves[index]], best_score=max(scores.values())
        )
    for viewer in (0, 1, NOBODY):
        check_telling(Telling(moves, reports, 0, viewer), scores_of, seen)
    return seen
