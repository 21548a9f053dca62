"""Tell a bot's writer what went wrong, in words that follow "it"."""

import os
import site
import sysconfig
import traceback
from pathlib import Path

LONGEST_ERROR = 300
LIBRARIES = (
    str(Path(__file__).parents[2]),
    sysconfig.get_path("stdlib"),
    site.getusersitepackages(),
    *site.getsitepackages(),
)


class Fault(Exception):
    """Its text is the whole reason for a forfeit."""


def is_the_writers(file: str) -> bool:
    path = Path(file).absolute()
    return os.path.isfile(path) and not any(path.is_relative_to(each) for each in LIBRARIES)


def crash(error: BaseException) -> str:
    """With the last line of the writer's own that ran, even if a library raised the error."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_the_writers(frame.filename)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"crashed: {type(error).__name__}: {str(error)[:LONGEST_ERROR]}{place}"
