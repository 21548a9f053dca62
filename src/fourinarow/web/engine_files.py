"""What the browser's engine is given: facts about the kernel, and the files that it loads."""

import functools
import json
import zlib
from pathlib import Path
from typing import Any

from ..coach.reviews import MOST_NODES, NODES_ONCE_TOO_DEEP
from ..dealt import OPENINGS_FILE
from ..engine.book import BOOK_FILE
from ..engine.loader import BUILD_FOLDER, open_library
from ..engine.memory import WORD_BYTES
from ..engine.short_book import short_book
from ..kernel.coach import report
from ..kernel.rules import scores
from ..kernel.sizes import CLASSIC, SIZES, shape_of
from ..kernel.solver import table, workspace

BROWSER_BOOK_DISCS = 8


@functools.cache
def browser_book() -> bytes:
    return short_book(BROWSER_BOOK_DISCS)


def solver_facts() -> dict[str, Any]:
    return {
        "best": max(shape_of(size).BEST for size in SIZES.values()),
        "mostNodes": MOST_NODES,
        "nodesOnceTooDeep": NODES_ONCE_TOO_DEEP,
        "unknown": scores.UNKNOWN,
        "bookWords": len(browser_book()) // WORD_BYTES,
        "memory": {
            "workspaceWords": workspace.WORKSPACE_WORDS,
            "reportWords": report.REPORT_WORDS,
            "nodes": workspace.NODES,
            "nodeLimit": workspace.NODE_LIMIT,
            "tableExtraWords": table.HEADER_WORDS + table.CLAIM_WORDS,
            "bucketWords": table.BUCKET_WORDS,
        },
    }


def wide_shapes() -> bytes:
    """What the wide form is told of each size. As text, since JSON's numbers are too short."""
    shapes = {name: [*map(str, shape_of(size))] for name, size in SIZES.items() if size != CLASSIC}
    return json.dumps(shapes, separators=(",", ":")).encode()


def release_assets() -> dict[str, bytes]:
    """By path under static/RELEASE/."""
    open_library()  # The WebAssembly is built with it, so this refuses a stale or missing build.
    kernels = {path.name: path.read_bytes() for path in Path(BUILD_FOLDER).glob("*.wasm")}
    # Not gzip: some hosts know that by its first bytes, and have the browser unpack it on the way.
    book = zlib.compress(browser_book(), level=9)
    tables = {"shapes.json": wide_shapes(), "openings.json": OPENINGS_FILE.read_bytes()}
    return kernels | tables | {"book.bin": book}


def book_notice() -> bytes:
    """The licence that must go wherever the book does."""
    return Path(BOOK_FILE).with_name("NOTICE").read_bytes()
