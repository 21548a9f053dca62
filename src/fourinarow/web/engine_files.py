"""What the browser's engine is given: facts about the kernel, and the files that it loads."""

import os
from pathlib import Path
from typing import Any

from ..engine.book import BOOK_BYTES, BOOK_CRC, BOOK_FILE
from ..engine.loader import BUILD_FOLDER, open_library
from ..kernel import book, report, scores, table, workspace
from ..ladder import SOLVER

# Outside any one release, so that an update does not make players fetch it again.
BOOK_PATH = f"static/book-{BOOK_CRC:08x}.bin"


def solver_facts() -> dict[str, Any]:
    return {
        "player": SOLVER,
        "best": scores.BEST,
        "unknown": scores.UNKNOWN,
        "book": {
            "path": BOOK_PATH,
            "discs": book.BOOK_DISCS,
            "packed": os.path.getsize(BOOK_FILE),
            "bytes": BOOK_BYTES,
            "crc": BOOK_CRC,
        },
        "memory": {
            "workspaceWords": workspace.WORKSPACE_WORDS,
            "reportWords": report.REPORT_WORDS,
            "ownBuckets": workspace.OWN_BUCKETS,
            "nodes": workspace.NODES,
            "nodeLimit": workspace.NODE_LIMIT,
            "tableExtraWords": table.HEADER_WORDS + table.CLAIM_WORDS,
            "bucketWords": table.BUCKET_WORDS,
        },
    }


def release_assets() -> dict[str, bytes]:
    """By path under static/RELEASE/."""
    open_library()  # The WebAssembly is built with it, so this refuses a stale or missing build.
    return {path.name: path.read_bytes() for path in Path(BUILD_FOLDER).glob("*.wasm")}


def lasting_files() -> dict[str, bytes]:
    """By path from the site's root. They are not part of the offline copy."""
    book = Path(BOOK_FILE)
    return {BOOK_PATH: book.read_bytes(), "book-notice.txt": book.with_name("NOTICE").read_bytes()}
