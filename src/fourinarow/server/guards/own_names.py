"""Answer only to the server's own names and addresses.

Otherwise any web site could point a name of its own at this server, and so use it from the
browser of somebody inside the network (DNS rebinding).
"""

import logging
import re
import socket
from contextlib import suppress
from ipaddress import IPv6Address, ip_address

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ..occasional_log import OccasionalLog
from ..refusal import Refusal
from ..settings import Settings

ANY_NAME = "/healthz"  # A load balancer asks for it by whatever name it likes, or by none.
UNKNOWN_HOST = Refusal(421, "unknown_host")
WITH_PORT = re.compile(r"\[(.*)\](?::\d*)?|([^:]*):\d*")


def host_in(text: str) -> str:
    """One spelling for each name or address, without any port.

    >>> [host_in(each) for each in ("Four.Example.:80", "[::ffff:10.0.0.1]:80", "0::1", "ü.test")]
    ['four.example', '10.0.0.1', '::1', 'xn--tda.test']
    """
    parts = WITH_PORT.fullmatch(text := text.strip())
    host = ((parts[1] or parts[2] or "") if parts else text).lower().removesuffix(".")
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host.partition("%")[0])
            return str(address.ipv4_mapped or address)
    with suppress(UnicodeError):
        return host.encode("idna").decode()
    return host


def is_this_machine(host: str) -> bool:
    """Whether it means, on every machine, that machine itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def own_names(settings: Settings) -> set[str]:
    machine = socket.gethostname()
    short = machine.partition(".")[0]
    public = settings.public_url.partition("://")[2].partition("/")[0]
    names = (machine, short, f"{short}.local", settings.host, public)
    return {host_in(each) for each in (*names, *settings.allowed_hosts.split())} - {""}


class OwnNamesOnly:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self._names, self._log = app, own_names(settings), OccasionalLog(logging.WARNING)
        self._endings = tuple(name[1:] for name in self._names if name.startswith("*."))

    def _is_ours(self, scope: Scope) -> bool:
        host = host_in(Headers(scope=scope).get("host", ""))
        if host in self._names or host.endswith(self._endings) or is_this_machine(host):
            return True
        arrived_at = scope.get("server")
        return arrived_at is not None and host == host_in(arrived_at[0])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] == ANY_NAME or self._is_ours(scope):
            await self.app(scope, receive, send)
            return
        problem, status = UNKNOWN_HOST.problem, UNKNOWN_HOST.status
        scope.setdefault("state", {})["refusal"] = problem["code"]
        self._log.say(f"Refused a request. {problem['detail']}")
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # which, before accepting, is a 403
        elif scope["path"].startswith("/api/"):
            await JSONResponse(problem, status)(scope, receive, send)
        else:
            await PlainTextResponse(problem["detail"], status)(scope, receive, send)
