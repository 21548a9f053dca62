"""Read a list of people's names, as it is pasted from a spreadsheet or typed."""

import csv
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple

import regex

from .accounts.names import LONGEST_NAME, checked_name, is_storable, name_key
from .refusal import Refusal

# In the site's languages. A heading has a word for a name or a pupil, and only such words as these.
NAME_WORDS = """
    name names surname surnames forename forenames firstname lastname fullname nickname nicknames
    pupil pupils student students child children learner learners player players member members
    nombre nombres apellido apellidos alumno alumna alumnos alumnas alumnado estudiante estudiantes
    nom noms prénom prénoms prenom élève élèves eleve eleves
    namen vorname vornamen nachname nachnamen familienname schüler schülerin schülerinnen kinder
    nome nomes sobrenome apelido aluno aluna alunos alunas estudante estudantes
    nomi cognome nominativo alunno alunna alunni studente studenti
    imię imie imiona nazwisko uczeń ucznia uczniowie uczniów
    ім імя імена прізвище піб учень учня учні учнів имя фамилия фио
    नाम उपनाम छात्र छात्रों विद्यार्थी
    اسم الاسم الإسم أسماء الأسماء اللقب الطالب الطالبة الطلاب التلميذ التلميذة التلاميذ
    姓名 名字 姓 名 学生 学生姓名 学生名单 名单
    氏名 名前 なまえ 生徒 生徒名 生徒氏名 児童名 児童氏名 名簿
"""
OTHER_WORDS = """
    first last middle full given family preferred legal and of the s list class
    completo y de del la el lista primer primero segundo a et l d des famille complet liste
    der und in innen e do da dos primeiro último dell degli elenco i я та і список
    का के पूरा पहला الأول الكامل العائلة قائمة
"""
_NAME_WORDS = frozenset(name_key(NAME_WORDS).split())
_HEADING_WORDS = _NAME_WORDS | frozenset(name_key(OTHER_WORDS).split())
ALSO_SURNAMES = ("child", "player", "kinder", "nomi", "schüler")
ROWS_OF_HEADINGS = 4

WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
# What a spreadsheet or a web page leaves in text: marks of direction, soft hyphens, empty spaces.
UNSEEN = regex.compile(r"[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]")
NUMBERING = regex.compile(r"^(?:\d{1,3}\s*[.):、-]|\d{1,3}\s|[-*•·]\s)\s*(?=\p{L})")
NOT_A_NAME = regex.compile(r"[\d@]|^[^\p{L}\p{So}]*$")  # a number, a date, a form or an address
BLANK = regex.compile(r"[\p{Punctuation}`=\s]*")
SEPARATORS = {
    "\t": regex.compile("\t"),
    ";": regex.compile(";"),
    ",": regex.compile(r",\S|,.*,|,\r?$", regex.MULTILINE),  # "Li, Amy" is one name.
}


class NameList(NamedTuple):
    names: list[str]
    left_out: list[str]  # what was taken for a title or a heading


def _rows(lines: Sequence[str]) -> list[tuple[int, list[str]]]:
    """The cells of those that are not blank, each with its line's number."""
    text = UNSEEN.sub("", "\n".join(each.rstrip("\r\n") for each in lines))
    separator = next((each for each, sign in SEPARATORS.items() if sign.search(text)), "\t")

    def read(**options: Any) -> list[tuple[int, list[str]]]:
        reader = csv.reader(text.splitlines(True), delimiter=separator, **options)
        rows = [(reader.line_num, [" ".join(cell.split()) for cell in row]) for row in reader]
        return [(line, cells) for line, cells in rows if not BLANK.fullmatch("".join(cells))]

    try:
        rows = read(strict=True, skipinitialspace=True)
    except csv.Error:  # The quotes are not a spreadsheet's.
        rows = read(quoting=csv.QUOTE_NONE)
    if len(rows) == 1 and separator == "," and not _name_columns(rows[0][1]):  # Amy, Ben, Cara
        return [(rows[0][0], [cell]) for cell in rows[0][1]]
    return rows


def _is_heading(cell: str) -> bool:
    words = set(WORD.findall(name_key(cell)))
    return bool(words & _NAME_WORDS) and words <= _HEADING_WORDS


def _name_columns(cells: list[str]) -> list[int]:
    """If the row is a heading. Beside a first name, one that fits is a surname, such as Child."""
    headed = [at for at, cell in enumerate(cells) if _is_heading(cell)]
    is_surname = len(headed) == 1 and name_key(cells[headed[0]]) in ALSO_SURNAMES
    return [] if is_surname and len(list(filter(None, cells))) > 1 else headed


def _name_in(cells: list[str]) -> str:
    """Among columns, a number alone is an empty row's."""
    filled = [NUMBERING.sub("", cell) for cell in cells if cell]
    wordy = [cell for cell in filled if not NOT_A_NAME.search(cell)]
    return " ".join(wordy or [cell for cell in filled if len(cells) == 1 or not cell.isdigit()])


def _checked(name: str, line: int) -> str:
    try:
        return checked_name(name)
    except Refusal:
        if len(name) > LONGEST_NAME:
            raise Refusal(422, "line_too_long", line=line, count=LONGEST_NAME) from None
        raise Refusal(422, "line_unreadable", line=line) from None


def _distinct(names: list[str], taken: Iterable[str]) -> list[str]:
    """A number goes to the later of two namesakes, and is never one that the list has already."""
    used, written = set(map(name_key, taken)), set(map(name_key, names))
    found, numbers = [], {key: count(2) for key in written}
    for name in names:
        key, unique = name_key(name), name
        while name_key(unique) in used or (unique != name and name_key(unique) in written):
            ending = f" {next(numbers[key])}"
            unique = name[: LONGEST_NAME - len(ending)].rstrip() + ending
        used.add(name_key(unique))
        found.append(unique)
    return found


def read_names(lines: Sequence[str], *, title: str = "", taken: Iterable[str] = ()) -> NameList:
    """One name from each line that has any, unlike the others and those that are `taken`.

    >>> read_names(["No.\\tFirst name\\tSurname", "1\\tAmy\\tLi", "", "2\\tAmy\\tLi"])
    NameList(names=['Amy Li', 'Amy Li 2'], left_out=['No. First name Surname'])
    """
    rows, top, columns = _rows(lines), 0, []
    for index, (_, cells) in enumerate(rows[:ROWS_OF_HEADINGS]):
        if headed := _name_columns(cells):
            top, columns = index + 1, headed if len(cells) > 1 else []
        elif index == 0 and name_key(" ".join(cells)) == name_key(title):
            top = 1
    names = []
    for line, cells in rows[top:]:
        joined = " ".join(cells[at] for at in columns if at < len(cells)).strip()
        if name := joined if columns else _name_in(cells):
            names.append(_checked(name, line))
    left_out = [" ".join(filter(None, cells)) for _, cells in rows[:top]]
    return NameList(_distinct(names, taken), [each for each in left_out if is_storable(each)])
