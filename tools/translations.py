"""Check each language's catalogue against the template, and list what it has yet to translate."""

import argparse
import gettext
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from fourinarow.locales.languages import TEMPLATE

PLACEHOLDER = re.compile(r"{[^{}]*}|[{}]")
MARKUP = re.compile(r"<[^<>]*>|[<>]|&#?\w+;")
DATE_FIELD = re.compile(r'\n"(?:POT-Creation|PO-Revision)-Date:.*')
MILLION = 1_000_000
COUNTS = (*range(1000), MILLION, 2 * MILLION)


class Findings(NamedTuple):
    faults: list[str]
    missing: list[str]
    fuzzy: list[str]


def read(path: Path) -> Catalog:
    return read_po(io.StringIO(path.read_text(encoding="utf-8")), abort_invalid=True)


def forms_of(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [words] if isinstance(words, str) else list(words or [""])


def counts_by_category(locale: Locale) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for count in COUNTS:
        found.setdefault(locale.plural_form(count), []).append(count)
    return found


def counts_by_form(catalogue: Catalog) -> list[list[int]]:
    form_of = gettext.c2py(catalogue.plural_expr)
    return [[n for n in COUNTS if form_of(n) == form] for form in range(catalogue.num_plurals)]


def header_faults(counts: list[list[int]], locale: Locale) -> Iterator[str]:
    """The form that CLDR gives Spanish and others for whole millions is optional, as in gettext."""
    categories = counts_by_category(locale)
    small = [[n for n in each if n < MILLION] for each in counts]
    usual = [[n for n in each if n < MILLION] for each in categories.values() if each[0] < MILLION]
    if sorted(counts) != sorted(categories.values()) and sorted(small) != sorted(usual):
        wanted = "; ".join(f"{name} for {each[:4]}" for name, each in categories.items())
        yield f"Plural-Forms differs from CLDR, which has {len(categories)}: {wanted}"


def message_faults(source: Message, message: Message, counts: list[list[int]]) -> Iterator[str]:
    english, forms = forms_of(source.id)[-1], forms_of(message.string)
    needed = len(counts) if source.pluralizable else 1
    if message.pluralizable != source.pluralizable or len(forms) != needed or not all(forms):
        yield f"needs {needed} plural forms" if source.pluralizable else "must have no plural forms"
        return
    wanted = set(PLACEHOLDER.findall(english))
    for index, form in enumerate(forms):
        found = set(PLACEHOLDER.findall(form))
        is_one_number = source.pluralizable and len(counts[index]) == 1
        for name in sorted(wanted - found - ({"{count}"} if is_one_number else set())):
            yield f'lacks {name} in "{form}"'
        for name in sorted(found - wanted):
            yield f'has an unknown {name} in "{form}"'
        if MARKUP.findall(form) != MARKUP.findall(english):
            yield f'has different markup in "{form}"'


def check(path: Path, template: Catalog) -> Findings:
    locale, catalogue = Locale.parse(path.stem, sep="-"), read(path)
    counts = counts_by_form(catalogue)
    findings = Findings(list(header_faults(counts, locale)), [], [])
    for source in template:
        if not (key := forms_of(source.id)[0]):
            continue
        message = catalogue.get(key)
        if message is None or not any(forms_of(message.string)):
            findings.missing.append(key)
        elif message.fuzzy:
            findings.fuzzy.append(key)
        else:
            findings.faults.extend(f'"{key}" {f}' for f in message_faults(source, message, counts))
    return findings


def updated_text(path: Path, template: Catalog) -> str:
    """With no dates, places or obsolete entries, so that it changes only when a message does."""
    old = read(path)
    new = Catalog(Locale.parse(path.stem, sep="-"))
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for source in template:
        if not source.id:
            continue
        was = old.get(source.id) or Message(source.id)
        # One that has gained or lost its plural keeps its words, for a translator to look at.
        is_changed = forms_of(was.id) != forms_of(source.id) and any(forms_of(was.string))
        forms = forms_of(was.string)
        new.add(
            source.id,
            forms if source.pluralizable else forms[-1],
            flags=["fuzzy"] if was.fuzzy or is_changed else [],
            auto_comments=source.auto_comments,
            user_comments=was.user_comments,
        )
    written = io.BytesIO()
    write_po(written, new, width=100, omit_header=True, no_location=True)
    header = path.read_text(encoding="utf-8").strip().partition("\n\n")[0]
    return f"{DATE_FIELD.sub('', header)}\n\n{written.getvalue().decode().rstrip()}\n"


def main(arguments: list[str] | None = None, folder: Path = TEMPLATE.parent) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument(
        "--update", action="store_true", help="first add new messages and drop those that are gone"
    )
    update = parser.parse_args(arguments).update
    template, status = read(folder / TEMPLATE.name), 0
    for path in sorted(folder.glob("*.po")):
        try:
            if update:
                path.write_text(updated_text(path, template), encoding="utf-8")
            faults, missing, fuzzy = check(path, template)
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            faults, missing, fuzzy = [f"cannot be read: {error}"], [], []
        print(f"{path.name}: {len(faults)} wrong, {len(missing)} missing, {len(fuzzy)} fuzzy")
        for kind, lines in (("wrong", faults), ("missing", missing), ("fuzzy", fuzzy)):
            for line in lines:
                print(f"  {kind}: {line}")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    sys.exit(main())
