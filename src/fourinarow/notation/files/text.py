"""Text: a position to a line, a game and its labels to a line, or a position to a paragraph."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import itemgetter

from ...errors import NotationError
from ...kernel.sizes import Size
from .. import LONGEST_TEXT
from ..characters import tidy
from ..grids import EMPTY, cells_in, is_title, sizes_of_grid
from ..moves import MOVE
from .records import SAMPLE, PlainGames, Record, Request

COMMENT = re.compile(r"^#.*|\s#(?![0-9]).*")
BETWEEN_FIELDS = re.compile(r"[\s,;]+")
WORD_OR_RESULT = re.compile(r"(?=.*[^\W\da-i])\D+|[01]\.[0-9]+|1-0|0-1", re.IGNORECASE)
PAIR = re.compile(r"([0-9]+)[\s,;]+([0-9]+)")
TURN = re.compile(r"(?:([0-9]{1,2})[.)](?![0-9]| *[0-9]{2}))?")


def cleaned(line: str) -> str:
    return line if len(line) > LONGEST_TEXT else COMMENT.sub("", tidy(line)).rstrip(" \t,;")


def is_open(text: str) -> bool:
    return text.count("[") > text.count("]")


def is_part(line: str, request: Request, sizes: list[Size]) -> bool:
    """Whether a line shows that positions run over several lines."""
    is_row = any(set(cells_in(line, size)) & set(EMPTY) for size in sizes) and request.objection(
        line
    )
    return bool(is_row or TURN.findall(line)[0] == "2" or is_open(line))


def paragraphs(lines: Iterable[str], size: Size) -> Iterator[Record]:
    """Blank lines part them, except under a title, among numbered moves or within brackets."""
    start, text, above = 0, "", ""
    for number, line in enumerate(map(cleaned, lines), 1):
        turn = TURN.findall(line)[0]
        goes_on = above or turn or is_title(text, size) or is_open(text)
        if text and line and (turn == "1" or not goes_on):
            yield Record(f"line {start}", text)
            text = ""
        if line and len(text) <= LONGEST_TEXT:
            start, text = (start, f"{text}\n{line}") if text else (number, line)
        above = line
    yield from [Record(f"line {start}", text)] if text else []


def is_label(game: str, field: str, request: Request) -> bool:
    """Whether a field cannot be more of the game, or another game."""
    if re.fullmatch(r"[-+][0-9.]+", field):
        return True
    is_no_move = re.fullmatch("[0-9]{1,2}", field) and request.objection(game + field)
    # A shorter game is as likely to be a line's number, or the first move of a list.
    return len(game) > 2 and bool(is_no_move or WORD_OR_RESULT.fullmatch(field))


def labels_in(lines: Iterable[str], request: Request) -> int:
    """How many labels follow each game. A field is one in every line if it must be in any."""
    rows = [row for row in map(BETWEEN_FIELDS.split, lines) if row[0].isdigit()]
    for width in sorted({len(row) for row in rows} - {1}, reverse=True):
        alike = [row for row in rows if len(row) == width and not request.objection(row[0])]
        if all(any(is_label(r[0], r[at], request) for r in alike) for at in range(1, width)):
            return width - 1
    return 0


def line_record(number: int, line: str, labels: int) -> Record:
    game, *others = BETWEEN_FIELDS.split(line)
    is_bare = not others and len(game) > 2  # or it could be the empty board's score
    if labels and not (is_bare or (game.isdigit() and 0 < len(others) <= labels)):
        shape = "other lines are a run of digits and its labels; for a header, pass --column"
        return Record(f"line {number}", "", shape)
    return Record(f"line {number}", game if labels else line)


def line_records(
    blocks: Iterable[list[str]], labels: int, size: Size
) -> Iterator[Record | PlainGames]:
    plain = re.compile(rf"(?:[0-9]{{1,{size.cells - 1}}}+(?: [-+.0-9]++){{{labels}}}\n)++")
    number = 1
    for block in blocks:
        text, at = "\n".join(block) + "\n", 0
        while at < len(text):
            found = plain.match(text, at)
            end = found.end() if found else text.index("\n", at) + 1
            lines = text[at : end - 1].split("\n")
            if found:
                yield PlainGames(
                    number, [each.partition(" ")[0] for each in lines] if labels else lines
                )
            elif line := cleaned(lines[0]):
                yield line_record(number, line, labels)
            number, at = number + len(lines), end


def text_records(blocks: Iterator[list[str]], request: Request) -> Iterator[Record | PlainGames]:
    head = next(blocks)
    blocks = chain([head], blocks)
    sample = list(islice(filter(itemgetter(1), enumerate(map(cleaned, head), 1)), SAMPLE))
    lines = [line for _, line in sample]
    is_one_list = request.is_one_game and all(MOVE.fullmatch(line.lower()) for line in lines)
    size = request.usual_size
    # A grid of another size is kept whole too, so that its error can name the size.
    opening = next(paragraphs(head[:SAMPLE], size), Record("", ""))
    sizes = [size, *sizes_of_grid(opening.text)]
    if is_one_list or any(is_part(line, request, sizes) for line in lines):
        return paragraphs(chain.from_iterable(blocks), size)

    labels = labels_in(lines, request)
    records = [line_record(number, line, labels) for number, line in sample]
    for each in records:
        pair = PAIR.fullmatch(each.text)
        if pair and (len(pair[1]) > 1 or (len(lines) > 1 and all(map(PAIR.fullmatch, lines)))):
            raise NotationError(
                f"{each.place}: {pair[2][:20]!r} could be more moves or a label; "
                "join it to the others, or choose a field with --column 1 or --column 2"
            )
    strange = [each for each in records if not request.matches(each.text)]
    if 2 * len(strange) > len(records):  # One message serves better than one for every line.
        place, text = strange[0][:2]
        hint = ". For one field of each line pass --column, and for CSV or JSON, --format"
        hint *= bool(re.search(r'[\s,;"]', text))
        raise NotationError(f"{place}: {request.objection(text)}{hint}")
    return line_records(blocks, labels, size)
