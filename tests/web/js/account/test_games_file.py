import csv
import json

from playwright.sync_api import expect

from tests.support.commands import in_process
from tests.support.profiles import leave
from tests.support.screen import button

DRAW = "547125662261271266215743771576315353334444"
AGAINST_EASY = [{"is": "me"}, {"is": "level", "level": "easy", "revision": 1, "seed": 1}]
GUESTS = [{"is": "guest", "number": 0}, {"is": "guest", "number": 1}]


def game(moves, winner=None, by=None, **more):
    result = by and {"winner": winner, "by": by}
    fields = {"mode": "computer", "seats": AGAINST_EASY, "played_at": 1_800_000_000_000}
    return fields | {"moves": moves, "result": result} | more


def download(page, folder):
    """The file's rows, and the moves that `review` judges in each game."""
    page.goto("me/")
    expect(button(page, "Download all games")).to_be_visible()
    page.context.set_offline(True)
    with page.expect_download() as saving:
        button(page, "Download all games").click()
    file = folder / saving.value.suggested_filename
    saving.value.save_as(file)
    page.context.set_offline(False)

    plain, result = in_process("review", file), in_process("review", "--json", file)
    assert [(each.returncode, each.stderr) for each in (plain, result)] == [(0, "")] * 2
    reviews = map(json.loads, result.stdout.splitlines())
    with file.open(encoding="utf-8-sig", newline="") as text:
        rows = list(csv.DictReader(text))
    return rows, ["".join(str(move["column"] + 1) for move in review) for review in reviews]


def test_review_reads_every_game_of_a_download_made_offline(page, tmp_path):
    leave(page, {"game:a": game("4")})
    rows, reviewed = download(page, tmp_path)
    assert (reviewed, rows[0]["winner"], rows[0]["by"]) == (["4"], "", "")

    leave(
        page,
        {
            "game:b": game("3", "second", "resignation"),
            "game:c": game(
                "", "first", "time", mode="online", seats=[{"is": "me"}, {"is": "person"}]
            ),
            "game:d": game("55", by="aborted"),
            "game:e": game("1212121", "first", "four", start="1212"),
            "game:f": game(DRAW, by="full"),
        },
    )
    two_players = game("1212121", "first", "four", mode="local", seats=GUESTS)
    leave(page, {"game:g": two_players}, names=['=1+1,"Zoë"', "a;@b"])
    leave(page, {"game:h": two_players}, names=["007", ""])
    rows, reviewed = download(page, tmp_path)
    assert reviewed == ["4", "3", "", "121", DRAW, "1212121", "1212121"]
    assert [row["start"] for row in rows] == ["", "", "", "[1212]", "", "", ""]
    assert not any(row["moves"].isdigit() for row in rows)
    assert [(row["first"], row["second"]) for row in rows[-2:]] == [
        ('\'=1+1,"Zoë"', "a;'@b"),
        ("'007", "Amber"),
    ]
