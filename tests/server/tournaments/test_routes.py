from contextlib import ExitStack
from io import BytesIO

import pytest
from pydantic import TypeAdapter
from sqlalchemy import event as database_event
from sqlalchemy import select

from fourinarow.server import clock
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.tables import metadata
from fourinarow.server.tournaments.view import TournamentView
from tests.support.workbook import rows_in


def code_of(answer):
    return answer.status_code, answer.json()["code"]


def test_a_repeat_is_harmless(event):
    arena = event(minutes=0.5)
    assert arena.client.post("/tournaments", json=arena.plan).json() == arena.made.json()
    assert arena.made.json()["link"] == f"http://testserver/tournament/?code={arena.code}"
    first, again = arena.join("A"), arena.join("A", "Another")
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    arena.start().step(10)
    assert 19_000 < arena.post("start").json()["ends_in"] <= 20_100
    assert [arena.post("end").json()["state"] for _ in range(2)] == ["finished"] * 2
    assert arena.post("start").json()["state"] == "finished"
    assert arena.join("A").status_code == 200


@pytest.mark.parametrize("format_", ["arena", "knockout"])
def test_a_view_fits_its_model_and_shows_each_caller_their_own(event, format_):
    cup = event(format_, "ABC").start()
    [(room, (first, _))] = cup.games().items()
    view = cup.view(first, top=1, boards=2)
    model = TypeAdapter(TournamentView)
    assert model.dump_python(model.validate_python(view)) == view
    assert (view["room"], view["you"]["nickname"], view["is_organiser"]) == (room, first, False)
    assert (view["players"], len(view["standings"])) == (3, 1)
    assert [cup.view()[field] for field in ("room", "you", "is_organiser")] == [None, None, False]
    assert cup.view("organiser")["is_organiser"]


def test_a_tournament_is_found_however_its_code_was_typed(event):
    arena = event()
    for typed in (f"{arena.code[:4].lower()} {arena.code[4:]}", f"x%3Fcode={arena.code}&lang=es"):
        assert arena.client.get(f"/tournaments/{typed}").json()["code"] == arena.code
    assert arena.client.get(f"{arena.path}/qr.svg").headers["content-type"] == "image/svg+xml"
    assert code_of(arena.client.get("/tournaments/NOWHERE")) == (404, "tournament_not_found")


@pytest.mark.parametrize(
    "wrong",
    [{"name": " "}, {"name": "a\0"}, {"format": "league"}, {"minutes": 0}, {"minutes": 721}],
)
def test_a_bad_plan_is_refused(event, wrong):
    arena = event()
    assert arena.client.post("/tournaments", json=arena.plan | wrong).status_code == 422


def test_nicknames_are_checked_as_account_names_are(event):
    arena = event(players=["Zoë", "Al"])
    assert code_of(arena.join("B", " ZOE\u0308 ")) == (409, "name_taken")
    assert code_of(arena.join("B", "a\u202eb")) == (422, "name_invisible")
    assert code_of(arena.join("B", "x" * 33)) == (422, "name_length")
    rename = f"players/{arena.ids['Al']}/rename"
    assert code_of(arena.post(rename, nickname="zoë")) == (409, "name_taken")
    assert arena.post(rename, nickname="AL").status_code == 200
    assert event().join("Zoë").status_code == 201


def test_only_the_organiser_organises(event):
    arena, other = event(players="A"), event(players="B")
    player = f"players/{arena.ids['A']}"
    for action in (
        "start",
        "end",
        "joining",
        *(f"{player}/{each}" for each in ("rename", "remove", "pause")),
    ):
        answer = arena.post(action, "A", open=False, nickname="Z", paused=True)
        assert code_of(answer) == (403, "not_the_organiser")
    for who, ending in (("A", "csv"), (None, "csv"), ("A", "xlsx")):
        answer = arena.client.get(f"{arena.path}/results.{ending}", headers=arena.bearer(who))
        assert code_of(answer) == (403, "not_the_organiser")
    assert code_of(other.post(f"{player}/remove")) == (404, "player_not_found")
    assert code_of(arena.post("pause", paused=True)) == (403, "not_a_player")
    assert arena.join("organiser").status_code == 201


def test_joining_can_be_closed_and_opened(event):
    arena = event().start()
    arena.post("joining", open=False)
    assert code_of(arena.join("A")) == (409, "joining_closed")
    arena.post("joining", open=True)
    assert arena.join("A").status_code == 201
    arena.post("end")
    assert code_of(arena.post("joining", open=True)) == (409, "too_late_to_join")


def test_a_new_nickname_shows_in_every_game(event):
    arena = event(players="AB").start()
    [earlier] = arena.games()
    arena.play(earlier)
    arena.step(2)
    [current] = arena.games()
    arena.post(f"players/{arena.ids['A']}/rename", nickname="Ann")
    assert [sorted(arena.room(each)["names"]) for each in (earlier, current)] == [["Ann", "B"]] * 2


