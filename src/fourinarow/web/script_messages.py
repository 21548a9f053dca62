"""The translations that scripts can ask for, in three files for each language."""

import functools
import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..locales.languages import Language, template
from ..locales.refusals import CAVEATS, LATER_REFUSALS
from .assets import Files, modules_needed
from .pages import PAGES, Page, generated_data, plain, shared_facts

FIRST_PAGES = ("home", "play")
FOR_PUPILS = ("js/views/class/home.js", "js/screen/practice.js")
"""The first pages load these only for a pupil, and they fetch the rest of the words."""
PARTS = ("first", "rest", "online")
"""The words of a first game, of the other pages that are kept offline, and of those that are not.
A page needs its own part and those before it."""


def strings_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings_in(each)


@functools.cache
def messages_by_module() -> dict[str, list[str]]:
    found = defaultdict(list)
    for message in template():
        for path, _ in message.locations:
            english = message.id if isinstance(message.id, str) else message.id[0]
            found[path.removeprefix("web/")].append(english)
    found["js/platform/config.js"] += strings_in(shared_facts())
    generated = generated_data().items()
    return found | {f"js/generated/{name}.js": list(strings_in(data)) for name, data in generated}


def messages_for(page: str, assets: Files, apart_from: tuple[str, ...] = ()) -> set[str]:
    entry = f"js/pages/{page}.js"
    modules = modules_needed(entry, assets, lazy_ones_too=True, apart_from=apart_from)
    return {each for module in modules for each in messages_by_module().get(module, ())}


def part_for(page: Page) -> str:
    return "first" if page.name in FIRST_PAGES else "rest" if page.kept_offline else "online"


def word_paths(language: Language, last: str = PARTS[-1]) -> list[str]:
    """Among the assets."""
    parts = PARTS[: PARTS.index(last) + 1]
    return [f"words/{language.folder}{part}.js" for part in parts if language.folder]


def word_files(language: Language, assets: Files) -> Files:
    """Scripts that add to `self.words`, where js/platform/messages.js looks."""

    def script(messages: set[str]) -> bytes:
        words = {key: each for key, each in language.translations.items() if key in messages}
        text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
        return f"self.words={{...self.words,...{text}}};".encode()

    files, earlier = {}, set[str]()
    for part, path in zip(PARTS, word_paths(language), strict=False):
        pages = [page.name for page in PAGES if PARTS.index(part_for(page)) <= PARTS.index(part)]
        later = FOR_PUPILS if part == "first" else ()
        messages = {each for page in pages for each in messages_for(page, assets, later)}
        if part == "first":
            messages -= set(strings_in(plain(LATER_REFUSALS | CAVEATS)))
        files[path] = script(messages - earlier)
        earlier |= messages
    return files
