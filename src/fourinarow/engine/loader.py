"""Load the kernel: compiled, or interpreted when FOURINAROW_KERNEL=interpreted asks for that."""

import ctypes
import importlib
import os
import sys
from collections.abc import Callable

from ..kernel.digest import source_digest

BUILD_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "lib")
LIBRARY_NAME = {"darwin": "kernel.dylib", "win32": "kernel.dll"}.get(sys.platform, "kernel.so")
REBUILD = "Run `make kernel` in a checkout, or install the package again."


class KernelError(ImportError):
    """The compiled kernel cannot be used."""


def open_library(name: str = LIBRARY_NAME) -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(os.path.join(BUILD_FOLDER, name))
    except OSError as error:
        raise KernelError(f"The compiled kernel did not load ({error}). {REBUILD}") from None
    library.source_digest.restype = ctypes.c_int64
    if library.source_digest() != source_digest():
        raise KernelError(f"The compiled kernel is stale: its sources have changed. {REBUILD}")
    return library


FORM = os.environ.get("FOURINAROW_KERNEL") or "native"
if FORM not in ("native", "interpreted"):
    raise KernelError(f"FOURINAROW_KERNEL must be native or interpreted, not {FORM!r}.")
_library = open_library() if FORM == "native" else None

INT = ctypes.c_int64
MEMORY = ctypes.c_void_p


def bind(module: str, name: str, *parameters: type) -> Callable[..., int]:
    """An exported function of a kernel module for 7x6, in the form that is loaded."""
    function: Callable[..., int]
    if _library is None:
        function = getattr(importlib.import_module(f"fourinarow.kernel.{module}"), name)
    else:
        function = ctypes.CFUNCTYPE(INT, *parameters)((name, _library))
    return function
