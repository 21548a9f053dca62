"""Tell a room's games in plain lines, each thing once, however often its state arrives."""

from collections.abc import Callable

from ...kernel.sizes import CLASSIC
from .messages import SeenResult, SeenRoom

HOW_LOST = {
    "resignation": "resigned",
    "time": "ran out of time",
    "absence": "was away too long",
    "removal": "was taken out by the organiser",
}


def name_in(room: SeenRoom, seat: int) -> str:
    return room.names[seat] or ("The guest" if seat else "The host")


def opener_of(room: SeenRoom) -> int:
    return 1 - room.starter if room.choice == "first" else room.starter


def opening_line(room: SeenRoom) -> str:
    opener = opener_of(room)
    one, other = (name_in(room, seat) + " (bot)" * room.bots[seat] for seat in (opener, 1 - opener))
    terms = "" if room.size == str(CLASSIC) else f" on {room.size}"
    if room.opening == "dealt":
        terms += f", from the dealt opening {room.moves[: room.opening_discs]}"
    if clock := room.clock:
        terms += f", with {clock.seconds} s each"
        terms += f", plus {clock.increment} s a move" if clock.increment else ""
    if room.opening == "swap":
        return f"{one} places three discs and {other} chooses a side{terms}."
    return f"{one} moves first against {other}{terms}."


def action_lines(room: SeenRoom) -> list[str]:
    """Each action so far, in order."""
    lines, opener, own_from = [], opener_of(room), room.opening_discs
    if room.opening == "swap":
        placer = name_in(room, opener)
        lines += [f"{placer} placed a disc in column {column}." for column in room.moves[:own_from]]
    if room.choice:
        lines.append(f"{name_in(room, 1 - opener)} chose the {room.choice} side.")
    for disc, column in enumerate(room.moves[own_from:], own_from):
        lines.append(f"{name_in(room, (room.starter + disc) % 2)} played column {column}.")
    return lines


def closing_line(room: SeenRoom, result: SeenResult) -> str:
    if result.winner is None:
        return "The game was called off." if result.by == "aborted" else "It's a draw."
    wins = f"{name_in(room, result.winner)} wins."
    how = HOW_LOST.get(result.by)
    return f"{name_in(room, 1 - result.winner)} {how}. {wins}" if how else wins


class Commentary:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._game, self._told, self._is_over = 0, 0, False

    def follow(self, room: SeenRoom) -> None:
        if room.game != self._game:
            self._game, self._told, self._is_over = room.game, 0, False
            self._say(opening_line(room))
        lines = action_lines(room)
        for line in lines[self._told :]:
            self._say(f"  {line}")
        self._told = len(lines)
        if room.result and not self._is_over:
            self._is_over = True
            self._say(closing_line(room, room.result))
            if room.moves:
                size = "" if room.size == str(CLASSIC) else f" --size {room.size}"
                self._say(f"To see what decided it: fourinarow review {room.moves}{size}")
            if not room.tournament:
                self._say("Ask for a rematch in the browser, or press Ctrl-C to leave.")
