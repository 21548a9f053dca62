"""Tell a compiled kernel from the sources it was not built from. This module is not compiled."""

import os
import zlib


def source_digest() -> int:
    """Fingerprint the kernel's sources. A library exports the value that it was built from."""
    digest = 0
    for folder, _, names in sorted(os.walk(os.path.dirname(__file__))):
        for name in sorted(names):
            if name.endswith(".py") and not name.startswith("."):
                with open(os.path.join(folder, name), encoding="utf-8") as source:
                    digest = zlib.crc32(source.read().encode(), digest)
    return digest
