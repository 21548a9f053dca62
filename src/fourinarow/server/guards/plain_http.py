"""Whether a password would cross a network unencrypted."""

import re

from starlette.requests import HTTPConnection

from ..settings import Settings
from .own_names import host_in, is_this_machine
from .proxies import VIA_TRUSTED_PROXY


def _forwarded(request: HTTPConnection, field: str) -> list[str]:
    """From X-Forwarded-FIELD and from RFC 7239's Forwarded. The browser's own hop is first."""
    listed = ",".join(request.headers.getlist(f"x-forwarded-{field}")).lower().split(",")
    standard = ",".join(request.headers.getlist("forwarded")).lower()
    listed += re.findall(rf'\b{field}="?([^";,]*)', standard)
    return [each.strip() for each in listed if each.strip()]


def takes_passwords(request: HTTPConnection, settings: Settings) -> bool:
    """A proxy on this machine is believed here even if it is not trusted with the limits: a lie
    could expose only the liar's own password."""
    if settings.allow_plain_http or request.scope["scheme"] == "https":
        return True
    client = request.client.host if request.client else ""
    if not (is_this_machine(host_in(client)) or request.scope.get(VIA_TRUSTED_PROXY)):
        return False
    page = request.headers.get("origin") or request.headers.get("referer", "")
    scheme, _, rest = page.partition("://")
    public_scheme = settings.public_url.partition("://")[0]
    if [*_forwarded(request, "proto"), scheme or public_scheme][0] == "https":
        return True
    # Plain HTTP, then. It has not left this machine unless something names another.
    named = [client, *_forwarded(request, "for"), *_forwarded(request, "host")]
    named += [request.headers.get(header, "") for header in ("host", "x-real-ip")]
    named.append(rest.partition("/")[0])
    return all(is_this_machine(host_in(each)) for each in named if each)
