"""What a page asks for before its scripts need it."""

from collections.abc import Iterable

from .assets import PLAY_SHEET, Files, modules_needed, sheets_of
from .pages import HOME, PLAY, Page

ONCE_DRAWN = ("js/account/exchange.js", "js/platform/offline.js")
OPPONENTS = ("js/engine/workers/opponent.js", "js/modes/local/mode.js")
"""A game loads one of these, once it knows who is playing."""


def starts_with_kernel(page: Page) -> bool:
    return page == HOME or "game" in page.styles


def stylesheets(page: Page) -> list[str]:
    """Pages share their sheets, except that a first game saves requests by having one."""
    return [PLAY_SHEET] if page == PLAY else sheets_of(page)


def all_modules(entries: Iterable[str], assets: Files) -> list[str]:
    return list(dict.fromkeys(path for each in entries for path in modules_needed(each, assets)))


def scripts(page: Page, assets: Files) -> list[str]:
    """Its entry comes first. Only the way to a first disc leaves ONCE_DRAWN until then."""
    entry = f"js/pages/{page.name}.js"
    return all_modules([entry] if page in (HOME, PLAY) else [entry, *ONCE_DRAWN], assets)


def fetched_ahead(page: Page, assets: Files) -> list[str]:
    """While Home is being read, it fetches the rest of a first game."""
    if page != HOME:
        return []
    own = scripts(HOME, assets)
    game = all_modules(["js/pages/play.js", *OPPONENTS], assets)
    return stylesheets(PLAY) + [path for path in game if path not in own]
