"""One game in the terminal: what each command does, and what there is to say about it."""

from ...board import Board, Player
from ...bots.match.contestants import Contestant, Forfeit
from ...coach.reviews import hint
from ...content.colours import SIDE_NAMES
from ...kernel.sizes import Size
from ...locales.digits import ascii_digits
from ...opponents.ladder import LEVELS
from ..failure import printable

NAMES = dict(zip(Player, SIDE_NAMES, strict=True))


class TerminalGame:
    def __init__(self, bot: Contestant | None, side: Player, size: Size) -> None:
        """With no bot, two people play."""
        self._bot, self._side = bot, side
        self.opponent = printable(bot.name) if bot else "human"
        self.computer = side.other if bot else None
        level = LEVELS.get(self.opponent)
        self.is_casual = not (level and level.points)
        self.is_against_a_program = bool(bot) and not level
        self.board = Board(size=size)
        self._is_forfeited = False
        self._hinted: Board | None = None

    @property
    def is_over(self) -> bool:
        return self.board.is_over or self._is_forfeited

    @property
    def awaits_reply(self) -> bool:
        return not self.is_over and self.board.turn is self.computer

    @property
    def status(self) -> str:
        board = self.board
        if self._is_forfeited:
            return f"{NAMES[self._side]} wins."
        if board.is_over:
            return f"{NAMES[board.winner]} wins." if board.winner else "It's a draw."
        return f"{NAMES[board.turn]} to move."

    def reply(self) -> str:
        """Let the computer move, if it is its turn."""
        if not (self._bot and self.awaits_reply):
            return ""
        try:
            column = self._bot.move(self.board)
        except Forfeit as reason:
            self._is_forfeited = True
            return f"{self.opponent} forfeits, as it {printable(str(reason))}"
        self.board = self.board.play(column)
        return f"The computer ({self.opponent}) played column {column + 1}."

    def run_command(self, command: str) -> str:
        """Returns what to tell the player: nothing, if a disc was dropped."""
        if command in ("u", "undo", "h", "hint"):
            if not self.is_casual:
                return f"There is no undo or hint against {self.opponent}. Try hop-easy."
            return self._undo() if command[0] == "u" else self._hint()
        command, columns = ascii_digits(command), self.board.size.columns
        if not (command.isascii() and command.isdigit() and len(command) < 9):
            return f"Type a column from 1 to {columns}, or q to quit."
        column = int(command) - 1
        if not 0 <= column < columns:
            return f"There is no column {command}. Choose from 1 to {columns}."
        if self.board.is_over:
            return "The game is over."
        if column not in self.board.legal_moves:
            return f"Column {command} is full. Choose another."
        self.board = self.board.play(column)
        return ""

    def _undo(self) -> str:
        board = self.board
        while board.moves:
            board = board.undo()
            if board.turn is not self.computer:
                self.board = board
                return "Move taken back."
        return "There is nothing to undo."

    def _hint(self) -> str:
        if self.board.is_over:
            return "The game is over."
        advice = hint(self.board)
        asked_before, self._hinted = self._hinted == self.board, self.board
        return advice.text if asked_before else f"{advice.nudge} (Ask again for the column.)"
