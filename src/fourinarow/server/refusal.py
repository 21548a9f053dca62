"""How any part of the server says no."""

import math

from babel.dates import format_timedelta
from typing_extensions import TypedDict

from ..locales import in_english
from ..locales.refusals import REFUSALS
from . import clock

# Our own pages never meet these, so they stay in English, outside the catalogue.
PROGRAM_ERRORS = {
    "bad_request": "The request could not be read.",
    "unknown_host": "This server does not answer to the name in the address (the Host header). "
    "Whoever runs it can add the name to FOURINAROW_ALLOWED_HOSTS.",
    "unknown_route": "There is no such route. /api/v1/openapi.json lists them.",
    "method_not_allowed": "This route does not take that method.",
    "body_too_large": "The request is too large: the limit is {bytes} bytes.",
    "body_not_json": "The body must be a JSON object, sent as application/json.",
    "bad_field": "The field '{field}' is wrong: {cause}.",
    "bad_record": "The record's '{field}' is wrong.",
    "level_not_ranked": "The level must be a ranked one: {levels}.",
    "illegal_game": "The game is illegal: {cause}.",
    "unfinished_game": "The game is not finished.",
    "not_the_levels_move": "Move {number} is not the move that {level} would have made.",
    "outdated_caller": "This page is out of date. Reload it, and your games will be sent.",
    "wrong_kind_of_tournament": "That cannot be done in this kind of tournament.",
    "not_the_next_round": "Rounds are started in order, up to the tournament's last.",
    "pairing_not_found": "This tournament has no such game. A bye has no result to change.",
    "hello_expected": "The first message must be a hello.",
    "bad_message": "That message was not understood.",
    "unknown_reaction": "The reactions are: {reactions}.",
}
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
