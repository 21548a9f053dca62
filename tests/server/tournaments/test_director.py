import pytest

from fourinarow.server.games import uptime
from tests.support.api import client_of
from tests.support.rooms import Visitor
from tests.support.waiting import eventually

DRAWN = "473143143111664441362623357257556552267772"


def test_a_win_is_two_points_and_a_draw_is_one(event):
    arena = event(players="ABCD").start()
    (won, (winner, loser)), (drawn, level) = arena.games().items()
    arena.play(won)
    arena.play(drawn, DRAWN)
    assert arena.column("points") == {winner: 2, loser: 0} | dict.fromkeys(level, 1)
    assert list(arena.column("rank").values()) == [1, 2, 2, 4]
    assert arena.view(winner)["room"] is None
    arena.step(2)
    assert {winner, loser} not in [set(names) for names in arena.games().values()]
    assert len(arena.games()) == 2


def test_a_late_joiner_plays_and_whoever_has_paused_or_gone_does_not(event):
    arena = event(players="ABC")
    arena.post("pause", "B", paused=True)
    arena.step(20, asking="AB")
    arena.post("start")
    arena.step(asking="AB")
    assert arena.games() == {}
    assert arena.column("present") == {"A": True, "B": True, "C": False}
    arena.join("D")
    arena.step(asking="AB")
    arena.post("pause", "B", paused=False)
    arena.step(asking="C")
    assert sorted(map(sorted, arena.games().values())) == [["A", "D"], ["B", "C"]]


def test_someone_connected_to_their_game_is_present(event, monkeypatch):
    arena = event(players="AB").start()
    [(room, (first, second))] = arena.games().items()
    monkeypatch.setattr(arena.state.broadcaster, "tournament_seats", lambda: [(room, 1)])
    arena.step(20, asking="")
    arena.state.tournaments.snapshots.forget(arena.code)
    assert arena.column("present") == {first: False, second: True}


def test_an_arena_game_that_nobody_begins_counts_for_nobody(event):
    arena = event(players="AB").start()
    [room] = arena.games()
    arena.step(31, asking="")
    arena.check_time(room)
    assert arena.column("playing") == {"A": False, "B": False}
    assert arena.column("points") == arena.column("games") == {"A": 0, "B": 0}


@pytest.mark.parametrize("moves", ["", "4"])
def test_whoever_misses_a_first_move_is_paused_until_they_come_back(event, moves):
    arena = event(players="AB").start()
    [(room, names)] = arena.games().items()
    idle, other = names[len(moves)], names[1 - len(moves)]
    arena.play(room, moves)
    arena.step(31)
    arena.check_time(room)
    arena.step(20)
    assert (arena.games(), arena.column("paused_by")) == ({}, {idle: "absence", other: None})
    arena.post("pause", idle, paused=False)
    arena.step()
    assert len(arena.games()) == 1


@pytest.mark.parametrize("by", ["player", "organiser"])
def test_a_pause_in_a_game_begins_after_it_and_the_organiser_can_end_it(event, by):
    arena = event(players="AB").start()
    [room], route = arena.games(), f"players/{arena.ids['A']}/pause"
    arena.post(*(("pause", "A") if by == "player" else (route,)), paused=True).raise_for_status()
    arena.play(room)
    arena.step(20)
    you = arena.view("A")["you"]
    assert (arena.games(), you["games"], you["paused"], you["paused_by"]) == ({}, 1, True, by)
    arena.post(route, paused=False)
    arena.step()
    assert len(arena.games()) == 1


def test_games_in_play_when_time_is_up_have_one_more_minute(event):
    arena = event(players="ABCD", minutes=0.25).start()
    (quick, (winner, _)), (slow, _) = arena.games().items()
    arena.play(slow, "44")
    arena.step(16)
    arena.play(quick)
    arena.step(58)
    view = arena.view()
    assert (view["state"], view["ends_in"], view["joining"]) == ("running", 0, False)
    assert list(arena.games()) == [slow]
    arena.step(2)
    assert (arena.view()["state"], arena.room(slow)["result"]["by"]) == ("finished", "aborted")
    assert {name for name, points in arena.column("points").items() if points} == {winner}


