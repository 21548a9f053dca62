"""Records as a device would send them."""

from fourinarow.server.points.verification import RankedGame
from fourinarow.server.records.game import as_record
from tests.support.games import result

FIRST_WINS = {"winner": "first", "by": "four"}
GUESTS = [{"is": "guest", "number": 0}, {"is": "guest", "number": 1}]


def record(data=True, at=1, **more):
    return {"at": at, "data": data, **more}


def local_game(**changes):
    game = {"mode": "local", "moves": "1212121", "seats": GUESTS, "result": FIRST_WINS}
    return game | {"played_at": 5} | changes


def ranked_game(*which, **changes):
    return as_record(RankedGame(**result(*which)), 5) | changes


def send(client, records, since=0, **more):
    return client.post("/account/progress", json={"since": since, "records": records, **more})


def sync(client, records, since=0, **more):
    answer = send(client, records, since, **more)
    assert answer.status_code == 200, answer.text
    return answer.json()


def held(client):
    return client.get("/account/data").json()["progress"]
