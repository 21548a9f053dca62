"""Making and looking after a class, and a pupil's way into it."""

from collections.abc import Callable
from typing import Annotated, Self, TypeVarTuple

from anyio import to_thread
from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, model_validator
from sqlalchemy import Connection

from .. import clock, removal
from ..accounts.signing_in import confirm
from ..accounts.store import Account, refuse_pupil
from ..classes import (
    download,
    games,
    practice,
    register,
    signing_in,
    store,
    tournaments,
    views,
    votes,
)
from ..classes.practice import PracticeColumn
from ..classes.sheets import sheets_of
from ..classes.store import StoredClass
from ..classes.views import ClassNames, ListedClass, TeachersView
from ..games.addresses import SiteAddress, site_for_friends
from ..guards.limits import Limit
from ..refusal import Refusal
from .context import Context, RequestContext, SignedIn
from .fields import Password, Text
from .invitations import qr_svg
from .members import OwnClass, TaughtClass, class_id_of, find_class, note_use
from .sessions import Session, read_session
from .spreadsheets import spreadsheet

router = APIRouter(tags=["classes"])

Extra = TypeVarTuple("Extra")


class GivenName(BaseModel):
    name: Text


class PastedPupils(BaseModel):
    pupils: list[Text] = Field(max_length=5000, description="The lines, as they were pasted.")


class NewClass(GivenName, PastedPupils):
    pass


class ViewAfterPaste(TeachersView):
    left_out: list[str] = Field(description="The lines that were taken for a title or a heading.")


class ListedClasses(BaseModel):
    classes: list[ListedClass]


class PupilCredentials(BaseModel):
    pupil: Text | None = None
    pictures: Annotated[list[Text], Field(max_length=12)] | None = None
    card: Text | None = Field(None, description="The token of a card's link, in place of both.")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.card is None and (self.pupil is None or self.pictures is None):
            raise ValueError("give pupil and pictures, or card")
        return self


class PupilSession(Session):
    pictures: list[str] = Field(description="So that the device can let them in offline.")


class CardPictures(BaseModel):
    cards: dict[str, str] = Field(description="By each pupil's id, their card's QR code in SVG.")


class PupilsView(ClassNames):
    id: str
    code: str
    vote: votes.OpenVote | None
    rooms_changed_at: int | None = Field(description="When it differs, `POST /seats` has news.")
    practice: list[PracticeColumn]
    tournament: tournaments.CurrentTournament | None


class Classmate(BaseModel):
    pupil: Text


class ClassmatesRoom(BaseModel):
    code: str


def _site(context: RequestContext) -> SiteAddress:
    return site_for_friends(context.settings, context.request.url)


async def _view(context: RequestContext, the_class: StoredClass) -> TeachersView:
    site = _site(context)
    return await context.database.read(views.teachers_view, the_class.id, site, context.settings)


async def _changed(
    context: RequestContext,
    the_class: StoredClass,
    change: Callable[[Connection, int, *Extra], None],
    *extra: *Extra,
) -> TeachersView:
    def write(connection: Connection) -> None:
        store.lock(connection, the_class.id)
        change(connection, the_class.id, *extra)

    await context.database.write(write)
    return await _view(context, the_class)


async def _with_pupils(
    context: RequestContext, lock: Callable[[Connection], StoredClass], lines: list[str]
) -> ViewAfterPaste:
    def write(connection: Connection) -> tuple[StoredClass, list[str]]:
        the_class = lock(connection)
        return the_class, register.add_pupils(connection, the_class, lines, context.settings)

    the_class, left_out = await context.database.write(write)
    return ViewAfterPaste(**dict(await _view(context, the_class)), left_out=left_out)


@router.post("/classes", status_code=201)
async def create_class(body: NewClass, account: SignedIn, context: Context) -> ViewAfterPaste:
    refuse_pupil(account)
    allowance = context.settings.classes_per_hour
    made = Limit(f"classes {context.address}", allowance, clock.HOUR, "too_many_new_classes")

    def create(connection: Connection) -> StoredClass:
        made.spend(connection)
        return register.create(connection, account, body.name, context.settings)

    return await _with_pupils(context, create, body.pupils)


@router.get("/classes")
async def list_classes(account: SignedIn, context: Context) -> ListedClasses:
    """Those that the caller teaches."""
    refuse_pupil(account)
    listed = await context.database.read(views.listed, account.id, context.settings)
    return ListedClasses(classes=listed)


@router.get("/classes/{code}")
async def read_class(code: str, context: Context) -> TeachersView | ClassNames:
    """Only its teachers get more than the names."""
    account = await context.account()

    def teaches(connection: Connection, class_id: int) -> bool:
        return account is not None and store.teaches(connection, class_id, account.id)

    def belongs(connection: Connection, class_id: int) -> bool:
        device = context.cookies.device
        return teaches(connection, class_id) or signing_in.knows_device(
            connection, class_id, device
        )

    the_class, _ = await find_class(context, code, belongs)
    if account is not None and await context.database.read(teaches, the_class.id):
        return await _view(context, the_class)
    pupils = await context.database.read_briefly(views.names_in, the_class.id)
    return ClassNames(name=the_class.name, pupils=pupils)


