"""Text: a position to a line, a game and its labels to a line, or a position to a paragraph."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ...errors import GrammarError, NotationError
from .. import LONGEST_TEXT
from ..characters import tidy
from ..grids import EMPTY, TITLE, cells_in
from ..moves import MOVE, MOVE_NUMBER
from .labels import labels_in
from .records import SAMPLE, Games, Record, Request

Line = tuple[int, str]

COMMENT = re.compile(r"^#.*|\s#(?![0-9]).*")


def cleaned(line: str) -> str:
    return line if len(line) > LONGEST_TEXT else COMMENT.sub("", tidy(line)).rstrip()


def turn_of(line: str) -> str:
    """The move number that a line begins with, if any."""
    return found[1] if (found := MOVE_NUMBER.match(line)) else ""


def is_part(line: str, request: Request) -> bool:
    """Whether a line shows that positions run over several lines."""
    is_row = set(cells_in(line)) & set(EMPTY) and request.objection(line)
    return bool(is_row or turn_of(line) == "2" or line.count("[") > line.count("]"))


def paragraphs(lines: Iterable[Line]) -> Iterator[Record]:
    """Blank lines part them, except under a title or before a later move number."""
    start, text, is_after_blank = 0, "", False
    for number, line in lines:
        is_title = TITLE.fullmatch(text.upper())
        if (
            line
            and text
            and (turn_of(line) == "1" or (is_after_blank and not turn_of(line) and not is_title))
        ):
            yield Record(f"line {start}", text)
            text = ""
        if line and len(text) <= LONGEST_TEXT:
            start, text = (start, f"{text}\n{line}") if text else (number, line)
        is_after_blank = not line
    if text:
        yield Record(f"line {start}", text)


def line_record(number: int, line: str, labels: int) -> Record:
    fields = line.split() if labels else [line]
    if len(fields) > labels + 1:
        problem = f"this has {len(fields)} fields, where the file's lines have {labels + 1}"
        return Record(f"line {number}", "", problem)
    if len(fields) > 1 and not fields[0].isdigit():
        return Record(f"line {number}", line)
    return Record(f"line {number}", fields[0])


def line_records(blocks: Iterable[list[str]], labels: int) -> Iterator[Record | Games]:
    plain = re.compile(rf"(?:[0-9]{{1,41}}+(?: [-+.0-9]++){{0,{labels}}}+\n)++")
    number = 1
    for block in blocks:
        text, at, done = "\n".join(block) + "\n", 0, 0
        while done < len(block):
            if found := plain.match(text, at):
                lines = block[done : done + found[0].count("\n")]
                runs = [line.partition(" ")[0] for line in lines] if labels else lines
                yield Games(number + done, runs)
                at, done = found.end(), done + len(runs)
                continue
            if line := cleaned(block[done]):
                yield line_record(number + done, line, labels)
            at, done = at + len(block[done]) + 1, done + 1
        number += len(block)


def refuse_another_form(sample: list[Record], request: Request) -> None:
    """Where most of it is in no grammar, one message serves better than one for every line."""
    errors = [(each, each.problem or request.objection(each.text)) for each in sample]
    strange = [(each, error) for each, error in errors if isinstance(error, GrammarError | str)]
    if 2 * len(strange) > len(sample):
        record, error = strange[0]
        if re.search('[,;{"]', record.text):
            error = f"{error}. For a table or JSON, pass --format"
        elif re.fullmatch(r"\S+( \S+)+", record.text.replace("\t", " ")):
            error = f"{error}. To read one field of each line, pass --column"
        raise NotationError(f"{record.place}: {error}")


def text_records(blocks: Iterator[list[str]], request: Request) -> Iterator[Record | Games]:
    head: list[str] = []
    while not any(map(cleaned, head)) and (block := next(blocks, None)) is not None:
        head += block
    blocks = chain([head], blocks)
    sample = list(
        islice(((n, line) for n, line in enumerate(map(cleaned, head), 1) if line), SAMPLE)
    )
    lines = [line for _, line in sample]

    is_one_list = request.is_one_game and all(MOVE.fullmatch(line.lower()) for line in lines)
    if is_one_list or any(is_part(line, request) for line in lines):
        first = islice(paragraphs(enumerate(map(cleaned, head), 1)), SAMPLE)
        if len(records := list(first)) > 2:
            refuse_another_form(records, request)
        return paragraphs(enumerate(map(cleaned, chain.from_iterable(blocks)), 1))

    labels = labels_in([line.split() for line in lines], request)
    for number, line in sample:
        if not labels and (pair := re.fullmatch(r"[0-9]{2,}\s+([0-9]+)", line)):
            raise NotationError(
                f"line {number}: {pair[1][:20]!r} could be more moves or a label; "
                "join it to the others, or pass --column 1 to leave it out"
            )
    refuse_another_form([line_record(number, line, labels) for number, line in sample], request)
    return line_records(blocks, labels)
