"""The translations that scripts can ask for, in two files for each language."""

import functools
import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..locales.languages import Language, template
from .assets import Files, modules_needed
from .pages import PAGES, generated_data, shared_facts

FIRST_PAGES = ("home", "play")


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


def messages_for(page: str, assets: Files) -> set[str]:
    modules = modules_needed(f"js/pages/{page}.js", assets, lazy_ones_too=True)
    return {each for module in modules for each in messages_by_module().get(module, ())}


def word_paths(language: Language) -> list[str]:
    """Among the assets: the words for a first game, and the rest."""
    return [f"words/{language.folder}{part}.js" for part in ("first", "rest") if language.folder]


def words_needed(page: str, language: Language) -> list[str]:
    return word_paths(language)[: 1 if page in FIRST_PAGES else None]


def word_files(language: Language, assets: Files) -> Files:
    """Scripts that add to `self.words`, where js/platform/messages.js looks."""

    def script(messages: set[str]) -> bytes:
        words = {key: each for key, each in language.translations.items() if key in messages}
        text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
        return f"self.words={{...self.words,...{text}}};".encode()

    first = {each for page in FIRST_PAGES for each in messages_for(page, assets)}
    rest = {each for page in PAGES for each in messages_for(page.name, assets)} - first
    return dict(zip(word_paths(language), map(script, (first, rest)), strict=False))
