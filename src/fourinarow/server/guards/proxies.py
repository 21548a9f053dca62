"""Which peers are trusted proxies."""

from contextlib import suppress
from ipaddress import IPv4Network


def with_mapped_forms(proxies: str) -> list[str]:
    """A server that listens on `::` sees 127.0.0.1 as ::ffff:127.0.0.1."""
    named = [each.strip() for each in proxies.split(",")]
    mapped = []
    for each in named:
        with suppress(ValueError):
            network = IPv4Network(each)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return named + mapped
