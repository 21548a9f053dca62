import secrets
from contextlib import ExitStack

import pytest

from fourinarow.cli.join import name_of, say
from tests.support.api import client_of
from tests.support.commands import complaint, fourinarow
from tests.support.joining import joined
from tests.support.rooms import Visitor, new_room
from tools.local_server import LocalServer, free_port

MYBOT = """
def choose(board):
    if board.notation == "172":
        raise RuntimeError("oh no")
    return board.legal_moves[-1]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mybot.py").write_text(MYBOT)
    return tmp_path


class Cup:
    def __init__(self, server, format_, **more):
        self.client, self.secret = client_of(server), secrets.token_hex(16)
        plan = {"secret": self.secret, "name": "Bots", "format": format_} | more
        made = self.client.post("/tournaments", json=plan).json()
        self.link, self.path = made["link"], f"/tournaments/{made['code']}"

    def post(self, action, **body):
        body = {"secret": self.secret} | body
        return self.client.post(f"{self.path}/{action}", json=body).raise_for_status().json()

    def standings(self):
        return {each["nickname"]: each for each in self.client.get(self.path).json()["standings"]}


def test_a_bot_plays_on_the_clock_forfeits_takes_a_rematch_and_resigns_on_ctrl_c(server, folder):
    code, (secret, _) = new_room(server, accept=False, name="Ann", clock={"seconds": 60})
    ann, link = Visitor(server, code, secret), f"{server.url}/es/online/?lang=es&room={code}"
    with joined(link, "mybot:choose", cwd=folder) as bot:
        assert bot.until("has a seat").endswith(f"{server.url}/es/online/?room={code}")
        room = ann.see(accepted=True)
        assert (room["names"], room["bots"]) == (["Ann", "mybot"], [False, True])
        ann.move(1, 1)
        ann.see(moves="17")
        ann.move(3, 2)
        ann.see(result={"winner": 0, "by": "resignation"})
        assert "RuntimeError: oh no" in bot.until("mybot:choose forfeits")
        bot.until("mybot resigned. Ann wins.")
        ann.send("rematch", game=1)
        ann.see(game=2, moves="7")
        assert bot.press_ctrl_c() == 0
        ann.see(game=2, result={"winner": 0, "by": "resignation"})


def test_a_bot_chooses_and_places_on_a_board_that_a_solving_level_is_refused(server, folder):
    code, (secret, _) = new_room(server, accept=False, name="Ann", size="9x9", opening="swap")
    ann, link = Visitor(server, code, secret), f"{server.url}/online/?room={code}"
    assert "too long on 9x9" in complaint(fourinarow("join", link, "--bot", "perfect"))
    with joined(link, "mybot:choose", cwd=folder) as bot:
        ann.see(accepted=True)
        for number, column in enumerate("515", 1):
            ann.move(number, int(column))
        bot.until("Ann placed a disc in column 1.")
        bot.until("mybot chose the first side.")
        ann.move(4, 5)
        bot.until("Ann played column 5.")
        bot.until("mybot played column 9.")
        ann.send("resign", game=1)
        bot.until("fourinarow review 51559 --size 9x9")
        ann.send("rematch", game=1)
        ann.see(game=2, moves="999", awaited={"seat": 0, "to": "choose"})
        bot.until("mybot (bot) places three discs and Ann chooses a side on 9x9.")


def test_a_bot_that_is_killed_takes_its_seat_back_with_the_secret_it_gave_on_joining(server):
    code, (secret, _) = new_room(server, accept=False, name="Ann")
    ann, link = Visitor(server, code, secret), f"{server.url}/online/?room={code}"
    with joined(link, "random") as bot:
        its_secret = bot.until("--secret").split()[-1]
    with joined(link, "random", "--secret", its_secret) as bot:
        bot.until("has a seat")
        ann.move(1, 1)
        bot.until("random played")


def test_what_others_wrote_stays_text_and_a_bots_folder_stays_private(capsys):
    say("\x1b[2J[red]Zoë\u202e\n")
    assert capsys.readouterr().out == "\\x1b[2J[red]Zoë\\u202e\\n\n"
    bots = ["mybot:choose", "/home/ann/agent.py", "class/b.py:act", "hop-easy"]
    assert list(map(name_of, bots)) == ["mybot", "agent", "b", "hop-easy"]


@pytest.mark.slow
def test_each_refusal_is_one_line_and_a_broken_bot_takes_no_seat(server):
    def refused(link, *options, bot="random"):
        return complaint(fourinarow("join", link, "--bot", bot, *options))

    rooms, (free, _) = f"{server.url}/online/?room=", new_room(server, accept=False)
    assert "no game with that code" in refused(rooms + "22222222")
    assert "taken the seat" in refused(rooms + new_room(server)[0])
    assert "cannot reach" in refused(f"127.0.0.1:{free_port()}/online/?room=A")
    assert "--name" in refused(rooms + free, "--name", "x" * 33)
    assert "could not be loaded" in refused(rooms + free, bot="nowhere:choose")
    assert not client_of(server).get(f"/rooms/{free}").json()["accepted"]


@pytest.mark.slow
def test_a_bot_carries_on_after_a_restart_and_claims_from_an_opponent_who_has_not():
    with LocalServer(reconnect_seconds=0, claim_seconds=4) as server:
        cup, ann = Cup(server, "knockout"), secrets.token_hex(16)
        cup.post("players", secret=ann, nickname="Ann")
        with joined(cup.link, "easy") as bot:
            bot.until("Waiting for the organiser")
            cup.post("start")
            code = bot.until("Next game").rpartition("=")[2]
            for restarts in (True, False):
                visitor = Visitor(server, code, ann)
                room, seat = visitor.first["room"], visitor.first["seat"]
                while len(room["moves"]) % 2 != seat:
                    room = visitor.see()
                visitor.move(len(room["moves"]) + 1, 1)
                bot.until("Ann played")
                bot.until("easy played")
                if restarts:
                    server.kill()
                    bot.until("Trying again")
                    server.start()
                    bot.until("Connected again")
            visitor.socket.close()
            bot.until("Ann was away too long. easy wins.")
            assert bot.until("is over") == "The tournament is over. easy is number 1 of 2."
            assert bot.end() == 0


@pytest.mark.slow
def test_three_bots_of_one_name_play_a_knockout_from_one_machine(server, folder):
    cup = Cup(server, "knockout")
    with ExitStack() as stack:
        bots = [stack.enter_context(joined(cup.link, "mybot:choose", cwd=folder)) for _ in range(3)]
        for bot in bots:
            bot.until("has joined")
        cup.post("start")
        assert [bot.end() for bot in bots] == [0, 0, 0]
    table = cup.standings()
    assert sorted(table) == ["mybot", "mybot 2", "mybot 3"]
    assert [(each["rank"], each["bot"]) for each in table.values()] == [
        (n, True) for n in (1, 2, 3)
    ]


@pytest.mark.slow
def test_bots_play_a_swiss_on_devices_and_cannot_sit_at_a_table(server):
    cup = Cup(server, "swiss", rounds=1)
    with joined(cup.link, "easy") as one, joined(cup.link, "random") as other:
        for bot in (one, other):
            bot.until("has joined")
        cup.post("rounds/1")
        assert (one.end(), other.end()) == (0, 0)
    assert sum(each["points"] for each in cup.standings().values()) == 2
    with joined(Cup(server, "swiss", played_on="tables").link, "easy") as bot:
        assert (bot.end(), "no bot can sit" in bot.said) == (1, True)


@pytest.mark.slow
def test_a_bot_pauses_in_an_arena_on_ctrl_c_and_comes_back_with_its_secret(server):
    cup = Cup(server, "arena")
    with joined(cup.link, "random") as other:
        with joined(cup.link, "normal") as bot:
            cup.post("start")
            bot.until("To see what decided it")
            assert bot.press_ctrl_c() == 0
        left = cup.standings()["normal"]
        assert (left["paused"], left["playing"]) == (True, False)
        secret = bot.said.partition("--secret ")[2].split()[0]
        with joined(cup.link, "normal", "--secret", secret) as bot:
            bot.until("To see what decided it")
            table = cup.standings()
            assert (len(table), table["normal"]["games"] > left["games"]) == (2, True)
            cup.post(f"players/{table['random']['id']}/remove")
            other.until("taken the bot out")
            cup.post("end")
            assert (bot.end(), other.end()) == (0, 1)
