import pytest

from tools.translations import main

TEMPLATE = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

#. Translators: A side's name.
#: colours.py
msgid "{name} wins."
msgstr ""

msgid "{count} disc"
msgid_plural "{count} discs"
msgstr[0] ""
msgstr[1] ""
"""
TWO_FORMS = "nplurals=2; plural=(n != 1);"
RULES = {
    "de": TWO_FORMS,
    "fr": "nplurals=2; plural=(n > 1);",
    "ja": "nplurals=1; plural=0;",
    "pl": "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
}


def wins(words):
    return f'msgid "{{name}} wins."\nmsgstr "{words}"\n'


def discs(*forms):
    written = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return 'msgid "{count} disc"\nmsgid_plural "{count} discs"\n' + written


def header(rule):
    return f'# Glossary\n#\n# disc = Stein\nmsgid ""\nmsgstr ""\n"Plural-Forms: {rule}\\n"\n'


@pytest.fixture
def run(tmp_path, capsys):
    (tmp_path / "messages.pot").write_text(TEMPLATE)

    def run(code, entries, *arguments, rule=None, fields=""):
        text = f"{header(rule or RULES[code])}{fields}\n{entries}"
        (tmp_path / f"{code}.po").write_text(text, encoding="utf-8")
        return main(list(arguments), tmp_path), capsys.readouterr().out

    return run


@pytest.mark.integration
def test_every_translation_agrees_with_its_source(capsys):
    assert main([]) == 0, [line for line in capsys.readouterr().out.split("\n") if "wrong" in line]


@pytest.mark.parametrize(
    ("code", "entry", "fault"),
    [
        ("de", wins("Gewonnen."), "lacks {name}"),
        ("de", wins("{name} schlägt {other}."), "unknown {other}"),
        ("de", wins("{name} gewinnt}."), "unknown }"),
        ("de", wins("<b>{name}</b> gewinnt."), "markup"),
        ("de", wins("{name}&nbsp;gewinnt."), "markup"),
        ("de", discs("{count} Stein", "Steine"), "lacks {count}"),
        ("fr", discs("Un jeton", "{count} jetons"), "lacks {count}"),
        ("ja", discs("コマ"), "lacks {count}"),
        ("pl", discs("{count} a", "{count} b"), "needs 3 plural forms"),
        ("de", discs("{count} a", ""), "needs 2 plural forms"),
        ("de", discs("{count} a", "{count} b", "{count} c"), "more translations"),
        ("de", 'msgid "{count} disc"\nmsgstr "{count} Steine"\n', "needs 2 plural forms"),
        ("de", "Stein\n", "cannot be read"),
    ],
)
def test_a_translation_that_differs_from_its_source_fails(run, code, entry, fault):
    status, said = run(code, entry)
    assert status == 1
    assert fault in said


@pytest.mark.parametrize("code", ["pl", "fr", "ja"])
def test_a_plural_rule_that_is_not_the_languages_fails(run, code):
    status, said = run(code, "", rule=TWO_FORMS)
    assert status == 1
    assert "differs from CLDR" in said


@pytest.mark.parametrize(("code", "status"), [("es", 0), ("de", 1)])
def test_a_form_for_millions_is_allowed_only_where_the_language_has_one(run, code, status):
    rule = "nplurals=3; plural=(n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2);"
    assert run(code, "", rule=rule)[0] == status


def test_a_file_that_is_named_after_no_language_fails(run):
    status, said = run("qq", "", rule=TWO_FORMS)
    assert status == 1
    assert "unknown locale 'qq'" in said


def test_a_form_for_a_single_number_may_leave_the_count_out(run):
    entries = wins("Wygrywa {name}.") + discs("Jeden", "{count} b", "{count} c")
    assert run("pl", entries) == (0, "pl.po: 0 wrong, 0 missing, 0 fuzzy\n")


def test_missing_and_fuzzy_messages_are_listed_and_do_not_fail(run):
    status, said = run("de", "#, fuzzy\n" + wins("Gewonnen."))
    assert status == 0
    assert said.splitlines()[1:] == ["  missing: {count} disc", "  fuzzy: {name} wins."]


def test_an_update_follows_the_template_and_keeps_the_translators_work(run, tmp_path):
    entries = "# Checked.\n#: old.py:1\n#, fuzzy\n" + wins("{name} gewinnt.")
    entries += '\nmsgid "Gone"\nmsgstr "Weg"\n\n#~ msgid "Older"\n#~ msgstr "Älter"\n'
    run("de", entries, "--update", fields='"PO-Revision-Date: 2026-01-01 00:00+0000\\n"\n')
    text = (tmp_path / "de.po").read_text(encoding="utf-8")
    assert text.startswith(header(TWO_FORMS) + "\n# Checked.\n#. Translators: A side's name.\n")
    assert "#, fuzzy" in text
    assert wins("{name} gewinnt.") in text
    assert text.endswith(discs("", ""))
    assert [each for each in ("Date", "#:", "Gone", "Older") if each in text] == []
    main(["--update"], tmp_path)
    assert (tmp_path / "de.po").read_text(encoding="utf-8") == text


def test_a_message_that_gains_a_plural_keeps_its_words_as_fuzzy(run, tmp_path):
    status, said = run("de", 'msgid "{count} disc"\nmsgstr "{count} Steine"\n', "--update")
    assert status == 0
    assert "fuzzy: {count} disc" in said
    assert "{count} Steine" in (tmp_path / "de.po").read_text(encoding="utf-8")


def test_an_update_leaves_a_damaged_file_as_it_is(run, tmp_path):
    assert run("de", "Stein\n", "--update")[0] == 1
    assert (tmp_path / "de.po").read_text(encoding="utf-8").endswith("\nStein\n")