def test_a_player_removed_in_a_game_forfeits_it_and_stays_out(event):
    arena = event(players="AB").start()
    [room] = arena.games()
    for _ in range(2):
        assert arena.post(f"players/{arena.ids['A']}/remove").status_code == 200
    assert arena.column("points") == {"B": 2}
    assert set(arena.room(room)["names"]) == {None, "B"}
    assert arena.room(room)["result"]["by"] == "removal"
    assert [arena.view("A")[field] for field in ("removed", "you", "room")] == [True, None, None]
    assert code_of(arena.join("A")) == (403, "player_removed")
    arena.step(2)
    assert arena.games() == {}


def test_a_removed_players_nickname_stays_taken_and_is_shown_nowhere(event):
    cup = event("knockout", ["Pest", "B", "C"])
    cup.post(f"players/{cup.ids['Pest']}/remove")
    for nickname in ("Pest", " PEST", "P\u0435st"):
        assert code_of(cup.join("another device", nickname)) == (409, "name_taken")
    assert "Pest" not in str(cup.start().view("organiser", boards=12))


def test_whoever_watches_a_game_is_told_of_a_new_nickname(event):
    arena, told = event(players="AB").start(), []
    arena.state.games.on_change.append(lambda _, rooms: told.extend(rooms))
    arena.post(f"players/{arena.ids['A']}/rename", nickname="Ann")
    assert [{seat.name for seat in room.seats} for room in told] == [{"Ann", "B"}]


def test_ending_early_aborts_games_in_play_and_keeps_the_results(event):
    arena = event(players=["=A1", "B", "C", "D"]).start()
    done, going = sorted(arena.games().items(), key=lambda game: "=A1" not in game[1])
    arena.play(done[0], "1212121" if done[1][0] == "=A1" else "12121232")
    arena.play(going[0], "44")
    assert arena.post("end").json()["state"] == "finished"
    assert arena.room(going[0])["result"] == {"winner": None, "by": "aborted"}
    file = arena.client.get(f"{arena.path}/results.csv", headers=arena.bearer("organiser"))
    assert file.headers["content-type"] == "text/csv; charset=utf-8"
    assert file.text.splitlines()[1] == '"\'=A1",1,2,1'
    file = arena.client.get(f"{arena.path}/results.xlsx", headers=arena.bearer("organiser"))
    assert rows_in(BytesIO(file.content))[1] == ["=A1", 1, 2, 1]


def test_the_limits_are_enforced(event, connect):
    limits = {"tournament_players": 2, "tournaments": 2, "tournaments_per_hour": 1}
    arena = event(players="AB", settings=limits)
    assert code_of(arena.join("C")) == (409, "tournament_full")
    arena.post(f"players/{arena.ids['A']}/remove")
    assert arena.join("C").status_code == 201
    answers = [
        connect(f"192.0.2.{n}", **limits).post("/tournaments", json=arena.plan | {"name": f"{n}"})
        for n in (1, 2, 3)
    ]
    assert [each.status_code for each in answers] == [429, 201, 503]


@pytest.mark.slow
def test_three_classes_can_play_behind_one_address(event):
    classes = [event(players=[f"P{n}" for n in range(35)]) for _ in range(3)]
    for _ in range(105):
        assert classes[0].client.get("/tournaments/MISTYPED").status_code == 404
    for arena in classes:
        assert sum(arena.start().column("playing").values()) == 34
    with ExitStack() as sockets:  # When the Wi-Fi drops, each old connection lingers.
        for _ in range(2 * 105):
            sockets.enter_context(classes[0].state.broadcaster.connection_from("192.0.2.1"))


def test_wrong_codes_never_keep_out_a_player_or_the_organiser(event):
    arena = event(players="A", settings={"code_guesses": 1})
    assert [arena.view(who)["players"] for who in ("A", None, "stranger")] == [1] * 3
    arena.client.get("/tournaments/WRONG")
    assert code_of(arena.client.get(arena.path)) == (429, "too_many_codes")
    assert [arena.view(who)["players"] for who in ("A", "organiser")] == [1] * 2


def test_asking_writes_nothing_and_reads_one_row(event, monkeypatch):
    monkeypatch.setattr("fourinarow.server.tournaments.snapshots.LASTS", 60)
    arena, statements = event(players="ABC").start(), []
    arena.view()
    engine = arena.state.database.engine
    database_event.listen(engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    arena.view("A")
    assert [each.split()[0] for each in statements if each != "BEGIN"] == ["SELECT"]


def test_nicknames_are_deleted_when_a_tournament_expires(event, database, wait):
    def mentions():
        with database.reading() as connection:
            rows = {
                name: connection.execute(select(t)).all() for name, t in metadata.tables.items()
            }
        return {name for name in rows if "zebedee" in repr(rows[name]).lower()}

    arena = event(players=["Zebedee", "B"]).start()
    wait(7 * clock.DAY - 60)
    sweep(database)
    assert mentions() == {"entrants"}
    wait(60)
    assert code_of(arena.client.get(arena.path)) == (404, "tournament_not_found")
    sweep(database)
    assert mentions() == set()