def test_an_outage_takes_none_of_an_arenas_minutes(event, database):
    def beat():
        with database.writing() as connection:
            uptime.beat(connection, "worker", 0)

    arena = event(players="AB", minutes=1).start()
    beat()
    arena.step(600)
    beat()
    arena.step(1)
    assert 58_000 < arena.post("joining", open=True).json()["ends_in"] <= 59_100


def test_five_players_reach_a_podium_and_a_draw_is_replayed(event):
    cup = event("knockout", "ABCDE").start()
    assert sum(match["bye"] for match in cup.view()["bracket"][0]) == 3
    assert cup.join("F").json()["code"] == "joining_closed"
    assert cup.post("pause", "A", paused=True).json()["code"] == "knockout_cannot_pause"
    room, names = next(iter(cup.games().items()))
    cup.play(room, DRAWN)
    cup.step()
    assert names[::-1] in cup.games().values()
    while games := cup.games():
        for room in games:
            cup.play(room)
        cup.step()
    view = cup.view()
    assert (view["state"], list(cup.column("rank").values())) == ("finished", [1, 2, 3, 3, 5])
    assert view["bracket"][-1][0]["winner"] == view["standings"][0]["id"]


def test_a_knockout_finishes_though_nobody_turns_up(event):
    cup = event("knockout", "ABC").start()
    for _ in range(2):
        [(room, (_, second))] = cup.games().items()
        cup.step(31, asking="")
        cup.check_time(room)
        assert cup.room(room)["result"] == {"winner": 1, "by": "absence"}
        cup.step(asking="")
    assert (cup.view()["state"], cup.column("rank")[second]) == ("finished", 1)


@pytest.mark.parametrize("page_is_open", [False, True])
def test_a_bye_wins_no_medal_for_somebody_who_never_turns_up(event, page_is_open):
    cup = event("knockout", "ABCDE").start()
    byes = [match["nicknames"] for match in cup.view()["bracket"][0] if match["bye"]]
    absent = next(filter(None, byes[0]))
    here = [each for each in "ABCDE" if page_is_open or each != absent]
    while games := cup.games():
        for room, names in sorted(games.items(), key=lambda game: absent in game[1]):
            if absent in names:
                cup.play(room, "4" * names.index(absent))
                cup.step(31, asking=here)
                cup.check_time(room)
            else:
                cup.play(room)
        cup.step(asking=here)
    assert list(cup.column("rank").values()) == [1, 2, 3, 4, 5]
    assert cup.column("rank")[absent] == 5
    assert [name for name, no_show in cup.column("no_show").items() if no_show] == [absent]


def test_somebody_who_is_away_at_the_start_of_a_knockout_can_still_turn_up(event):
    cup = event("knockout", "AB")
    cup.step(20, asking="A")
    cup.post("start")
    assert cup.column("no_show") == {"A": False, "B": True}
    cup.step(1)
    assert cup.column("no_show") == {"A": False, "B": False}


def test_a_knockout_goes_on_without_a_player_who_is_removed(event):
    assert event("knockout", "A").post("start").json()["code"] == "too_few_players"
    cup = event("knockout", "ABC").start()
    [(room, (first, second))] = cup.games().items()
    [waiting] = set("ABC") - {first, second}
    cup.post(f"players/{cup.ids[waiting]}/remove")
    cup.play(room)
    cup.step()
    assert (cup.view()["state"], cup.column("rank")) == ("finished", {first: 1, second: 2})


@pytest.mark.integration
def test_a_running_server_pairs_players_and_their_secrets_hold_their_seats(server):
    client, held = client_of(server), [letter * 22 for letter in "ab"]
    plan = {"secret": held[0], "name": "Club", "format": "knockout"}
    path = f"/tournaments/{client.post('/tournaments', json=plan).json()['code']}"
    for secret in held:
        client.post(f"{path}/players", json={"secret": secret, "nickname": secret[0]})
    client.post(f"{path}/start", json={"secret": held[0]})

    def view():
        return client.get(path, headers={"Authorization": f"Bearer {held[0]}"}).json()

    room = eventually(lambda: view()["room"])
    one, other = (Visitor(server, room, secret) for secret in held)
    assert {one.first["seat"], other.first["seat"]} == {0, 1}
    one.send("resign", game=1)
    eventually(lambda: view()["state"] == "finished")
    assert view()["you"]["rank"] == 2
