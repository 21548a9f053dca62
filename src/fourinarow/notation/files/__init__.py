"""Read the positions of a file or a pipe. Its form is given or named, and never guessed."""

import codecs
import gzip
import io
import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import PurePath

from ...errors import NotationError
from .json_values import json_lines_records, json_records
from .records import SAMPLE, Format, PlainGames, Record, Request
from .tables import table_records
from .text import text_records

BLOCK_BYTES = 1 << 17
LONGEST_LINE = 4_000_000
ENDINGS: dict[str, Format] = {
    ".csv": "csv",
    ".tsv": "csv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}


def format_of(name: str) -> Format:
    return ENDINGS.get(PurePath(name.lower().removesuffix(".gz")).suffix, "text")


def decoded(file: io.BufferedReader) -> Iterator[str]:
    """The text as it arrives, with no wait for more than has been sent."""
    stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
    blocks = iter(partial(stream.read1, BLOCK_BYTES), b"")
    return codecs.iterdecode(blocks, json.detect_encoding(stream.peek(4)), "replace")


def in_lines(texts: Iterator[str]) -> Iterator[list[str]]:
    """Blocks of whole lines. The first has more than comments, and waits for a line to end."""
    newlines, lines, rest = io.IncrementalNewlineDecoder(None, translate=True), [], ""
    has_begun = False
    for text in texts:
        if "\0" in text:
            raise NotationError("it is not text; save it as text, CSV or JSON")
        *whole, rest = (rest + newlines.decode(text)).split("\n")
        if len(rest) > LONGEST_LINE:
            raise NotationError(f"a line may have {LONGEST_LINE:,} characters")
        lines += whole
        has_begun = has_begun or any(line.strip()[:1] not in "#" for line in whole)
        if has_begun and lines and (len(lines) >= SAMPLE or not rest):
            yield lines
            lines = []
    yield [*lines, rest.rstrip("\x1a")]


def records_in(
    file: io.BufferedReader, form: Format, request: Request, remark: Callable[[str], None]
) -> Iterator[Record | PlainGames]:
    """A fault of the whole file is raised. `remark` is told of each title that is passed over."""
    if form == "json":
        return json_records(decoded(file), request)
    blocks = in_lines(decoded(file))
    if form == "jsonl":
        return json_lines_records(chain.from_iterable(blocks), request)
    if form == "csv" or request.column:
        return table_records(blocks, ",;\t|" + " " * (form == "text"), request, remark)
    return text_records(blocks, request)
