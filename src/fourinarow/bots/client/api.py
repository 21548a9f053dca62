"""Requests and sockets to one server, and patience when it is away."""

import json
import logging
import math
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from .errors import JoinError, Unavailable
from .links import Link
from .messages import Heading, SeenProblem, SeenRoom, SeenState, SeenTerms, SeenTournament

Answer = TypeVar("Answer")
Model = TypeVar("Model", bound=BaseModel)

API = "/api/v1"
ANSWER_SECONDS = 10
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 3.0  # Clocks rest for 10 seconds after a restart.
LONGEST_WAIT = 86_400
PASSING = (408, 429)  # and every status from 500

SOCKET_LOG = logging.getLogger(__name__)
SOCKET_LOG.addHandler(logging.NullHandler())  # A lost connection is told in one line instead.


class NotTheGame(Unavailable):
    """Something else answered, as a proxy does while the server behind it restarts."""


def retry_after(header: str | None) -> float | None:
    """The header holds seconds or a date."""
    with suppress(ValueError):
        return int(header or "")
    with suppress(ValueError):
        return parsedate_to_datetime(header or "").timestamp() - time.time()
    return None


def failure(status: int, body: str | bytes, header: str | None = None) -> JoinError | Unavailable:
    is_passing, wait = status in PASSING or status >= 500, retry_after(header)
    try:
        problem = SeenProblem.model_validate_json(body)
    except ValidationError:
        return (Unavailable if is_passing else NotTheGame)(f"It answered HTTP {status}.", wait)
    if problem.code == "unknown_route":
        return NotTheGame(problem.detail)
    if not is_passing:
        return JoinError(problem.detail, problem.code)
    if wait is None and isinstance(seconds := problem.values.get("wait"), int):
        wait = seconds
    return Unavailable(problem.detail, wait)


def parsed(model: type[Model], body: str | bytes) -> Model:
    try:
        return model.model_validate_json(body)
    except ValidationError:
        raise NotTheGame("Its answer could not be read.") from None


class RoomSocket:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection

    def send(self, kind: str, **fields: int | str) -> None:
        with suppress(ConnectionClosed):  # Reading tells of it, after any reason that was given.
            self._connection.send(json.dumps({"type": kind, **fields}))

    def next_state(self, seconds: float | None) -> SeenState:
        """Raises TimeoutError if the server says nothing for so long."""
        while True:
            message = self._connection.recv(seconds)
            heading = parsed(Heading, message)
            if heading.type == "state":
                return parsed(SeenState, message)
            # A 409 refuses an action that the game has overtaken, and a state is on its way.
            if heading.type == "closed" or (heading.type == "refused" and heading.status != 409):
                raise failure(heading.status, message)


class ServerApi:
    """Every call is made as the holder of `secret`."""

    def __init__(self, secret: str, say: Callable[[str], None]) -> None:
        self.secret, self.say = secret, say
        self._tls = httpx.create_ssl_context()  # so that requests and sockets trust alike
        self._http = httpx.Client(timeout=ANSWER_SECONDS, verify=self._tls)
        self._api = ""
        self._failures = 0
        self._has_had_a_socket = False

    def close(self) -> None:
        self._http.close()

    def find(self, link: Link) -> SeenTerms:
        """Settle where the API is. A wrong link fails at once, unless the server says to wait."""
        for site in link.sites:
            try:
                return self.patiently(self._find_at, site, link, only_if_told=True)
            except NotTheGame:
                continue
            except Unavailable as error:
                raise JoinError(f"cannot reach {site}. {error}") from None
        raise JoinError(f"there is no Four in a Row server that takes bots at {link.folder}")

    def _find_at(self, site: str, link: Link) -> SeenTerms:
        answer = self._request("GET", site + API + link.route, follow_redirects=True)
        found = parsed(SeenTournament if link.is_tournament else SeenRoom, answer.content)
        self._api = str(answer.url).removesuffix(link.route)
        return found

    def get(self, model: type[Model], route: str, **query: int) -> Model:
        bearer = {"Authorization": f"Bearer {self.secret}"}
        answer = self._request("GET", self._api + route, headers=bearer, params=query)
        return parsed(model, answer.content)

    def post(self, model: type[Model], route: str, **body: object) -> Model:
        answer = self._request("POST", self._api + route, json={"secret": self.secret, **body})
        return parsed(model, answer.content)

    def _request(self, method: str, url: str, **options: Any) -> httpx.Response:
        try:
            answer = self._http.request(method, url, **options)
        except UnicodeError as error:
            raise JoinError(f"the link or the name cannot be sent: {error}") from None
        except httpx.RequestError as error:
            raise Unavailable(f"The connection failed: {error}".rstrip(".") + ".") from None
        if not answer.is_success:
            raise failure(answer.status_code, answer.content, answer.headers.get("Retry-After"))
        return answer

    @contextmanager
    def room(self, link: Link) -> Iterator[tuple[RoomSocket, SeenState]]:
        """A room's socket, and its first state."""
        url = f"ws{self._api.removeprefix('http')}{link.route}/live"
        try:
            with connect(
                url,
                ssl=self._tls if url.startswith("wss:") else None,
                open_timeout=ANSWER_SECONDS,
                ping_interval=ANSWER_SECONDS / 2,
                ping_timeout=ANSWER_SECONDS,
                close_timeout=1,
                logger=SOCKET_LOG,
            ) as connection:
                self._has_had_a_socket = True
                socket = RoomSocket(connection)
                socket.send("hello", secret=self.secret)
                first = socket.next_state(ANSWER_SECONDS)
                self._note_success()
                yield socket, first
        except InvalidStatus as refusal:
            status, headers = refusal.response.status_code, refusal.response.headers
            error = failure(status, bytes(refusal.response.body), headers.get("Retry-After"))
            if isinstance(error, NotTheGame) and not self._has_had_a_socket:
                raise JoinError(f"the site refused a WebSocket, with HTTP {status}") from None
            raise error from None
        except BrokenPipeError:
            raise  # of standard output: the library reports a socket's as ConnectionClosed
        except (WebSocketException, OSError):
            raise Unavailable("The connection was lost.") from None

    def patiently(
        self, job: Callable[..., Answer], *arguments: Any, only_if_told: bool = False, **named: Any
    ) -> Answer:
        """Repeat a job until the server lets it finish. The protocol makes repeats harmless."""
        while True:
            try:
                answer = job(*arguments, **named)
            except Unavailable as error:
                if only_if_told and error.wait is None:
                    raise
                self._pause_after(error)
            else:
                self._note_success()
                return answer

    def _pause_after(self, error: Unavailable) -> None:
        # By chance, so that a class of bots does not come back all at once.
        pause = min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(self._failures, 8))
        pause *= random.uniform(0.5, 1)
        if error.wait is not None:
            pause = min(max(pause, error.wait), LONGEST_WAIT)
            self.say(f"{error} Waiting {math.ceil(pause)} s, as the server asks.")
        elif not self._failures:
            self.say(f"{error} Trying again until the server is back.")
        self._failures += 1
        time.sleep(pause)

    def _note_success(self) -> None:
        if self._failures:
            self.say("Connected again.")
        self._failures = 0
