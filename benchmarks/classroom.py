"""Teachers and pupils who ask of a server what their pages do, and note how long it takes."""

import asyncio
import json
import random
import re
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from fourinarow import Board
from fourinarow.coach.puzzles import puzzles_of

CLASS_POLL, GRID_POLL, VOTE_POLL = 10, 2.5, 1.5  # as in the scripts
PATIENCE = 15
ON_HOME, THINKING = (3, 10), (8, 24)  # the seconds before a child taps
MISS_SHARE = 1 / 3
VOTE_SECONDS = 20
ID_OR_CODE = re.compile(r"(?<=/)([0-9a-f]{16,}|[A-Z0-9]{8})(?=/|$)")


class Failed(Exception):
    pass


@dataclass
class Timings:
    """By route."""

    ms: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)


class Browser:
    """One connection and its cookies. With httpx, 900 of these would time mostly themselves."""

    def __init__(self, port: int, timings: Timings) -> None:
        self._port, self._timings, self.account = port, timings, "none"
        self._cookies: dict[str, str] = {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _send(self, request: bytes) -> tuple[int, bytes]:
        is_new = self._streams is None
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        try:
            writer.write(request)
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
        except (asyncio.IncompleteReadError, OSError, RuntimeError):
            self.close()
            if is_new:
                raise
            return await self._send(request)  # The server had closed an idle connection.
        self._cookies |= dict(re.findall(r"\nset-cookie: (.*?)=(.*?);", head))
        length = re.search(r"\ncontent-length: (\d+)", head)
        return int(head.split()[1]), await reader.readexactly(int(length[1]) if length else 0)

    async def call(self, method: str, route: str, body: object = None, allowed: int = 0) -> Any:
        """A route that starts with a slash is a page. `allowed` is a refusal that is no error."""
        is_page, text = route.startswith("/"), "" if body is None else json.dumps(body)
        lines = (
            f"{method} {'' if is_page else '/api/v1/'}{route} HTTP/1.1",
            f"Host: 127.0.0.1:{self._port}",
            f"Cookie: {'; '.join(map('='.join, self._cookies.items()))}",
            f"Fourinarow-Account: {self.account}",
            "Content-Type: application/json",
            f"Content-Length: {len(text)}",
        )
        name = "A page" if is_page else f"{method} {ID_OR_CODE.sub('…', route)}"
        start = time.perf_counter()
        try:
            async with asyncio.timeout(PATIENCE):
                status, answer = await self._send("\r\n".join([*lines, "", text]).encode())
        except (asyncio.IncompleteReadError, OSError) as error:
            self.close()
            status, answer = 0, repr(error).encode()
        self._timings.ms[name].append((time.perf_counter() - start) * 1000)
        if not (200 <= status < 300 or (allowed and status == allowed)):
            self._timings.errors[name] += 1
            raise Failed(f"{name}: {status} {answer.decode()}")
        return json.loads(answer) if answer and not is_page else None


def tries_at(practice: dict[str, Any], dice: random.Random) -> Iterator[dict[str, Any]]:
    """The records that each try leaves, until some puzzles that were set are done."""
    idea, now = practice["subject"], int(time.time() * 1000)
    for moves, _, rating in dice.sample(puzzles_of(idea), practice["count"]):
        work, is_clean = f"work:{practice['id']}:{moves}", dice.random() >= MISS_SHARE
        tried = {"clean": is_clean, "day": now // 86_400_000, "rating": rating}
        first = {f"try:{moves}:{dice.getrandbits(32):x}": tried}
        if not is_clean:
            wrong = f"{moves}{dice.choice(Board.parse(moves).legal_moves) + 1}"
            yield first | {f"{work}:{dice.getrandbits(32):x}": {"outcome": "miss", "moves": wrong}}
        yield (first if is_clean else {}) | {
            work: {"outcome": "right", "moves": moves, "helped": not is_clean},
            f"puzzle:{moves}": {"solved_at": now, "idea": idea},
        }


class Pupil:
    def __init__(self, browser: Browser, code: str, card: dict[str, Any], seed: int) -> None:
        self.browser, self._code, self._card = browser, code, card
        self.dice = random.Random(seed)
        self._place = {"since": 0, "turn": 0, "device": secrets.token_hex(8)}
        self._order, self._asked_at, self._voted = 0, 0.0, None

    async def sign_in(self) -> None:
        call = self.browser.call
        await call("GET", "/class/")
        await call("POST", "sessions", {"ids": []})
        await call("GET", f"classes/{self._code}")
        tapped = {"pupil": self._card["id"], "pictures": self._card["pictures"]}
        self.browser.account = (await call("POST", f"classes/{self._code}/session", tapped))["id"]

    async def send(self, records: dict[str, Any]) -> None:
        first, self._order = self._order + 1, self._order + len(records)
        numbered = enumerate(records.items(), first)
        sent = {key: {"at": at, "order": at, "data": data} for at, (key, data) in numbered}
        answer = await self.browser.call(
            "POST", "account/progress", self._place | {"records": sent}
        )
        self._place |= {"since": answer["cursor"], "turn": answer["turn"]}
        if answer["refused"] or answer["reset"]:
            raise Failed(f"Records were not taken: {answer['refused']}")

    async def _ask(self) -> Any:
        self._asked_at = time.monotonic()
        return await self.browser.call("GET", "account/class")

    async def _open(self, page: str, records: dict[str, Any]) -> Any:
        """With the contact of account/exchange.js. Gives the class."""
        await self.browser.call("GET", page)
        await self.browser.call("POST", "sessions", {"ids": [self.browser.account]})
        the_class = await self._ask()
        await self.send(records)
        return the_class

    async def _stay(self, until: float) -> None:
        """On a page that polls, and vote when asked."""
        while (due := self._asked_at + CLASS_POLL) < until:
            await asyncio.sleep(due - time.monotonic())
            if (vote := (await self._ask())["vote"]) and vote != self._voted:
                self._voted, ballot = vote, {"column": self.dice.randint(1, 7)}
                await self.browser.call("PUT", f"account/class/vote/{vote['id']}", ballot, 409)
        await asyncio.sleep(until - time.monotonic())

    async def work(self, until: float) -> None:
        """Do the practice, and then wait on Home."""
        await self.sign_in()
        [practice] = (await self._open("/", {"choice:picture": "fox"}))["practice"]
        await self._stay(time.monotonic() + self.dice.uniform(*ON_HOME))
        await self._open("/puzzles/", {})
        for records in tries_at(practice, self.dice):
            if time.monotonic() + (pause := self.dice.uniform(*THINKING)) > until:
                await self._stay(until)
                return
            await self._stay(time.monotonic() + pause)
            await self.send(records)
        await self._open("/", {})
        await self._stay(until)


class Teacher:
    def __init__(self, browser: Browser, the_class: dict[str, Any]) -> None:
        self.browser, self.the_class = browser, the_class
        self.route = f"classes/{the_class['code']}"

    @classmethod
    async def with_class(cls, browser: Browser, name: str, pupils: int) -> "Teacher":
        form = {"name": name, "password": "four green frogs"}
        browser.account = (await browser.call("POST", "accounts", form))["id"]
        wanted = {"name": "Year 4", "pupils": made_up_names(pupils)}
        return cls(browser, await browser.call("POST", "classes", wanted))

    async def set_puzzles(self, idea: str, count: int) -> Any:
        wanted = {"kind": "puzzles", "subject": idea, "count": count}
        return await self.browser.call("POST", f"{self.route}/practice", wanted)

    async def _poll(self, what: str, every: float, until: float) -> None:
        while time.monotonic() < until:
            await self.browser.call("GET", f"{self.route}/{what}")
            await asyncio.sleep(every)

    async def teach(self, earliness: float, until: float) -> None:
        """With a vote, somewhere in the second half of the lesson. `earliness` is from 0 to 1."""
        spare = max(0, (until - time.monotonic()) / 2 - VOTE_SECONDS)
        vote_ends = until - earliness * spare
        await self._poll("progress", GRID_POLL, vote_ends - VOTE_SECONDS)
        vote = await self.browser.call("PUT", f"{self.route}/vote", {"moves": "4455"})
        await self._poll("vote", VOTE_POLL, vote_ends)
        await self.browser.call("POST", f"{self.route}/vote/{vote['id']}/reveal")
        await self._poll("progress", GRID_POLL, until)


def made_up_names(count: int) -> list[str]:
    syllables = [first + second for first in "bdlmnrtv" for second in "aeio"]
    return [f"{a}{b}na".title() for a in syllables for b in syllables][:count]
