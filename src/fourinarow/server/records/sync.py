"""One exchange of records with a device. Each record stands or falls alone."""

from typing import Annotated, NotRequired

from anyio import CapacityLimiter, to_thread
from pydantic import BaseModel, Field, WrapValidator
from sqlalchemy import Connection
from typing_extensions import TypedDict

from .. import clock
from ..accounts.store import Account, hold
from ..guards.caller import Caller
from ..guards.limits import Limit
from ..points import results
from ..points.verification import RankedGame, verify
from ..refusal import Refusal
from . import store, turns
from .kinds import Checked, SentRecord, checked
from .merging import Batch, Verdicts
from .store import ProgressRecord

RECORDS_A_REQUEST = 50
RECORDS_A_PAGE = 200

# As it came, to be checked alone. With SkipValidation the API's description would lose its name.
Unchecked = Annotated[SentRecord, WrapValidator(lambda record, _check: record)]


class ProgressSent(BaseModel):
    since: int = Field(ge=0, strict=True, description="The last `cursor`, or 0.")
    records: dict[str, Unchecked] = Field(max_length=RECORDS_A_REQUEST)
    device: str | None = Field(None, pattern=r"^[0-9a-f]{1,32}$", description="Random, and kept.")
    turn: int = Field(0, ge=0, strict=True, description="The last that this device was given.")


class RecordRefusal(TypedDict):
    """With `wait`, send the record again after that many seconds."""

    code: str
    values: dict[str, int | str]
    wait: NotRequired[int]


class ProgressChanges(BaseModel):
    cursor: int = Field(description="The next `since`.")
    more: bool = Field(description="Whether another page is waiting.")
    reset: bool = Field(description="The server has lost changes: send every record again.")
    turn: int
    records: dict[str, ProgressRecord]
    refused: dict[str, RecordRefusal]
    merged: list[str] = Field(description="Games that the account has under other keys.")


def _check_each(body: ProgressSent) -> tuple[dict[str, Checked], dict[str, Refusal]]:
    sent, refused = {}, {}
    for key, record in body.records.items():
        try:
            sent[key] = checked(key, record)
        except Refusal as refusal:
            refused[key.encode(errors="replace").decode()] = refusal  # It may be half a character.
    return sent, refused


async def _judge(
    caller: Caller, verifiers: CapacityLimiter, account: Account, sent: dict[str, Checked]
) -> Verdicts:
    """Replay the ranked games that are new, with no lock held."""
    verdicts: Verdicts = {}

    def find(connection: Connection) -> list[RankedGame]:
        return Batch(connection, account, sent).new_ranked_games()

    def admit(connection: Connection) -> None:
        for game in games:
            try:
                results.admit(connection, caller.settings, account, game)
            except Refusal as refusal:
                verdicts[game] = refusal

    games = await caller.database.read(find) if any(each.ranked for each in sent.values()) else []
    if games:
        await caller.database.write(admit)
    for game in games:
        if game not in verdicts:
            try:
                verdicts[game] = await to_thread.run_sync(verify, game, limiter=verifiers)
            except Refusal as refusal:
                verdicts[game] = refusal
    return verdicts


def _told(refusal: Refusal) -> RecordRefusal:
    told: RecordRefusal = {"code": refusal.problem["code"], "values": refusal.problem["values"]}
    if refusal.retry_after:
        told["wait"] = refusal.retry_after
    return told


def _no_news(
    connection: Connection, account: Account, body: ProgressSent
) -> ProgressChanges | None:
    """Every page asks, and is usually up to date. That needs no lock, and no write to the disk."""
    turn = turns.last_turn(connection, account, body.device) if body.device else 0
    if body.turn > turn or body.since != store.highest(connection, account, "change"):
        return None
    return ProgressChanges(
        cursor=body.since, more=False, reset=False, turn=turn, records={}, refused={}, merged=[]
    )


async def sync(
    caller: Caller, verifiers: CapacityLimiter, account: Account, body: ProgressSent
) -> ProgressChanges:
    settings, device = caller.settings, body.device
    if not body.records and (answer := await caller.database.read_briefly(_no_news, account, body)):
        return answer
    syncs = Limit(f"syncs {account.id}", settings.syncs_per_hour, clock.HOUR, "too_many_syncs")
    sent, refused = await to_thread.run_sync(_check_each, body)
    verdicts = await _judge(caller, verifiers, account, sent)

    def exchange(connection: Connection) -> ProgressChanges:
        syncs.spend(connection)
        hold(connection, account)
        turn = turns.last_turn(connection, account, device) if device else 0
        reset = body.turn > turn or body.since > store.highest(connection, account, "change")
        since = 0 if reset else body.since
        batch = Batch(connection, account, sent)
        batch.take(settings, verdicts)

        changes = store.changed_since(connection, account, since, RECORDS_A_PAGE + 1)
        page = changes[:RECORDS_A_PAGE]
        records = store.shown([*page, *batch.kept])
        # The turn stays behind at a reset, so that a device which misses this answer gets another.
        if device and records and not reset:
            turn = turns.next_turn(connection, account, device, turn)
        return ProgressChanges(
            cursor=page[-1].change if page else since,
            more=len(changes) > len(page),
            reset=reset,
            turn=turn,
            records=records,
            refused={key: _told(each) for key, each in (refused | batch.refused).items()},
            merged=batch.merged,
        )

    return await caller.database.write(exchange)
