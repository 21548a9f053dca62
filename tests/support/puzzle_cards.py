"""Check on the plain grid all that a puzzle shows: its question, its hints and every try.

A phrase's claim is the method of its name. Exact scores settle what is too far off for the grid.
"""

from collections import Counter
from functools import cache

from fourinarow import Board
from fourinarow.coach.puzzles import IDEAS
from fourinarow.engine.puzzles import Posed, puzzle_at
from fourinarow.kernel.coach import puzzle_phrases as phrases
from fourinarow.kernel.coach.phrases import Say
from fourinarow.kernel.coach.puzzle import THEMES
from fourinarow.kernel.coach.training import MISSED_BLOCK, MISSED_WIN, slip_in
from fourinarow.solver import shared_searcher
from tests.support.cards import Hinted, Shown, cells_between
from tests.support.grid import LINES
from tests.support.puzzles import Prover
from tests.support.reasons import Claims
from tests.support.tactics import Position

FAMILIES = {phrases.THEME_TASK: "task", phrases.THEME_CLUE: "clue", phrases.THEME_LESSON: "lesson"}
GRID_SIGHT = 3  # moves of the winner's


def listed(idea, puzzle):
    """One of the collection, as `check_puzzles` takes it."""
    board = Board.parse(puzzle.moves)
    return board.moves, Posed(board.key, IDEAS[idea].goal, puzzle.length, idea)


def positions_of(game, start):
    """Those of a game that are puzzles, after `start` discs."""
    for discs in range(start, len(game.moves)):
        if posed := puzzle_at(shared_searcher(), Board(game.moves[:discs]).key):
            yield game.moves[:discs], posed


def mistakes_of(game):
    kinds = {MISSED_WIN: ("win", 1, "four"), MISSED_BLOCK: ("save", 1, "block")}
    for discs, column in enumerate(game.moves):
        key = Board(game.moves[:discs]).key
        if kind := kinds.get(slip_in(key, column)):
            yield game.moves[:discs], Posed(key, *kind, "mistakes")


class Problem:
    """What is so of a puzzle's position, with nothing from its cards."""

    def __init__(self, moves, posed, scores_of):
        self.moves, self.posed, self.scores_of = moves, posed, scores_of
        self.grid, self.scores = Position(moves), scores_of(moves)
        self.side, self.other = self.grid.turn, 1 - self.grid.turn
        self.right = [column for column in self.grid.open_columns() if self.is_right(column)]
        if posed.length <= GRID_SIGHT:
            prover = Prover(Board(moves).notation)
            proof = prover.savers if posed.goal == "save" else prover.winners
            assert self.right == proof(posed.length)

    def length_after(self, column):
        """The moves that the winner needs, from before this one."""
        score = self.scores[column]
        return 22 - abs(score) - (len(self.moves) + (score < 0)) // 2

    def is_right(self, column):
        score, is_soon = self.scores[column], self.length_after(column) <= self.posed.length
        goals = {"win": score > 0 and is_soon, "plan": score > 0, "save": score >= 0 or not is_soon}
        return goals[self.posed.goal]

    def made_rows(self, column):
        """The new winning holes on rows of the player's own."""
        made = self.grid.new_threats(column, self.side)
        return {cell for cell in made if cell[1] % 2 == self.side}

    def has_theme(self, theme):
        """Whether every right move does what the theme's task, clue and lesson say."""
        return theme == self.posed.idea and all(self.does(theme, each) for each in self.right)

    def does(self, theme, column):
        grid, side, other = self.grid, self.side, self.other
        after = Position((*self.moves, column))
        wins = after.winning_columns(side)
        match theme:
            case "four":
                return column in grid.winning_columns(side)
            case "block":
                return grid.winning_columns(other) == [column]
            case "under":
                return len(grid.traps(other)) > 1 and not after.winning_columns(other)
            case "double":
                return len(wins) > 1
            case "stacked":
                return len(wins) == 1 and wins[0] in {each for each, _ in after.traps(side)}
            case "prevent":
                return grid.can_win(other, 1) and not after.can_win(other, 1)
            case "forcing":
                return bool(wins) and grid.wins_with(column, side, self.posed.length - 1)
            case "quiet":
                return not wins and after.can_win(side, self.posed.length - 2)
        is_own_row = side == (theme == "even") and bool(self.made_rows(column))
        return is_own_row and not wins


