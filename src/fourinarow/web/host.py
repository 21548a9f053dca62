"""What the pages say about whoever hosts them."""

import re
from pathlib import Path
from typing import NamedTuple


class Retention(NamedTuple):
    """The settings that decide what a server stores, for the privacy page."""

    session_days: int
    tournament_days: int
    class_days: int
    logs_requests: bool
    request_log_days: int | None  # None if the server does not trim it
    backup_days: int | None  # None if it makes none


class Host(NamedTuple):
    name: str = ""  # of the site, in place of the game's own
    logo: Path | None = None
    contact: str = ""
    frame_origins: tuple[str, ...] = ()
    server: Retention | None = None  # A static export has none.

    @property
    def logo_asset(self) -> str:
        return f"art/logo{self.logo.suffix.lower()}" if self.logo else "art/icon.svg"

    @property
    def contact_link(self) -> str:
        """Empty, unless the contact is an email address or a web address and nothing else."""
        if re.fullmatch(r"https?://\S+", self.contact):
            return self.contact
        is_email = re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+", self.contact)
        return f"mailto:{self.contact}" if is_email else ""
