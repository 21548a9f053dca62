"""The languages that pages are rendered in."""

import functools
import gettext
import re
from collections.abc import Iterable
from pathlib import Path

from babel import Locale
from babel.core import get_global
from babel.messages import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

TEMPLATE = Path(__file__).with_name("messages.pot")
TEST_LANGUAGE = "en-XB"

ACCENTS = str.maketrans("aceinosuyACEINOSUY", "åçéîñöšûýÅÇÉÎÑÖŠÛÝ")
VALUE = re.compile(r"({\w+})")

Translation = str | dict[str, str]
"""A message, or its forms by CLDR plural category."""


class Language:
    """Its catalogue is read when it is first needed, since a server may never be asked for it."""

    def __init__(self, code: str, file: Path | None = None) -> None:
        self.code, self.file = code, file
        self.folder = "" if code == "en" else f"{code}/"
        self.locale = Locale.parse("en" if code == TEST_LANGUAGE else code, sep="-")

    @property
    def direction(self) -> str:
        return "rtl" if self.code == TEST_LANGUAGE else self.locale.text_direction

    @property
    def name(self) -> str:
        """In the language itself."""
        name = self.locale.display_name or self.code
        return self.code if self.code == TEST_LANGUAGE else name[0].upper() + name[1:]

    @functools.cached_property
    def translations(self) -> dict[str, Translation]:
        """By English message. One that is missing stays English."""
        if self.code == TEST_LANGUAGE:
            return translations_in(generated_catalogue(), self.locale)
        if self.file is None:
            return {}
        with self.file.open("rb") as file:
            return translations_in(read_po(file), self.locale)

    def gettext(self, message: str) -> str:
        translation = self.translations.get(message)
        return translation if isinstance(translation, str) else message

    def ngettext(self, one: str, other: str, count: int) -> str:
        """With {count} filled in."""
        forms = self.translations.get(one)
        if isinstance(forms, dict):
            message = forms.get(self.locale.plural_form(count), forms["other"])
        else:
            message = one if count == 1 else other
        return message.format(count=format_decimal(count, locale=self.locale))


@functools.cache
def template() -> Catalog:
    with TEMPLATE.open("rb") as file:
        return read_po(file)


def translations_in(catalogue: Catalog, locale: Locale) -> dict[str, Translation]:
    """A PO file numbers its plural forms, while browsers name them."""
    form_of = gettext.c2py(catalogue.plural_expr)
    forms = {locale.plural_form(count): form_of(count) for count in range(200)}
    found: dict[str, Translation] = {}
    for message in catalogue:
        if message.fuzzy:
            continue
        if isinstance(message.id, str):
            if message.id and isinstance(message.string, str) and message.string:
                found[message.id] = message.string
        elif message.string and all(message.string):
            named = {category: message.string[index] for category, index in forms.items()}
            found[message.id[0]] = {"other": message.string[-1]} | named
    return found


def disguised(message: str) -> str:
    """Accented, a third longer, and in brackets, so that cut or missing messages stand out."""
    parts = VALUE.split(message)
    parts[::2] = (
        re.sub(r"(?<=\w\w)\w\w?", lambda run: run[0] + run[0][-1], part.translate(ACCENTS))
        for part in parts[::2]
    )
    return f"⟦{''.join(parts)}⟧"


def generated_catalogue() -> Catalog:
    catalogue = Catalog("en")
    for message in template():
        if message.id:
            forms = message.id
            words = disguised(forms) if isinstance(forms, str) else tuple(map(disguised, forms))
            catalogue.add(message.id, words)
    return catalogue


@functools.cache
def languages() -> tuple[Language, ...]:
    """English, then one for each CODE.po, and last the test language."""
    translated = (Language(file.stem, file) for file in sorted(TEMPLATE.parent.glob("[!.]*.po")))
    return Language("en"), *translated, Language(TEST_LANGUAGE)


def language_and_script(tag: str) -> tuple[str, str]:
    """A script that the tag leaves out is the usual one in its region: zh-TW is ("zh", "Hant")."""
    language, _, rest = tag.lower().partition("-")
    second = rest.partition("-")[0]
    if len(second) == 4 and second.isalpha():
        return language, second.title()
    likely = get_global("likely_subtags")  # Each is language_Script_REGION.
    whole = likely.get(f"{language}_{second.upper()}") or likely.get(language)
    return language, whole.split("_")[1] if whole else ""


def language_for(tag: str) -> Language | None:
    """The one with that code, or else in that language and script: es-MX gets es, zh-TW none."""
    wanted = language_and_script(tag)
    exact = (each for each in languages() if each.code.lower() == tag.lower())
    near = (each for each in languages() if language_and_script(each.code) == wanted)
    return next(exact, None) or next(near, None)


def preferred_language(tags: Iterable[str]) -> Language | None:
    """The first that we have of a browser's languages. boot.js does the same.

    Browsers add a bare `zh` after `zh-TW`. It does not say that the person reads another script.
    """
    seen = set()
    for tag in map(str.lower, tags):
        if tag not in seen and (language := language_for(tag)):
            return language
        seen.add(tag.partition("-")[0])
    return None


def language_of(path: str) -> Language:
    """By the folder that a page is in."""
    return next((each for each in languages()[1:] if path.startswith(each.folder)), languages()[0])
