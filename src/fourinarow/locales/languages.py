"""The languages that pages are rendered in."""

import functools
import gettext
import re
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

TEMPLATE = Path(__file__).with_name("messages.pot")
TEST_LANGUAGE = "en-XB"

ACCENTS = str.maketrans("aceinosuyACEINOSUY", "åçéîñöšûýÅÇÉÎÑÖŠÛÝ")
VALUE = re.compile(r"({\w+})")

Translation = str | dict[str, str]
"""A message, or its forms by CLDR plural category."""


class Language(NamedTuple):
    code: str
    direction: str
    translations: dict[str, Translation]  # by English message; one that is missing stays English

    @property
    def folder(self) -> str:
        return "" if self.code == "en" else f"{self.code}/"

    def gettext(self, message: str) -> str:
        translation = self.translations.get(message)
        return translation if isinstance(translation, str) else message

    def ngettext(self, one: str, other: str, count: int) -> str:
        """With {count} filled in."""
        locale, forms = (
            Locale.parse(self.code.removesuffix("-XB"), sep="-"),
            self.translations.get(one),
        )
        if isinstance(forms, dict):
            message = forms.get(locale.plural_form(count), forms["other"])
        else:
            message = one if count == 1 else other
        return message.format(count=format_decimal(count, locale=locale))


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


def generated_language() -> Language:
    catalogue = Catalog("en")
    for message in template():
        if message.id:
            forms = message.id
            words = disguised(forms) if isinstance(forms, str) else tuple(map(disguised, forms))
            catalogue.add(message.id, words)
    return Language(TEST_LANGUAGE, "rtl", translations_in(catalogue, Locale("en")))


@functools.cache
def languages() -> tuple[Language, ...]:
    return Language("en", "ltr", {}), generated_language()
