"""Which peers are trusted proxies."""

from contextlib import suppress
from ipaddress import IPv4Network
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

VIA_TRUSTED_PROXY = "via_trusted_proxy"  # in a request's scope


def with_mapped_forms(proxies: str) -> list[str]:
    """A server that listens on `::` sees 127.0.0.1 as ::ffff:127.0.0.1."""
    named = [each.strip() for each in proxies.split(",")]
    mapped = []
    for each in named:
        with suppress(ValueError):
            network = IPv4Network(each)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return named + mapped


class TrustedProxies(ProxyHeadersMiddleware):
    """Notes that the peer was trusted, before the forwarded address takes its place."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if client := scope.get("client"):
            scope[VIA_TRUSTED_PROXY] = client[0] in self.trusted_hosts
        await super().__call__(scope, receive, send)
