from fourinarow.server import clock
from fourinarow.server.games.public import snapshot
from fourinarow.server.games.room import RoomGame, Seated, StoredRoom
from fourinarow.server.realtime.viewers import BACKLOG, RoomViewers, Viewer
from tests.support.coroutines import run_to_end


def test_a_viewer_who_never_reads_holds_only_the_latest_state():
    room = StoredRoom("CODE", Seated("hash"), None, RoomGame(1, 0), version=0)
    viewers, slow = RoomViewers(snapshot(room), clock.now_ms, 0), Viewer(None)
    viewers.all.append(slow)
    for version in range(1, 1000):
        viewers.note_room(snapshot(room._replace(version=version)))
        slow.tell({"reaction": version})

    async def drain():
        return [await slow.next_message() for _ in range(1 + BACKLOG)]

    state, *others = run_to_end(drain())
    assert (state["room"]["version"], others[-1]["reaction"]) == (999, 999)
