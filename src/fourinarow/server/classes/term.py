"""The term table: what a class's tournaments add up to, for each pupil that it still has."""

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from ..tournaments.spreadsheet import Sheet
from ..tournaments.store import read_entrants
from ..tournaments.swiss.store import read_pairings, scored
from . import store, tournaments
from .tournaments import ClassTournament

COLUMNS = ("name", "rank", "points", "wins", "draws", "losses", "byes")


class TermStanding(BaseModel):
    """Pupils who are level on points share a rank."""

    id: str
    name: str
    rank: int = 0
    points: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    weeks: list[int | None] = Field(
        description="The points from each of `tournaments`. Null without a game or a bye."
    )


class Term(BaseModel):
    tournaments: list[ClassTournament] = Field(description="The oldest first.")
    term: list[TermStanding]


def term_of(connection: Connection, class_id: int) -> Term:
    listed = tournaments.listed(connection, class_id)
    rows: dict[int | None, TermStanding] = {
        each.id: TermStanding(id=each.public_id, name=each.name, weeks=[None] * len(listed))
        for each in store.pupils_of(connection, class_id)
    }
    for week, tournament in enumerate(listed):
        everyone = read_entrants(connection, tournament.code)
        paired = read_pairings(connection, tournament.code)
        for each in scored(everyone, paired) if paired else everyone:
            if (row := rows.get(each.account_id)) and (each.games or each.byes):
                row.weeks[week] = each.points
                row.points += each.points
                row.wins += each.wins
                row.draws += each.draws
                row.losses += each.games - each.wins - each.draws
                row.byes += each.byes
    ordered = sorted(rows.values(), key=lambda row: -row.points)
    ranks: dict[int, int] = {}
    for place, row in enumerate(ordered, 1):
        row.rank = ranks.setdefault(row.points, place)
    return Term(tournaments=listed, term=ordered)


def sheet_of(term: Term) -> Sheet:
    """With a column for each tournament that anybody has played in, headed by its day in UTC."""
    played = [
        week
        for week in range(len(term.tournaments))
        if any(row.weeks[week] is not None for row in term.term)
    ]
    days = [term.tournaments[week].created_at.date().isoformat() for week in played]
    return Sheet(
        [*COLUMNS, *days],
        [
            (
                row.name,
                [getattr(row, each) for each in COLUMNS[1:]] + [row.weeks[w] for w in played],
            )
            for row in term.term
        ],
    )
