"""Take a batch of checked records into an account.

Of two versions of a record the greater `at` wins, and in a tie the text that sorts last. But a
ranked game beats any version that is not, and is then final, so no win is lost to another device.
"""

from contextlib import suppress

from sqlalchemy import Connection

from .. import clock
from ..accounts.store import Account
from ..guards.limits import Limit
from ..points import results
from ..points.verification import Outcome, RankedGame
from ..refusal import Refusal
from ..settings import Settings
from . import store, work
from .game import cleared_away
from .kinds import Checked
from .store import Stored, Uncounted, as_text, mark_of

Verdicts = dict[RankedGame, Outcome | Refusal]


class Batch:
    """The records that were sent, beside what the account has under their keys and marks."""

    def __init__(self, connection: Connection, account: Account, sent: dict[str, Checked]) -> None:
        self._connection, self._account, self._sent = connection, account, sent
        games = [each.ranked for each in sent.values() if each.ranked]
        self._held = store.by_keys(connection, account, sent)
        self._marked = store.by_marks(connection, account, games)
        self._written: list[Stored] = []
        self._order = 0
        self.refused: dict[str, Refusal] = {}
        self.merged: list[str] = []
        self.kept: list[Stored] = []  # what the account now has for each that was not refused

    def _is_final(self, key: str) -> bool:
        return key in self._held and self._held[key].ranked is not None

    def new_ranked_games(self) -> list[RankedGame]:
        """Those that `take` needs a verdict on."""
        games = (each.ranked for key, each in self._sent.items() if not self._is_final(key))
        return [each for each in dict.fromkeys(games) if each and mark_of(each) not in self._marked]

    def take(self, settings: Settings, verdicts: Verdicts) -> None:
        """The caller holds the account."""
        connection, account = self._connection, self._account
        daily = Limit(
            f"records {account.id}", settings.records_per_day, clock.DAY, "too_many_records"
        )
        spent = daily.refusal_of(connection) if self._sent else None
        for key, sent in sorted(self._sent.items(), key=lambda item: item[1].order):
            try:
                self.kept.append(self._take_one(key, sent, settings, verdicts, spent))
            except Refusal as refusal:
                self.refused[key] = refusal
        if self._written:
            store.write(connection, account, self._written)
            work.summarise(connection, account, (row.key for row in self._written))
            with suppress(Refusal):  # The batch that passes the allowance is the day's last.
                daily.spend(connection, len(self._written))

    def _take_one(
        self, key: str, sent: Checked, settings: Settings, verdicts: Verdicts, spent: Refusal | None
    ) -> Stored:
        held, game = self._held.get(key), sent.ranked
        new = Stored(key, sent.at, as_text(sent.data), sent.order)
        if held and (held.ranked or (not game and (held.at, held.data) >= (new.at, new.data))):
            return held
        if game and held:
            new = new._replace(at=max(new.at, held.at + 1))
        if game and (twin := self._marked.get(mark_of(game))):
            if held and held.data != (cleared := as_text(cleared_away(game))):
                self._write(new._replace(at=new.at + 1, data=cleared))  # or others would resume it
            self.merged.append(key)
            return twin
        if spent:
            raise spent
        if not game:
            return self._write(new)
        is_taken = store.is_counted_for_another(self._connection, key, game)
        verdict = Refusal(422, "game_taken") if is_taken else verdicts[game]
        uncounted = self._count(game, sent.data["played_at"], settings, verdict)
        new = self._write(new._replace(ranked=mark_of(game), uncounted=uncounted))
        self._marked[new.ranked] = new
        return new

    def _count(
        self, game: RankedGame, played_at: int, settings: Settings, verdict: Outcome | Refusal
    ) -> Uncounted | None:
        """Raises a refusal that will pass, and returns one that will not."""
        try:
            if isinstance(verdict, Refusal):
                raise verdict
            results.add(self._connection, settings, self._account, game, verdict, played_at // 1000)
        except Refusal as refusal:
            if refusal.retry_after:
                raise
            return store.uncounted_by(refusal)
        return None

    def _write(self, row: Stored) -> Stored:
        before = self._order or store.highest(self._connection, self._account, "order")
        self._order = max(before + 1, row.order)
        self._written.append(row._replace(order=self._order))
        return self._written[-1]
