import pytest

from fourinarow.server.moderation.tournaments import end_tournament
from tests.support.api import PASSWORD, refused, sign_up


def on_boards(event, names="ABCD", **plan):
    return event("swiss", listed=names, played_on="boards", **plan)


def play_round(club, number, result="first"):
    view = club.post(f"rounds/{number}").raise_for_status().json()
    for pairing in view["pairings"]:
        if not pairing["result"]:
            view = club.enter(pairing, result).raise_for_status().json()
    return view


def test_a_pasted_list_plays_on_numbered_boards_and_a_bye_is_two_points(event):
    club = on_boards(event, ["Name", "Amy", "", "Amy", "Ben", "Cy", "Di"], rounds=2)
    assert club.client.post("/tournaments", json=club.plan).json()["code"] == club.code
    view = club.post("start").json()
    assert (view["state"], view["round"], view["clock"]) == ("running", 1, None)
    assert set(club.column("points")) == {"Amy", "Amy 2", "Ben", "Cy", "Di"}
    assert club.post("rounds/1").json()["pairings"] == view["pairings"]
    won, drawn, bye = view["pairings"]
    assert [each["table"] for each in view["pairings"]] == [1, 2, None]
    assert refused(club.post("rounds/2")) == (409, "round_not_over")
    assert refused(club.enter(bye)) == (404, "pairing_not_found")
    club.enter(won, "second")
    club.enter(drawn, "draw")
    in_order = [name for each in (won, drawn, bye) for name in each["nicknames"] if name]
    assert [club.column("points")[name] for name in in_order] == [0, 2, 1, 1, 2]
    assert refused(club.post("rounds/3")) == (409, "not_the_next_round")
    view = play_round(club, 2)
    assert (view["state"], view["all_have_met"]) == ("finished", False)


def test_ties_go_by_opponents_points_even_after_a_correction_once_it_is_over(event):
    club = on_boards(event, "ABCDEFGH", rounds=3)
    for number in (1, 2, 3):
        play_round(club, number)
    club.enter(club.pairings(round=1)[0], "second").raise_for_status()
    games = [each for number in (1, 2, 3) for each in club.pairings(round=number)]
    winners = [each["nicknames"][each["result"] == "second"] for each in games]
    points = {name: 2 * winners.count(name) for name in "ABCDEFGH"}
    met = [each["nicknames"][::step] for each in games for step in (1, -1)]
    merits = {n: (points[n], sum(points[b] for a, b in met if a == n)) for n in points}
    for each in club.view()["standings"]:
        merit = merits[each["nickname"]]
        assert (each["points"], each["tiebreak"]) == merit
        assert each["rank"] == 1 + sum(other > merit for other in merits.values())
    file = club.client.get(f"{club.path}/results.csv", headers=club.bearer("organiser"))
    assert file.text.splitlines()[0].endswith('"tiebreak"')


def test_it_ends_early_when_no_round_is_left_to_pair(event):
    club = on_boards(event, "ABC", rounds=9)
    view = [play_round(club, number) for number in (1, 2, 3)][-1]
    assert (view["state"], view["round"], view["all_have_met"]) == ("finished", 3, True)
    club = on_boards(event, name="Two go home")
    for number in play_round(club, 1)["pairings"][0]["players"]:
        club.set_away(number)
    view = club.post("rounds/2").json()
    assert (view["state"], view["round"], view["all_have_met"]) == ("finished", 1, True)


def test_a_late_name_plays_the_next_round_and_whoever_is_away_is_passed_over(event):
    club = on_boards(event)
    gone = play_round(club, 1)["standings"][0]
    club.post("entrants", players=["A", "Late"]).raise_for_status()
    assert refused(club.post("entrants", players=["late"])) == (409, "name_taken")
    club.set_away(gone["id"])
    club.step(600, asking="")
    playing = {name for each in play_round(club, 2)["pairings"] for name in each["nicknames"]}
    assert playing == {*"ABCD", "Late"} - {gone["nickname"]}


def test_somebody_who_is_away_forfeits_unless_they_are_back_during_the_round(event):
    club = on_boards(event)
    ours, other = club.post("start").json()["pairings"]
    one, two = ours["players"]
    steps = [(one, True), (two, True), (one, False), (two, False), (one, True)]
    results = [club.set_away(*step)["pairings"][0]["result"] for step in steps]
    assert results == ["second", "none", "first", None, "second"]
    club.enter(other)
    assert club.set_away(one, False)["pairings"][0]["forfeit"]
    assert club.enter(other, None).json()["pairings"][1]["state"] == "playing"