@router.post("/classes/{code}/session")
async def sign_pupil_in(code: str, body: PupilCredentials, context: Context) -> PupilSession:
    """No password travels, so this works over plain HTTP."""
    caller, database = context.caller._replace(device=context.mark_device()), context.database

    def belongs(connection: Connection, class_id: int) -> bool:
        if body.card is not None:
            return signing_in.with_card(connection, class_id, body.card) is not None
        return signing_in.knows_device(connection, class_id, context.cookies.device)

    the_class, _ = await find_class(context, code, belongs)
    if body.card is not None:
        pupil = await database.read(signing_in.with_card, the_class.id, body.card)
    else:
        tapped = body.pupil or "", body.pictures or []
        pupil = await database.write(signing_in.with_pictures, caller, the_class.id, *tapped)
    if pupil is None:
        raise Refusal(401, "wrong_pictures") if body.card is None else Refusal(401, "wrong_card")

    def read(connection: Connection) -> tuple[Account, Session]:
        account = signing_in.account_of(connection, pupil)
        return account, read_session(connection, account)

    account, session = await database.read_briefly(read)
    await context.sign_in(account)
    await note_use(context, the_class)
    return PupilSession(**dict(session), pictures=pupil.pictures)


@router.get("/classes/{code}/cards")
async def draw_cards(the_class: TaughtClass, context: Context) -> CardPictures:
    pupils = (await _view(context, the_class)).pupils
    drawn = await to_thread.run_sync(lambda: {each.id: qr_svg(each.card) for each in pupils})
    return CardPictures(cards=drawn)


@router.get("/classes/{code}/qr.svg", response_class=Response)
async def class_qr_code(the_class: TaughtClass, context: Context) -> Response:
    """The class's link as a picture."""
    return Response(qr_svg(views.link_to(the_class, _site(context))), media_type="image/svg+xml")


@router.patch("/classes/{code}")
async def rename_class(body: GivenName, the_class: TaughtClass, context: Context) -> TeachersView:
    return await _changed(context, the_class, register.rename, body.name)


@router.post("/classes/{code}/code")
async def change_class_code(the_class: TaughtClass, context: Context) -> TeachersView:
    """The old code stops working, and so do printed cards, whose links hold it."""
    return await _changed(context, the_class, register.change_code)


@router.post("/classes/{code}/keep")
async def keep_class(the_class: TaughtClass, context: Context) -> TeachersView:
    """Count it as used today."""
    return await _changed(context, the_class, store.note_use)


@router.post("/classes/{code}/pupils")
async def add_pupils(
    body: PastedPupils, the_class: TaughtClass, context: Context
) -> ViewAfterPaste:
    return await _with_pupils(context, lambda each: store.lock(each, the_class.id), body.pupils)


@router.patch("/classes/{code}/pupils/{pupil}")
async def rename_pupil(
    pupil: str, body: GivenName, the_class: TaughtClass, context: Context
) -> TeachersView:
    return await _changed(context, the_class, register.rename_pupil, pupil, body.name)


@router.post("/classes/{code}/pupils/{pupil}/pictures")
async def renew_pictures(pupil: str, the_class: TaughtClass, context: Context) -> TeachersView:
    """Also gives them a new card, and signs them out everywhere."""
    return await _changed(context, the_class, register.renew_pictures, pupil)


@router.delete("/classes/{code}/pupils/{pupil}")
async def remove_pupil(pupil: str, the_class: TaughtClass, context: Context) -> TeachersView:
    return await _changed(context, the_class, removal.remove_pupil, pupil)


@router.post("/classes/{code}/teachers")
async def add_teacher(body: GivenName, the_class: TaughtClass, context: Context) -> TeachersView:
    """By their account's name. They can do all that the first teacher can."""
    return await _changed(context, the_class, register.add_teacher, body.name, context.settings)


@router.delete("/classes/{code}/teachers/{teacher}")
async def remove_teacher(teacher: str, the_class: TaughtClass, context: Context) -> TeachersView:
    return await _changed(context, the_class, register.remove_teacher, teacher)


@router.get("/classes/{code}/data")
async def download_class(
    the_class: TaughtClass, context: Context, response: Response
) -> download.ClassData:
    response.headers["Content-Disposition"] = 'attachment; filename="four-in-a-row-class.json"'
    return await context.database.read(download.everything, the_class)


@router.get("/classes/{code}/data.xlsx", response_class=Response)
async def class_as_workbook(the_class: TaughtClass, context: Context) -> Response:
    """A sheet each for the pupils, their practice, the term table and their games."""
    data = await context.database.read(download.everything, the_class)
    return await spreadsheet(
        "four-in-a-row-class", "xlsx", *await to_thread.run_sync(sheets_of, data)
    )


@router.delete("/classes/{code}", status_code=204)
async def delete_class(
    body: Password, the_class: TaughtClass, account: SignedIn, context: Context
) -> None:
    await confirm(context.caller, context.hasher, account, body.password)
    await context.database.write(removal.remove_class, the_class.id)


@router.get("/account/class")
async def read_own_class(account: SignedIn, context: Context) -> PupilsView:
    """All that a pupil's Home shows of their class."""

    def read(connection: Connection, class_id: int) -> tuple[StoredClass, PupilsView]:
        the_class = store.read(connection, class_id)
        return the_class, PupilsView(
            id=the_class.public_id,
            code=the_class.code,
            name=the_class.name,
            pupils=views.names_in(connection, class_id),
            vote=votes.current(connection, class_id),
            rooms_changed_at=games.last_change(connection, account.id),
            practice=practice.current(connection, class_id),
            tournament=tournaments.current(connection, class_id),
        )

    the_class, view = await context.database.read_briefly(read, class_id_of(account))
    await note_use(context, the_class)
    return view


@router.post("/account/class/games")
async def play_classmate(
    body: Classmate, the_class: OwnClass, account: SignedIn, context: Context
) -> ClassmatesRoom:
    """A room that seats both, with no clock: that of their unfinished game, if they have one."""
    code = await context.database.write(
        games.room_with, context.games, the_class.id, account, body.pupil, context.address
    )
    return ClassmatesRoom(code=code)
