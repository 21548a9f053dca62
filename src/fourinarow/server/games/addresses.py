"""Which address another device can reach this server at."""

import ipaddress
from typing import NamedTuple

import ifaddr
from starlette.datastructures import URL

from ..settings import Settings

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")
# Windows names an adapter by a GUID, and describes it in words.
VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tap-", "tunnel", "wireguard", "tailscale", "zerotier")


class SiteAddress(NamedTuple):
    url: str
    caveat_code: str | None  # in locales.refusals.CAVEATS


def is_virtual(adapter: ifaddr.Adapter) -> bool:
    names = [adapter.nice_name, *(each.nice_name for each in adapter.ips)]
    return any(
        name.startswith(VIRTUAL_ADAPTERS) or any(word in name for word in VIRTUAL_WORDS)
        for name in map(str.lower, names)
    )


def home_network_address() -> str | None:
    found = [
        (is_virtual(adapter), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    # Home routers hand out 192.168.x.x far more often than any other range.
    usable.sort(key=lambda pair: (pair[0], not str(pair[1]).startswith("192.168.")))
    return str(usable[0][1]) if usable else None


def site_for_friends(settings: Settings, seen_at: URL) -> SiteAddress:
    """`seen_at` is the address that the host's own browser used."""
    if settings.public_url:
        return SiteAddress(settings.public_url, None)
    host = seen_at.hostname or "localhost"
    url = f"{seen_at.scheme}://{seen_at.netloc}"
    try:
        ip = ipaddress.ip_address(host)
        is_here, is_home = ip.is_loopback or ip.is_unspecified, ip.is_private
    except ValueError:
        is_here = host.rpartition(".")[2] == "localhost"
        is_home = "." not in host or host.endswith((".local", ".lan"))
    if not is_here:
        return SiteAddress(url, "same_network" if is_home else None)
    if settings.host not in EVERY_INTERFACE:
        return SiteAddress(url, "only_this_computer")
    if home := home_network_address():
        return SiteAddress(
            f"{seen_at.scheme}://{seen_at.replace(hostname=home).netloc}", "same_network"
        )
    return SiteAddress(url, "no_network")
