"""The service worker, with the list of files that it keeps."""

import json
from collections.abc import Iterable

SERVICE_WORKER = "service-worker.js"
SERVICE_WORKER_SOURCE = "js/platform/workers/service-worker.js"
SERVICE_WORKER_HEADER = b"// Four in a Row"


def service_worker(script: bytes, release: str, files: Iterable[str]) -> bytes:
    listing = json.dumps({"id": release, "files": sorted(files)})
    return SERVICE_WORKER_HEADER + f"\nconst RELEASE = {listing};\n".encode() + script
