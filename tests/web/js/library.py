"""What the Python library answers, for the scripts' tests to compare with."""

import random
from itertools import product

from benchmarks.next_opponent import OUTCOMES, CareerGame, next_opponent
from fourinarow import Board, Solver, choose_move
from fourinarow.coach.puzzles import IDEAS, puzzles_of
from fourinarow.coach.reviews import accuracy, in_words, reports_on
from fourinarow.coach.words import HINT_PHRASES
from fourinarow.coach.words.puzzles import PHRASES as PUZZLE_PHRASES
from fourinarow.engine.cards import Reviewed
from fourinarow.kernel.sizes import SIZES
from fourinarow.locales import in_english
from fourinarow.opponents.ladder import LEVELS
from fourinarow.solver import shared_searcher
from tests.support.games import game_against, late_game, lost_game, result, won_game
from tests.support.grid import Grid, minimax, quiet_game
from tests.support.pastes import messy_texts, reading_of
from tests.support.puzzle_cards import listed
from tests.support.puzzles import prove
from tests.support.screen import SEED


def positions(solver):
    """On both sides of the end of the browser's book, and a late one."""
    for discs in (*range(14), 24):
        board = Board(quiet_game(discs, discs))
        move = choose_move(board, "perfect", 5)
        yield {"moves": board.notation, "score": solver.score(board), "seed": 5, "move": move}


def games_against_itself():
    for level in ("heron", "owl"):
        seed = 2**32 - 1
        moves = game_against(level, seed, "first", level, seed).notation
        yield {"level": level, "seed": seed, "moves": moves}


def careers():
    dice, names = random.Random(1), [*LEVELS]
    for length in range(100):
        games = [
            CareerGame(dice.choice(names), dice.choice([*OUTCOMES]), dice.random() < 0.3)
            for _ in range(length % 20)
        ]
        yield {"games": [game._asdict() for game in games], "next": next_opponent(games)}


def puzzle_card_shown(card, side):
    """As the page should show it, in the classic colours."""
    phrases = HINT_PHRASES | PUZZLE_PHRASES
    names = {"colour": ("red", "amber")[side], "other": ("Amber", "Red")[side]}

    def words(*remarks):
        return " ".join(
            in_english(phrases[phrase].named, **names, column=column + 1, count=count)
            for phrase, _, column, count in filter(None, remarks)
        )

    marks = {"play": card.play, "danger": card.danger, "line": card.outlines}
    return {
        "status": words(card.heading),
        "text": words(*card.text),
        "isSlip": card.is_slip,
        "line": "".join(str(column + 1) for column in card.line),
        "marks": {kind: sorted(cells) for kind, cells in marks.items()},
    }


def puzzles(solver):
    for name, idea in IDEAS.items():
        puzzle = puzzles_of(name)[0]
        moves, posed = listed(name, puzzle)
        posed, right = posed._replace(source="idea"), prove(name, puzzle, solver)
        wrong = next(column for column in Board(moves).legal_moves if column not in right)
        hint = posed.hint(shared_searcher())
        cards = {
            "question": posed.card(),
            "wrong": posed.try_card(shared_searcher(), wrong),
            "nudge": posed.hint_card(hint, False),
            "answer": posed.hint_card(hint, True),
            "right": posed.try_card(shared_searcher(), hint.column),
        }
        shown = {key: puzzle_card_shown(card, len(moves) % 2) for key, card in cards.items()}
        yield {"idea": name, "moves": puzzle.moves, "title": idea.title, **shown}


def shown(card, viewer):
    """As a scene has it."""
    marks = [f"{kind} {c} {r}" for kind in ("play", "danger") for c, r in getattr(card, kind)]
    marks += ["line {} {} {} {}".format(*first, *last) for first, last in card.outlines]
    said = (in_words(*each, viewer=viewer) for each in ([card.caption], [card.heading], card.text))
    return [*said, card.tone, sorted(marks)]


def reviews():
    games = [lost_game("hop-easy", 3), Board.parse("4423655454447533236666533222111527617711")]
    for game, viewer in product(games, (0, 1, -1)):
        reports = reports_on(game)
        reviewed = Reviewed(reports, viewer=viewer)
        opening = next(iter(reviewed.tell_story()))
        yield {
            "query": game.notation + ("&side=first", "&side=second", "")[viewer],
            "opening": opening,
            "cards": [shown(reviewed.move_card(index), viewer) for index in range(len(reports))],
            "accuracy": accuracy(reports[viewer == 1 :: 2]),
        }


def big_win():
    board = Board(size="8x8")
    while not board.is_over:
        board = board.play(choose_move(board, ("expert", "easy")[len(board.moves) % 2], SEED))
    return board.notation


def games_on_every_size():
    """Late ones, with what the plain grid says of them."""
    for name, size in SIZES.items():
        moves = late_game(0, size, 8)
        grid, dice, steps = Grid(moves, size), random.Random(name), []
        values = grid.values(2)
        while legal := grid.legal_moves():
            steps.append([legal, column := dice.choice(legal)])
            grid.drop(column)
        yield {
            "size": name,
            "moves": Board(moves, size).notation,
            "scores": minimax(tuple(moves), size),
            "sound": [column for column in values if values[column] == max(values.values())],
            "expert": choose_move(Board(moves, size), "expert", SEED),
            "steps": steps,
            "winning": sorted(grid.winning_cells()),
        }


def answers():
    solver = Solver()
    hops = ("hop-medium", "hop-hard")
    wins = [(level, side) for level in ("easy", "tadpole") for side in ("first", "second")]
    wins.append(("duckling", "first"))
    return {
        "seed": SEED,
        "wins": {f"{level} {side}": won_game(level, SEED, side).notation for level, side in wins},
        "bigWin": big_win(),
        "lossToHop": lost_game("hop-hard", SEED).notation,
        "openings": {level: str(choose_move(Board(), level, SEED) + 1) for level in hops},
        "results": {
            level: [result(level, seed) for seed in range(count)]
            for level, count in {"easy": 40, "normal": 3}.items()
        },
        "positions": list(positions(solver)),
        "gamesAgainstItself": list(games_against_itself()),
        "everySize": list(games_on_every_size()),
        "careers": list(careers()),
        "puzzles": list(puzzles(solver)),
        "reviews": list(reviews()),
        "pastes": [[text, reading_of(text)] for text in messy_texts(4000)],
    }
