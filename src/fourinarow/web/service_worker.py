"""The service worker, with the list of files that it keeps."""

import json

from ..locales.languages import Language

SERVICE_WORKER = "service-worker.js"
SERVICE_WORKER_SOURCE = "js/platform/workers/service-worker.js"
SERVICE_WORKER_HEADER = b"// Four in a Row"


def service_worker(
    script: bytes,
    release: str,
    assets: list[str],
    pages: list[str],
    words: dict[Language, list[str]],
) -> bytes:
    """`pages` are in English. Each other language has the same ones in its folder."""
    languages = [{"code": each.code, "folder": each.folder, "words": words[each]} for each in words]
    listing = json.dumps(
        {"id": release, "files": sorted(assets), "pages": pages, "languages": languages}
    )
    return SERVICE_WORKER_HEADER + f"\nconst RELEASE = {listing};\n".encode() + script
