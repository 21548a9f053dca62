from collections import Counter
from functools import cache

import pytest

from fourinarow import Board, Solver
from fourinarow.coach.reviews import hint_report, in_words, reports_on
from fourinarow.coach.words import PHRASES, REVIEW_PHRASES
from fourinarow.engine.cards import Remark, Reviewed, hint_card, task_card, try_card
from fourinarow.engine.coach import report_on
from fourinarow.kernel.coach.game import QUITS
from fourinarow.kernel.coach.phrases import Say
from fourinarow.solver import shared_searcher
from tests.support.cards import Hinted, is_good
from tests.support.games import game_against
from tests.support.grid import quiet_game
from tests.support.stories import NOBODY, Telling, Told, check_game, check_unsolved

SLOW_LOSS = "4423655454447533236666533222111527617711"
FLAWLESS_LOSS = "444346354433635552215"


@pytest.fixture(scope="module")
def solver():
    return Solver()


@pytest.fixture(scope="module")
def scores_of(solver):
    return cache(lambda moves: solver.scores(Board(moves)))


def columns(notation):
    return Board.parse(notation).moves


def story(moves, viewer, start=0, **ending):
    """Each moment's number of discs, heading and text."""
    game = Reviewed(reports_on(Board.parse(moves), start=start), start, viewer, **ending)
    cards = {index: game.move_card(index) for index in game.tell_story()}
    return [
        (index + 1, in_words(card.heading, viewer=viewer), in_words(*card.text, viewer=viewer))
        for index, card in cards.items()
    ]


def answer(moves, column):
    """The card for trying the last of these moves again, in a column from 1."""
    board = Board.parse(moves)
    tried = report_on(shared_searcher(), None, board.undo().key, column - 1)
    return try_card(reports_on(board)[-1], tried)


# Between them, these have every sentence that a game played to its end can have.
GAMES = """
    444453343343763565525572271666171 526741725463375566512257113264724433471631 43424426213162655
    454244441355323355122153113717777722 44652344267537 72664675746261215712244574214763153133353
    4555454431636224661451533 445376447454552335333577776666 5254553745413244332
    4444443265511515113761665576633
    446357335444435563367155767761611117222 5121431324374254122342747535
"""


@pytest.mark.integration
def test_all_that_the_coach_can_say_is_shown_and_holds_on_a_plain_grid(solver, scores_of):
    seen = Counter()
    for moves in map(columns, GAMES.split()):
        side = len(moves) % 2
        views = (0, 1 - side), (0, NOBODY), (len(moves) - 2, side)
        seen += check_game(moves, side, solver, *views)[0]
        seen += check_unsolved(moves, solver, len(moves) - side * 6)
    quittings = [(0, side, 1, how) for side in (0, 1, NOBODY) for how in QUITS]
    for moves in ("4", "37445"):
        seen += check_game(columns(moves), NOBODY, solver, *quittings)[0]
    assert [voices.named for phrase, voices in PHRASES.items() if not seen[phrase]] == []


@pytest.mark.parametrize(
    "lie",
    [
        {"play": frozenset({(1, 0)})},
        {"play": frozenset({(2, 1)})},
        {"play": frozenset(), "danger": frozenset({(0, 0)})},
        {"outlines": frozenset({((3, 0), (3, 3))})},
        {"text": (Remark(Say.WIN_AHEAD, 1, 0, 3),)},
        {"text": (Remark(Say.NO_MISTAKE, 1, 0, 0),)},
    ],
    ids=["bad ring", "high ring", "danger", "outline", "sentence", "unchecked sentence"],
)
def test_the_plain_grid_catches_a_false_hint(lie, scores_of):
    report = hint_report(Board.parse("445"))
    card = hint_card(report, is_answer=True)
    Hinted(card, columns("445"), report, scores_of).check(Counter())
    with pytest.raises((AssertionError, AttributeError, ValueError)):
        Hinted(card._replace(**{"text": ()} | lie), columns("445"), report, scores_of).check(
            Counter()
        )


@pytest.mark.parametrize("phrase", [Say.NO_MISTAKE, Say.BEST_MOMENT, Say.OUT_OF_MOVES, Say.DRAWN])
def test_the_plain_grid_catches_false_praise_and_false_headings(phrase, scores_of):
    game = Telling(columns("3744562"), dict(enumerate(reports_on(Board.parse("3744562")))))
    card = game.reviewed().move_card(3)
    Told(card, game, 3, False, scores_of).check(Counter())
    with pytest.raises(AssertionError):
        Told(card._replace(heading=Remark(phrase, 1, 0, 0)), game, 3, False, scores_of).check(
            Counter()
        )


