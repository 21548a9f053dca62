"""The link to a room or a tournament, and its picture."""

import io
from collections.abc import Awaitable

import segno
from fastapi import Response
from pydantic import BaseModel, Field

from ..games.addresses import site_for_friends
from ..refusal import Refusal
from .context import RequestContext


class Invitation(BaseModel):
    code: str
    link: str
    caveat_code: str | None = Field(description="Who cannot use the link, and why.")


def invitation_to(context: RequestContext, code: str, page: str) -> Invitation:
    site = site_for_friends(context.settings, context.request.url)
    return Invitation(code=code, link=f"{site.url}/{page}", caveat_code=site.caveat_code)


def qr_svg(link: str) -> str:
    picture = io.BytesIO()
    segno.make_qr(link[:500]).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue().decode()


async def qr_picture(link: str, finding: Awaitable[object]) -> Response:
    """A page cannot send a secret for a picture. So after too many wrong codes every link is
    drawn, right or wrong, which tells a guesser nothing."""
    try:
        await finding
    except Refusal as refusal:
        if refusal.problem["code"] != "too_many_codes":
            raise
    return Response(qr_svg(link), media_type="image/svg+xml")
