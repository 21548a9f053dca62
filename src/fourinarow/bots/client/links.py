"""Read the link to a room or a tournament, as a person pastes it."""

import html
import re
from typing import NamedTuple
from urllib.parse import parse_qs

import httpx

from ...codes import plain_code
from .errors import JoinError

PARAMETERS = {"online": "room", "tournament": "code"}
PAGE = re.compile(r"(.*?)/+(online|tournament)(?:/+(?:index\.html)?)?")
LANGUAGE_FOLDER = re.compile(r"/[a-z]{2,3}(-[A-Za-z0-9]+)*$")
WRAPPING = " \t\r\n\u200b\ufeff<>()\"'`“”‘’.,;!"
EXAMPLE = "http://127.0.0.1:4004/online/?room=ABCD2345"


class Link(NamedTuple):
    folder: str  # the address before the page, with any language's folder
    page: str
    code: str

    def __str__(self) -> str:
        return f"{self.folder}/{self.page}/?{PARAMETERS[self.page]}={self.code}"

    @property
    def is_tournament(self) -> bool:
        return self.page == "tournament"

    @property
    def route(self) -> str:
        return f"/{'tournaments' if self.is_tournament else 'rooms'}/{self.code}"

    @property
    def sites(self) -> list[str]:
        """Where the site may begin. Only the server knows if /es is its path or a language."""
        url = httpx.URL(self.folder)
        if not (language := LANGUAGE_FOLDER.search(url.path)):
            return [self.folder]
        return [self.folder, self.folder.removesuffix(language[0])]

    def to_room(self, code: str) -> "Link":
        return Link(self.folder, "online", code)


def read_link(pasted: str) -> Link:
    # A shell puts backslashes into a link as it is pasted, and they stay if it is in quotes.
    text = html.unescape(pasted).replace("\\", "").strip(WRAPPING)
    try:
        url = httpx.URL(text if "://" in text else f"http://{text}")
    except (httpx.InvalidURL, UnicodeError):
        url = httpx.URL()
    page = PAGE.fullmatch(url.raw_path.decode().partition("?")[0])
    if not (page and url.host and url.scheme in ("http", "https") and (url.port or 0) < 2**16):
        raise JoinError(
            f"{pasted} is not a link to a room or a tournament. Give all of it, as in {EXAMPLE}"
        )
    parameter = PARAMETERS[page[2]]
    code = plain_code(parse_qs(url.query.decode()).get(parameter, [""])[0])
    if not code:
        raise JoinError(f"the link has no ?{parameter}=CODE. Copy all of it, and put it in quotes")
    return Link(f"{url.scheme}://{url.netloc.decode()}{page[1]}", page[2], code)
