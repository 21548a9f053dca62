"""How any part of the server says no."""

import math

from babel.dates import format_timedelta
from typing_extensions import TypedDict

from ..locales import in_english
from ..locales.refusals import REFUSALS
from . import clock
from .program_errors import PROGRAM_ERRORS

MESSAGES = REFUSALS | PROGRAM_ERRORS
MESSAGE_TOO_LARGE = "message_too_large"  # It has no words: the web server closes the socket.


class Problem(TypedDict):
    """Why something was refused: a stable code, its named values, and a sentence in English."""

    code: str
    values: dict[str, int | str]
    detail: str


def from_now(seconds: int) -> str:
    """Rounded up, so that whoever waits that long is let in."""
    in_hours = seconds > clock.HOUR
    unit = clock.HOUR if in_hours else clock.MINUTE
    return format_timedelta(
        math.ceil(seconds / unit) * unit,
        granularity="hour" if in_hours else "minute",
        threshold=math.inf,
        add_direction=True,
        locale="en",
    )


class Refusal(Exception):
    """Becomes an answer with this status. `cause` goes into the English `detail` alone."""

    def __init__(
        self,
        status: int,
        code: str,
        retry_after: int | None = None,
        *,
        cause: str = "",
        **values: int | str,
    ) -> None:
        shown = values | {"cause": cause}
        if "wait" in values:
            shown["wait"] = from_now(int(values["wait"]))
        self.problem = Problem(code=code, values=values, detail=in_english(MESSAGES[code], **shown))
        self.status = status
        self.retry_after = retry_after
        super().__init__(self.problem["detail"])
