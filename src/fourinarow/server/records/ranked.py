"""Results that come or go by another way than sync, with the records that stand for them."""

import secrets

from sqlalchemy import Connection

from ..accounts.store import Account, hold
from ..points import results
from ..points.results import Receipt
from ..points.verification import Outcome, RankedGame, verify
from ..refusal import Refusal
from ..settings import Settings
from ..storage.database import Database
from . import store
from .game import as_record
from .store import Stored, as_text, mark_of


def _keep(connection: Connection, account: Account, game: RankedGame, played_at: int) -> None:
    held = store.by_marks(connection, account, [game]).get(mark_of(game))
    key = held.key if held else f"game:{game.level}:{game.seed}"
    held = held or store.by_keys(connection, account, [key]).get(key)
    if held and held.ranked not in (None, mark_of(game)):
        key, held = f"game:{secrets.token_hex(8)}", None
    at = max(played_at, held.at + 1 if held else 1)
    order = store.highest(connection, account, "order") + 1
    text = as_text(as_record(game, played_at))
    store.write(connection, account, [Stored(key, at, text, order, mark_of(game))])


def take_result(
    database: Database, settings: Settings, account: Account, game: RankedGame, finished_at: int
) -> Receipt:
    with database.writing() as connection:
        if receipt := results.earlier_receipt(connection, account, game):
            return receipt
        results.admit(connection, settings, account, game)
    outcome = verify(game)
    with database.writing() as connection:
        hold(connection, account)
        receipt = results.add(connection, settings, account, game, outcome, finished_at)
        if receipt.is_new:
            _keep(connection, account, game, 1000 * results.believed_time(finished_at))
    return receipt


def remove_result(
    connection: Connection, account: Account, result_id: int
) -> tuple[str, Outcome, int]:
    """From a held account, which keeps the game. Returns its level, outcome and points."""
    game, outcome, points = results.remove(connection, account, result_id)
    why = store.uncounted_by(Refusal(422, "result_removed"))
    rows = store.by_marks(connection, account, [game]).values()
    store.write(connection, account, [row._replace(at=row.at + 1, uncounted=why) for row in rows])
    return game.level, outcome, points
