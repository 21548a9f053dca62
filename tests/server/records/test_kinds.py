import pytest

from fourinarow.server.records.kinds import checked
from fourinarow.server.refusal import Refusal
from tests.support.records import GUESTS, local_game, ranked_game, record

ME, PERSON = {"is": "me"}, {"is": "person", "id": "0a1"}
RESIGNED = {"winner": "second", "by": "resignation"}
ABORTED = {"winner": None, "by": "aborted"}
FAIR = {"side": "second", "step": 3, "hinted": [1, 3]}
REVIEW = {"right": 1, "choices": 2, "faults": ["block"], "finished_at": 0}


def against(level, **seat):
    return ranked_game(seats=[ME, {"is": "level", "level": level, **seat}])


def refusal_of(key, sent):
    with pytest.raises(Refusal) as caught:
        checked(key, sent)
    return caught.value


@pytest.mark.parametrize(
    ("key", "data"),
    [
        ("game:a", local_game(colours="green-orange", match="m1", size="7x6", opening="free")),
        ("game:a", local_game(seats=[PERSON, ME], fair=FAIR)),
        ("game:a", local_game(seats=[ME, GUESTS[1]], match="m1")),
        ("game:a", local_game(moves="", result=None, played_at=-5)),
        ("game:a", local_game(moves="44", result=ABORTED)),
        ("game:a", local_game(mode="online", seats=[PERSON, ME], moves="44", result=RESIGNED)),
        ("game:a", ranked_game(start="", helped=True)),
        ("game:a", ranked_game(moves="4", result=None)),
        ("game:a", ranked_game(size="8x8", moves="8181818")),
        ("game:a", local_game(size="9x9", opening="swap", start="91", moves="91", result=None)),
        ("game:a", local_game(size="6x5", opening="dealt", start="12", moves="1212121")),
        (f"review:second:{'9' * 81}:9x9", REVIEW | {"faults": ["block"] * 41}),
        ("game:a", against("easy")),
        ("game:a", against("owl", revision=1, seed=0)),
        ("review:first:44", REVIEW),
        ("puzzle:44", {"solved_at": 0, "idea": "four"}),
        ("try:44:a", {"clean": False, "day": 20_000}),
        ("try:44:b", {"clean": False, "day": 1, "rating": 900, "start": 1310, "by": "hint"}),
        ("daily:2027-03-01", {"misses": 0, "hints": 1}),
        ("daily:2027-03-02", {"misses": 0, "hints": 1, "late": True}),
        ("star:owl:win", True),
        ("choice:language", "pt-BR"),
        ("choice:picture", "fox"),
        ("choice:discs", "shiny"),
        ("choice:board", "wood"),
    ],
)
def test_a_true_record_that_earns_no_points_is_taken_as_it_is(key, data):
    assert checked(key, record(data, 3, order=2)) == (3, 2, data, None)


@pytest.mark.parametrize("side", ["first", "second"])
def test_a_finished_game_against_a_seeded_level_with_points_is_ranked(side):
    game = checked("game:a", record(ranked_game("normal", 4, side))).ranked
    assert (game.level, game.seed, game.side) == ("normal", 4, side)


@pytest.mark.parametrize(
    ("field", "game"),
    [
        ("names", local_game(names=["Ann", "Bo"])),
        ("seats", local_game(seats=[GUESTS[0], GUESTS[1] | {"name": "Bo"}])),
        ("seats", local_game(mode="online", seats=[ME, {"is": "person", "id": "Ann"}])),
        ("seats", local_game(seats=[GUESTS[0]] * 2)),
        ("seats", local_game(seats=[GUESTS[0], PERSON])),
        ("fair", local_game(fair=FAIR | {"step": 99})),
        ("fair", ranked_game(fair=FAIR)),
        ("start", local_game(start="4")),
        ("start", local_game(start=None)),
        ("result", local_game(result=None)),
        ("result", local_game(result=RESIGNED)),
        ("result", local_game(result={"winner": "second", "by": "four"})),
        ("result", local_game(moves="44")),
        ("played_at", local_game(played_at=10**16)),
        ("size", local_game(size="3x8")),
        ("opening", ranked_game(opening="swap")),
        ("opening", local_game(size="8x8", opening="dealt")),
        ("start", local_game(opening="swap", start="1212", moves="1212121")),
    ],
)
def test_a_game_that_is_untrue_or_has_a_name_is_refused_by_its_field(field, game):
    assert refusal_of("game:a", record(game)).problem["values"] == {"field": field}


@pytest.mark.parametrize(
    "key", ["", "lesson", "lesson:a\n", "lesson:é", f"lesson:{'k' * 94}", "played:1", "choice:name"]
)
def test_a_bad_key_or_an_unknown_kind_is_refused(key):
    assert refusal_of(key, record()).problem["values"] == {"field": "key"}


@pytest.mark.parametrize(
    "sent", [None, {"at": 1}, record(at=-1), record(at="1"), record(at=2**53), record("yes")]
)
def test_a_bad_version_or_missing_data_is_refused(sent):
    assert refusal_of("lesson:a", sent).problem["code"] == "bad_record"


def test_a_column_that_is_off_the_board_is_named_with_no_advice_for_the_command_line():
    detail = refusal_of("game:a", record(local_game(moves="47", size="6x5"))).problem["detail"]
    assert detail == "The game is illegal: move 2: there is no column 7 on the 6x5 board."


def test_only_what_a_newer_server_would_take_is_worth_sending_again():
    games = against("newcomer"), against("easy", revision=9, seed=1), local_game(moves="4444444")
    refusals = [refusal_of("game:a", record(game)) for game in games]
    assert [(each.problem["code"], each.retry_after) for each in refusals] == [
        ("unknown_level", 3600),
        ("unknown_revision", 3600),
        ("illegal_game", None),
    ]
