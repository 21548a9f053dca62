"""What a page asks for before its scripts need it."""

from .assets import PLAY_SHEET, Files, modules_needed, sheets_of
from .pages import HOME, PLAY, Page

OPPONENTS = ("js/engine/workers/opponent.js", "js/modes/local/mode.js")
"""A game loads one of these, once it knows who is playing."""


def starts_with_kernel(page: Page) -> bool:
    return page == HOME or "game" in page.styles


def stylesheets(page: Page) -> list[str]:
    """Pages share their sheets, except that a first game saves requests by having one."""
    return [PLAY_SHEET] if page == PLAY else sheets_of(page)


def first_files(page: Page, assets: Files) -> list[str]:
    """The styles and scripts without which it is not drawn."""
    return stylesheets(page) + modules_needed(f"js/pages/{page.name}.js", assets)


def fetched_ahead(page: Page, assets: Files) -> list[str]:
    """While Home is being read, it fetches the rest of a first game."""
    if page != HOME:
        return []
    own = first_files(HOME, assets)
    later = [path for entry in OPPONENTS for path in modules_needed(entry, assets)]
    return [path for path in dict.fromkeys(first_files(PLAY, assets) + later) if path not in own]