class Posing(Shown):
    """A card of the problem `now`, which began as `first`. `line` is on the board too."""

    def __init__(self, card, first, now, line=()):
        super().__init__(card, (*now.moves, *line), now.side, None, now.scores_of)
        self.first, self.now, self.posed = first, now, now.posed
        self.column = line[0] if line else None

    def check(self, seen):
        card = self.card
        with self.naming([]):
            for remark in filter(None, (card.heading, *card.text)):
                assert remark.side == self.reader
                self.check_remark(remark)
                seen[remark.phrase] += 1
            self.check_marks()
            for ends in card.outlines:
                assert len(cells_between(*ends)) >= 4
        seen.update(cards=1, rings=len(card.play), dangers=len(card.danger))

    def check_remark(self, remark):
        if remark.phrase == Say.PLAY_COLUMN:
            assert self.card.play == {self.grid.landing(remark.column)}
        elif remark.phrase < min(FAMILIES):
            getattr(self, phrases.Tell(remark.phrase).name.lower())(remark)
        else:
            start = max(each for each in FAMILIES if each <= remark.phrase)
            theme = THEMES[remark.phrase - start]
            assert self.first.has_theme(theme)
            getattr(self, FAMILIES[start])(theme)

    @property
    def outlined(self):
        return {cell for ends in self.card.outlines for cell in cells_between(*ends)}

    def fours_with(self, holes, side, grid):
        """The cells of each line that one of these holes would make four."""
        lacks = ({cell for cell in line if grid.cells.get(cell) != side} for line in LINES)
        pairs = zip(LINES, lacks, strict=True)
        return {cell for line, lack in pairs if len(lack) == 1 and lack <= holes for cell in line}

    def task(self, _):
        assert not any((self.card.play, self.card.danger, self.card.outlines))

    def clue(self, theme):
        traps = self.now.grid.traps(self.now.other) if theme == "under" else set()
        assert self.card.danger == traps
        assert self.outlined == self.fours_with(traps, self.now.other, self.grid)

    def lesson(self, theme):
        now = self.now
        if self.posed.goal == "plan":
            assert self.outlined == self.fours_with(now.made_rows(self.column), now.side, self.grid)
        elif theme == "block":
            hole = now.grid.landing(self.column)
            assert self.outlined == self.fours_with({hole}, now.other, now.grid)
        else:
            self.clue(theme)

    def win_in(self, remark):
        assert {self.now.length_after(column) for column in self.now.right} == {remark.number}

    def find_plan(self, _):
        assert max(self.now.scores.values()) > 0

    def save_game(self, _):
        scores = self.now.scores
        assert self.now.right == [column for column in sorted(scores) if scores[column] >= 0]
        assert len(self.now.right) < len(scores)

    find_safe = be_careful = save_game

    def stop_four(self, _):
        assert self.now.has_theme("block")

    own_block = stop_four

    def own_win(self, _):
        assert self.now.has_theme("four")

    def be_strong(self, _):
        assert self.posed.length > 1

    def one_saves(self, remark):
        self.save_game(remark)
        assert len(self.now.right) == 1

    def wrong(self, _):
        assert self.card.is_slip
        assert self.column not in self.now.right

    def nearly(self, remark):
        self.wrong(remark)
        assert self.now.scores[self.column] > 0

    def no_four(self, remark):
        assert remark.column == self.column
        assert not self.grid.winning_cells()

    def makes_four(self, _):
        holes = set(map(self.grid.landing, self.grid.winning_columns(self.now.other)))
        assert self.card.danger == holes != set()
        assert self.outlined == self.fours_with(holes, self.now.other, self.grid)

    def wins_on_top(self, remark):
        self.makes_four(remark)
        assert self.card.danger == {self.grid.landing(self.column)}

    def slower(self, remark):
        assert remark.column == self.column
        assert remark.number == self.now.length_after(self.column) > self.posed.length

    def goes_on_to_win(self, remark):
        assert self.card.danger == {self.grid.landing(remark.column)}
        assert self.scores_of(self.moves)[remark.column] > 0

    def trapped(self, remark):
        self.goes_on_to_win(remark)
        assert Prover(Board(self.moves).notation).wins_with(remark.column, self.now.other, 2)

    def win_gone(self, remark):
        assert self.scores_of(self.moves)[remark.column] == 0 < max(self.now.scores.values())
        assert not self.card.danger

    def just_blocks(self, remark):
        self.win_gone(remark)
        assert self.grid.winning_columns(self.reader) == [remark.column]

    def right(self, remark):
        assert self.column in self.now.right
        assert remark.number == self.posed.length - 1

    def defended(self, remark):
        replies = self.scores_of(self.moves[:-1])
        assert remark.column == self.moves[-1]
        assert replies[remark.column] == max(replies.values())

    def solved(self, _):
        assert self.card.is_done
        assert self.column in self.now.right
        assert bool(self.grid.winning_cells()) == (self.posed.goal == "win")

    def unstopped(self, _):
        assert self.grid.winning_cells()

    def found_save(self, remark):
        self.one_saves(remark)


def check_hints(first, now, seen):
    posed = now.posed
    report = posed.hint(shared_searcher())
    nudge, answer = (posed.hint_card(report, is_answer) for is_answer in (False, True))
    ((column, _),) = answer.play
    assert column in now.right, "the puzzle would refuse its own hint"
    assert not nudge.play
    is_coachs = posed.goal == "win" or not posed.idea
    if is_coachs:
        claims = Claims(now.moves, report, now.scores_of)
        claims.check_scores()
        claims.check()
    for card in (nudge, answer):
        shown = Hinted(card, now.moves, report, now.scores_of)
        (shown if is_coachs else Posing(card, first, now)).check(seen)
    seen["hints"] += 2


def check_onward(first, now, seen):
    """The hints and every try, and the same again after each right move."""
    check_hints(first, now, seen)
    for column in now.grid.open_columns():
        card = now.posed.try_card(shared_searcher(), column)
        assert card.line[0] == column
        assert card.is_slip == (column not in now.right)
        assert not card.play
        assert len(card.line) == (1 if card.is_slip or card.is_done else 2)
        Posing(card, first, now, card.line).check(seen)
        seen["first tries" if now is first else "later tries"] += 1
        if len(card.line) == 2:
            moves = *now.moves, *card.line
            rest = now.posed._replace(position=Board(moves).key, length=now.posed.length - 1)
            check_onward(first, Problem(moves, rest, now.scores_of), seen)


def check_puzzles(puzzles, solver):
    """Each is its moves and a `Posed`. Returns a count of each phrase, and of what was checked."""
    seen = Counter()
    for moves, posed in puzzles:
        first = Problem(moves, posed, cache(lambda moves: solver.scores(Board(moves))))
        sources = ("mixed", "idea") if posed.source == "mixed" else (posed.source,)
        for source in sources:
            Posing(posed._replace(source=source).card(), first, first).check(seen)
        check_onward(first, first, seen)
        seen["puzzles"] += 1
    return seen
