"""Tell a room's games in plain lines, each thing once, however often its state arrives."""

from collections.abc import Callable

from .messages import SeenResult, SeenRoom

HOW_LOST = {
    "resignation": "resigned",
    "time": "ran out of time",
    "absence": "was away too long",
    "removal": "was taken out by the organiser",
}


def name_in(room: SeenRoom, seat: int) -> str:
    return room.names[seat] or ("The guest" if seat else "The host")


def opening_line(room: SeenRoom) -> str:
    first, second = (
        name_in(room, seat) + " (bot)" * room.bots[seat]
        for seat in (room.mover_of(0), room.mover_of(1))
    )
    terms = ""
    if clock := room.clock:
        terms = f", with {clock.seconds} s each"
        terms += f", plus {clock.increment} s a move" if clock.increment else ""
    return f"{first} moves first against {second}{terms}."


def closing_line(room: SeenRoom, result: SeenResult) -> str:
    if result.winner is None:
        return "The game was called off." if result.by == "aborted" else "It's a draw."
    wins = f"{name_in(room, result.winner)} wins."
    how = HOW_LOST.get(result.by)
    return f"{name_in(room, 1 - result.winner)} {how}. {wins}" if how else wins


class Commentary:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._game, self._discs, self._is_over = 0, 0, False

    def follow(self, room: SeenRoom) -> None:
        if room.game != self._game:
            self._game, self._discs, self._is_over = room.game, 0, False
            self._say(opening_line(room))
        for discs in range(self._discs, len(room.moves)):
            self._say(f"  {name_in(room, room.mover_of(discs))} played column {room.moves[discs]}.")
        self._discs = len(room.moves)
        if room.result and not self._is_over:
            self._is_over = True
            self._say(closing_line(room, room.result))
            if room.moves:
                self._say(f"To see what decided it: fourinarow review {room.moves}")
            if not room.tournament:
                self._say("Ask for a rematch in the browser, or press Ctrl-C to leave.")