def test_on_devices_games_start_with_the_round_and_the_last_one_ends_it(event):
    swiss = event("swiss", "ABCD", rounds=1)
    swiss.step(600, asking="")
    swiss.post("start")
    (slow, (first, _)), (quick, _) = swiss.games().items()
    assert swiss.view(first)["room"] == slow
    swiss.step(86_400, asking="")
    swiss.check_time(slow)
    for room in (quick, slow):
        assert swiss.view()["state"] == "running"
        swiss.play(room)
        swiss.step()
    assert (swiss.view()["state"], swiss.column("points")[first]) == ("finished", 2)


def test_whoever_loses_by_not_being_there_is_passed_over(event):
    swiss = event("swiss", "ABCDEF", clock={"seconds": 600}).start()
    (missed, (one, _)), (left, (_, two)), (played, _) = swiss.games().items()
    swiss.play(played)
    swiss.play(left, "44")
    swiss.step(31)
    swiss.check_time(missed)
    assert swiss.act(left, 0, "claim", left_at=0) is None
    away = {name for name, by in swiss.column("paused_by").items() if by == "absence"}
    assert away == {one, two}
    playing = [each["nicknames"] for each in swiss.post("rounds/2").json()["pairings"]]
    assert {name for names in playing for name in names} == set("ABCDEF") - away


def test_a_game_under_way_outlasts_a_pause_but_not_a_removal_or_a_result_by_hand(event):
    swiss = event("swiss", "ABCDEF").start()
    rooms = {tuple(names): room for room, names in swiss.games().items()}
    unbegun, removed, by_hand = swiss.pairings()
    for pairing in (removed, by_hand):
        swiss.play(rooms[tuple(pairing["nicknames"])], "44")
    for pairing in (unbegun, removed, by_hand):
        swiss.post("pause", pairing["nicknames"][0], paused=True)
    assert [each["result"] for each in swiss.pairings()] == ["second", None, None]
    swiss.post(f"players/{removed['players'][1]}/remove")
    view = swiss.enter(by_hand, "draw").json()
    assert [each["result"] for each in view["pairings"]] == ["second", "first", "draw"]
    assert view["pairings"][1]["nicknames"][1] == ""
    assert all(swiss.room(room)["result"] for room in rooms.values())


def test_a_deleted_account_holds_up_no_round(event, connect):
    swiss, mia = event("swiss", "A"), sign_up(connect(), "Mia")
    mia.post(f"{swiss.path}/players", json={"nickname": "Mia"}).raise_for_status()
    swiss.start()
    mia.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    swiss.step()
    assert (swiss.column("points"), swiss.view("A")["room"]) == ({"A": 2, "": 0}, None)


def test_a_moderator_ends_games_that_have_no_clock(event):
    swiss = event("swiss", "AB").start()
    [room] = swiss.games()
    with swiss.state.database.writing() as connection:
        end_tournament(connection, None, swiss.code)
    swiss.step()
    assert (swiss.room(room)["result"]["by"], swiss.pairings()[0]["result"]) == ("aborted", "none")


@pytest.mark.parametrize(
    "plan",
    [{"format": "arena", "played_on": "tables"}, {"players": ["Amy"]}, {"rounds": 0}],
)
def test_a_plan_that_cannot_be_played_is_refused(connect, plan):
    body = {"secret": "s" * 22, "name": "Club", "format": "swiss"} | plan
    assert connect().post("/tournaments", json=body).status_code == 422


def test_only_the_organiser_runs_it(event):
    swiss = event("swiss", "A")
    assert refused(swiss.post("rounds/1")) == (409, "too_few_players")
    assert refused(swiss.post("entrants", players=["B"])) == (409, "wrong_kind_of_tournament")
    swiss.join("B")
    assert refused(swiss.post("rounds/1", "A")) == (403, "not_the_organiser")
    [pairing] = swiss.start().pairings()
    swiss.secrets["organiser"] = swiss.secret("A")
    assert refused(swiss.enter(pairing)) == (403, "not_the_organiser")
