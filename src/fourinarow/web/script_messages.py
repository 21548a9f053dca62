"""The translations that a page's scripts can ask for. The page carries those, and no others."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from ..locales.languages import Language, Translation, template
from .pages import generated_data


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
    generated = generated_data().items()
    return found | {f"js/generated/{name}.js": list(strings_in(data)) for name, data in generated}


def translations_for(modules: Iterable[str], language: Language) -> dict[str, Translation]:
    wanted = (each for module in modules for each in messages_by_module().get(module, ()))
    return {each: language.translations[each] for each in wanted if each in language.translations}
