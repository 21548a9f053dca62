"""Making a class's tournaments, and their term table. They are run over routes/tournaments.py."""

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from ..classes import store, term, tournaments
from ..classes.term import Term
from ..classes.tournaments import ClassTournamentPlan
from .context import Context
from .invitations import Invitation, invitation_to
from .members import TaughtClass
from .spreadsheets import spreadsheet

router = APIRouter(prefix="/classes/{code}", tags=["classes"])

USUAL_PLAN = ClassTournamentPlan.model_validate({})


@router.post("/tournaments", status_code=201)
async def create_class_tournament(
    the_class: TaughtClass, context: Context, body: ClassTournamentPlan = USUAL_PLAN
) -> Invitation:
    """Sent again before that tournament has started, it gives the same code."""

    def create(connection: Connection) -> str:
        locked = store.lock(connection, the_class.id)
        return tournaments.create(connection, locked, body, context.settings)

    code = await context.database.write(create)
    return invitation_to(context, code, f"tournament/?code={code}")


@router.get("/tournaments")
async def read_term(the_class: TaughtClass, context: Context) -> Term:
    return await context.database.read(term.term_of, the_class.id)


@router.get("/term.csv", response_class=Response)
async def term_as_csv(the_class: TaughtClass, context: Context) -> Response:
    return await spreadsheet("term", "csv", term.sheet_of(await read_term(the_class, context)))


@router.get("/term.xlsx", response_class=Response)
async def term_as_workbook(the_class: TaughtClass, context: Context) -> Response:
    return await spreadsheet("term", "xlsx", term.sheet_of(await read_term(the_class, context)))
