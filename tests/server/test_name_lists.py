import pytest

from fourinarow.server.name_lists import read_names
from fourinarow.server.refusal import Refusal

TWO = ["Amy Li", "Ben Ode"]


@pytest.mark.parametrize(
    "paste",
    [
        "\ufeffAmy Li\r\n\r\n \t\r\n Ben\u00a0 Ode\u200e\r\n",
        'Pupil’s name:\n"Amy Li"\n"Ben Ode"',
        "year 4\n\nAmy Li\nBen Ode",
        "Chess club, autumn\nNames\nAmy Li\nBen Ode",
        "Amy\tLi\nBen\tOde\t",
        "1\tAmy\tLi\t4B\t01/02/2019\tamy@example.org\n2\tBen\tOde\t4B\t03/04/2019\t",
        "No.\tFirst name\tLast name\tGender\n1\tAmy\tLi\tF\n2\tBen\tOde\tM\n3\t\t\t",
        "1\tAmy Li\n2\tBen Ode\n3\t\n4\t",
        "1. Amy Li\n2) Ben Ode",
        "Vorname;Nachname\nAmy;Li\nBen;Ode",
        'Name,Born\n"Amy Li",2019\nBen Ode,2019',
        "Amy Li, Ben Ode,",
        "No., First name, Surname\n1, Amy, Li\n2, Ben, Ode",
        '"First\nname"\tSurname\nAmy\tLi\n---\nBen\tOde',
    ],
)
def test_a_paste_gives_its_names_and_nothing_else(paste):
    assert read_names(paste.split("\n"), title="Year 4").names == TWO


@pytest.mark.parametrize(
    "heading",
    [
        *("Nombre y apellidos", "Nom de l'élève", "Schüler*innen", "Cognome e nome", "Aluno(a)"),
        *("Imię i nazwisko", "Прізвище та ім’я", "छात्र का नाम", "اسم الطالب", "姓名", "氏名"),
    ],
)
def test_a_heading_in_any_of_the_sites_languages_is_left_out(heading):
    assert read_names([heading, *TWO]) == (TWO, [heading])


@pytest.mark.parametrize(
    "names",
    [
        ["Pupil 1", "Pupil 2"],
        ["Julia Child", "Li, Amy", "O'Neil", "Arnie", "Amie"],
        ["Li, Amy"],
        ["1", "2"],
        ['"Big" Ben', '"Amy', "Cara"],
        ["王芳", "مريم", "می\u200cنا", "Оля", "🐸"],
    ],
)
def test_names_that_only_look_odd_are_kept(names):
    assert read_names(names) == (names, [])


def test_a_child_whose_surname_is_a_headings_word_is_kept():
    assert read_names(["Amy\tLi", "Julia\tChild"]).names == ["Amy Li", "Julia Child"]
    assert read_names(["Julia\tChild", "Amy\tLi"]).names == ["Julia Child", "Amy Li"]


def test_namesakes_get_numbers_that_nobody_has_and_that_fit():
    names = read_names(["Amy", "AMY", "Amy 2", "Ben", "x" * 32, "x" * 32], taken=["ben"]).names
    assert names == ["Amy", "AMY 3", "Amy 2", "Ben 2", "x" * 32, "x" * 30 + " 2"]


@pytest.mark.parametrize(
    ("name", "code"),
    [("x" * 33, "line_too_long"), ("A\0", "line_unreadable"), ("\ud800", "line_unreadable")],
    ids=["long", "nul", "half"],
)
def test_a_name_that_cannot_be_used_is_refused_by_its_line(name, code):
    with pytest.raises(Refusal, match="line 3") as raised:
        read_names(["Amy", "", name])
    assert raised.value.problem["code"] == code
