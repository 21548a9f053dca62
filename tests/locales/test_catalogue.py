import re

import pytest
from babel import Locale
from babel.messages import Catalog

from fourinarow.locales.languages import TEMPLATE, disguised, template, translations_in
from fourinarow.web.assets import SOURCE
from tools.messages import template_text

SCRIPTS = {path: path.read_text(encoding="utf-8") for path in (SOURCE / "js").rglob("*.js")}


@pytest.mark.integration
def test_the_template_is_up_to_date():
    assert TEMPLATE.read_text(encoding="utf-8") == template_text(), "run `make messages`"


def test_no_message_in_a_script_is_missed():
    """Babel overlooks a call inside another call's values."""
    written = {m for text in SCRIPTS.values() for m in re.findall(r'\btn?\(\s*"([^"]+)"', text)}
    assert len(written) > 100
    assert [message for message in written if message not in template()] == []


def test_no_script_nests_template_literals():
    """The minifier would take the spaces out of the inner one."""
    assert [path for path, text in SCRIPTS.items() if re.search(r"\${[^}]*`", text)] == []


def test_no_message_is_a_fragment_or_holds_markup():
    english = [each.id if isinstance(each.id, str) else each.id[1] for each in template()]
    assert [each for each in english if each != each.strip() or re.search("[<>]", each)] == []


def test_the_test_language_is_longer_and_keeps_named_values():
    message = "Column {column} wins too, but more slowly."
    assert "{column}" in disguised(message)
    assert len(disguised(message)) > 1.2 * len(message)


def test_numbered_plural_forms_become_the_categories_that_browsers_name():
    catalogue = Catalog("pl")
    catalogue.add(("{count} disc", "{count} discs"), ("first", "second", "third"))
    catalogue.add("Untranslated", "")
    forms = {"one": "first", "few": "second", "many": "third", "other": "third"}
    assert translations_in(catalogue, Locale("pl")) == {"{count} disc": forms}