@pytest.mark.parametrize(
    "moves", ["445", "443", "554", "334", "7443", "4453446745", "42", "32454344354642132"]
)
def test_a_hint_rings_one_good_hole_and_only_with_its_answer(moves, scores_of):
    report = hint_report(Board.parse(moves))
    nudge, advice = hint_card(report, is_answer=False), hint_card(report, is_answer=True)
    ((column, _),) = advice.play
    assert is_good(columns(moves), column, scores_of)
    assert not nudge.play | nudge.danger


def test_a_hint_rings_nothing_when_every_move_loses_at_once():
    advice = hint_card(hint_report(Board.parse("44553")), is_answer=True)
    assert (advice.play, advice.danger) == (set(), {(1, 0), (5, 0)})


def test_a_try_that_only_delays_is_told_so():
    card = answer("15133", 1)
    assert not card.is_done
    assert in_words(*card.text) == "Amber has to block that, but then the trap is still there."


@pytest.mark.parametrize(
    ("moves", "accepted"),
    [("3744", "25"), ("15133", "246"), ("37244656444665", "123467"), ("1212124", "1")],
)
def test_try_again_accepts_the_moves_that_mend_the_mistake(moves, accepted):
    legal = [column + 1 for column in Board.parse(moves).undo().legal_moves]
    assert "".join(str(column) for column in legal if answer(moves, column).is_done) == accepted


def test_a_slow_loss_opens_on_its_ending_and_then_plays_the_real_game_from_its_cause():
    assert story(SLOW_LOSS, 0) == [
        (38, "Out of safe moves", "You had no safe column left. Every move let Amber make four."),
        (
            3,
            "It started earlier",
            "The middle was the place to play. It is part of the most lines.",
        ),
    ]
    reports = reports_on(Board.parse(SLOW_LOSS))
    game = Reviewed(reports, viewer=0)
    game.tell_story()
    assert game.move_card(2).line == columns(SLOW_LOSS)[2:]
    assert in_words(*task_card(reports[2], 0).text) == "Which column is part of the most lines?"


def test_a_loss_to_a_tactic_opens_on_the_last_chance_and_offers_the_earlier_mistake():
    moments = story("444414771475236516", 0)
    assert [(discs, heading) for discs, heading, _ in moments] == [
        (17, "A missed block"),
        (15, "It started earlier"),
    ]
    assert len(story("12121242", 0)) == 1


def test_a_loss_with_no_mistake_says_so_and_shows_how_it_was_won():
    ending, best = story(FLAWLESS_LOSS, 1)
    assert ending[2].endswith("You made no mistake.")
    assert best[:2] == (17, "Red’s best move")


def test_moves_from_before_a_practice_began_are_not_blamed():
    ((discs, _, text), *_) = story("4455637", 1, start=5)
    assert discs == 5
    assert text.endswith("The game was already lost at the start.")
    assert Reviewed(reports_on(Board.parse("4455637"), start=5), 5).deciding is None


def test_a_winner_sees_their_attack_and_a_win_that_they_missed():
    assert [moment[:2] for moment in story("33444433556", 0)] == [
        (9, "Your best move"),
        (7, "A missed double threat"),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_a_faultless_win_opens_on_a_move_that_had_to_be_found(seed):
    game = game_against("expert", seed, "first", "perfect", seed)
    ((_, heading, text),) = story(game.notation, 0)
    assert heading == "Your best move"
    assert "blocked it" not in text
    assert text.endswith("Any other column would have let the win slip.")


def test_a_draw_opens_on_a_missed_win():
    for viewer in (0, 1):
        (discs, heading, text), end = story(Board(quiet_game(1, 42)).notation, viewer)
        assert (discs - 1) % 2 == viewer
        assert "missed" in heading
        assert text.startswith("This game was a draw.")
        assert end[:2] == (42, "The end")


@pytest.mark.parametrize(
    ("moves", "words"), [("37445", "You gave up. Now Red"), ("4343", "plenty to play for")]
)
def test_giving_up_is_blamed_on_a_move_only_if_the_loss_was_near(moves, words):
    assert words in story(moves, 1, quitter=1)[0][2]


def test_whoever_a_sentence_names_can_be_told_it_as_you():
    never_told = {Say.THAT_WON, Say.WENT_ON, Say.PLAYED_WELL, Say.ONLY_DELAYS, Say.STILL_AHEAD}
    for phrase in REVIEW_PHRASES.keys() - never_told:
        voices = PHRASES[phrase]
        for role in ("mover", "other"):
            assert f"{{{role}}}" not in (getattr(voices, role) or voices.named), voices.named
