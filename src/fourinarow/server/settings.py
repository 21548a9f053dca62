"""Every setting, with its default and its help. FOURINAROW_NAME sets the one called `name`."""

import ipaddress
import os
import re
from functools import cached_property
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

LOGO_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
LARGEST_LOGO = 200_000  # bytes
ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?", re.ASCII)
HOST = re.compile(r"(\*\.)?[\w-]+(\.[\w-]+)*\.?(:\d+)?|\[?[\da-fA-F:.]+(\](:\d+)?)?")

SignUp = Literal["open", "code", "closed"]


def read_words(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig")


def default_database() -> str:
    return str(user_data_path("fourinarow", appauthor=False) / "fourinarow.db")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FOURINAROW_", env_ignore_empty=True)

    host: str = Field("127.0.0.1", description="The address to listen on.")
    # Fixed, because a browser keeps its games and points by origin, and the port is part of that.
    port: int = Field(4004, ge=0, le=65535, description="The port to listen on.")
    database: str = Field(
        default_factory=default_database, description="A SQLite file or a postgresql:// URL."
    )
    workers: int = Field(1, ge=1, le=64, description="Server processes.")
    public_url: str = Field("", description="The address that players use, behind a proxy.")
    trusted_proxies: str = Field("", description="Addresses whose forwarded headers are believed.")
    allowed_hosts: str = Field("", description="More names and addresses to answer to.")
    allow_plain_http: bool = Field(False, description="Take passwords over it from other machines.")
    site_name: str = Field("", max_length=40, description="In place of the game's own name.")
    logo: Path | None = Field(None, description="A picture, in place of the game's own.")
    contact: str = Field("", max_length=200, description="How to reach the host.")
    frame_origins: str = Field("", description="Origins that may show the game in a frame.")
    request_log: str = Field("", description="A file to log requests to, or - for standard output.")
    metrics_port: int | None = Field(None, ge=1, le=65535, description="For Prometheus.")
    metrics_host: str = Field("127.0.0.1", description="The address that metrics are served on.")
    sign_up: SignUp = Field("open", description="Who can sign up.")
    join_code: str = Field("", description="What a player gives to sign up, if that needs a code.")
    refused_words: Path | None = Field(None, description="A file of words refused in names.")
    session_days: int = Field(30, ge=1, le=365, description="How long an unused sign-in lasts.")
    sign_ups_per_hour: int = Field(200, ge=0, description="From one address.")
    guesses_per_name: int = Field(10, ge=1, description="In 15 minutes, from one address.")
    guesses_per_address: int = Field(400, ge=1, description="In 15 minutes, for all names.")
    results_per_day: int = Field(3000, ge=1, description="Sent by one player, refused or not.")
    points_per_day: int = Field(20_000, ge=100, description="Added for one player.")
    syncs_per_hour: int = Field(10_000, ge=1, description="Of progress, for one player.")
    records_per_day: int = Field(50_000, ge=1, description="Added or changed for one player.")
    rooms: int = Field(100_000, ge=0, description="Online games that have not expired.")
    rooms_per_hour: int = Field(200, ge=0, description="Started from one address.")
    quick_pairing: bool = Field(True, description="Whether strangers can find an opponent.")
    searches_per_hour: int = Field(3000, ge=1, description="For an opponent, from one address.")
    code_guesses: int = Field(300, ge=1, description="In 15 minutes, from one address.")
    connections: int = Field(5000, ge=1, description="WebSockets, for each worker.")
    connections_per_address: int = Field(400, ge=1, description="For each worker.")
    watchers_per_room: int = Field(50, ge=0, description="For each worker.")
    tournaments: int = Field(1000, ge=0, description="That have not expired.")
    tournaments_per_hour: int = Field(60, ge=0, description="Made from one address.")
    tournament_players: int = Field(1000, ge=2, le=10_000, description="In each.")
    tournament_days: int = Field(7, ge=1, le=30, description="From its start, until it is deleted.")
    classes: int = Field(2000, ge=0, description="On the site.")
    classes_per_hour: int = Field(100, ge=0, description="Made from one address.")
    classes_per_account: int = Field(40, ge=0, description="That one account teaches.")
    pupils_per_account: int = Field(1200, ge=1, description="In all the classes that it teaches.")
    pupils_per_class: int = Field(100, ge=1, le=1000, description="In each class.")
    teachers_per_class: int = Field(10, ge=1, le=100, description="In each class.")
    class_days: int = Field(400, ge=90, le=3650, description="Until an unused class is deleted.")
    first_move_seconds: float = Field(30, gt=0, le=3600, description="Until a game is aborted.")
    claim_seconds: float = Field(30, gt=0, le=3600, description="Until a leaver can lose.")
    reconnect_seconds: float = Field(10, ge=0, le=3600, description="Clocks rest after an outage.")

    @field_validator("public_url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if url and not (parts.scheme in ("http", "https") and parts.netloc):
            raise ValueError("it must begin with https:// or http://")
        return url.rstrip("/")

    @field_validator("trusted_proxies")
    @classmethod
    def _are_addresses(cls, proxies: str) -> str:
        for proxy in filter(None, proxies.split(",")):
            ipaddress.ip_network(proxy.strip())
        return proxies

    @field_validator("allowed_hosts")
    @classmethod
    def _are_hosts(cls, text: str) -> str:
        hosts = text.replace(",", " ").split()
        for host in hosts:
            if not HOST.fullmatch(host):
                raise ValueError(f"{host} is not a name or an address, such as games.example.org")
        return " ".join(hosts)

    @field_validator("logo")
    @classmethod
    def _is_a_small_picture(cls, logo: Path | None) -> Path | None:
        if logo is None:
            return None
        if logo.suffix.lower() not in LOGO_SUFFIXES:
            raise ValueError(f"its name must end in one of {', '.join(LOGO_SUFFIXES)}")
        try:
            with logo.open("rb") as file:
                size = len(file.read(LARGEST_LOGO + 1))
        except OSError as error:
            raise ValueError(f"cannot read {logo}: {error.strerror}") from None
        if not 0 < size <= LARGEST_LOGO:
            raise ValueError(f"{logo} is empty or over {LARGEST_LOGO // 1000} KB")
        return logo

    @field_validator("frame_origins")
    @classmethod
    def _are_origins(cls, text: str) -> str:
        origins = [each.lower().rstrip("/") for each in text.replace(",", " ").split()]
        for origin in origins:
            if not ORIGIN.fullmatch(origin):
                raise ValueError(f"{origin} is not an origin, such as https://school.example.org")
        return " ".join(origins)

    @field_validator("join_code")
    @classmethod
    def _is_there_if_needed(cls, code: str, info: ValidationInfo) -> str:
        sign_up = info.data.get("sign_up")
        if sign_up == "code" and not any(map(str.isalnum, code)):
            raise ValueError("sign-up by code needs a code, with letters or digits in it")
        if sign_up == "open" and code:
            raise ValueError("anybody could sign up without it: set FOURINAROW_SIGN_UP=code too")
        return code

    @field_validator("refused_words")
    @classmethod
    def _is_a_text_file(cls, file: Path | None) -> Path | None:
        try:
            if file and "\0" in read_words(file):
                raise UnicodeError
        except OSError as error:
            raise ValueError(f"cannot read {file}: {error.strerror}") from None
        except UnicodeError:
            raise ValueError(f"{file} is not UTF-8 text. Save it again as UTF-8") from None
        return file

    @cached_property
    def request_log_file(self) -> Path | None:
        """The one that the server trims. What becomes of a stream or a link is up to the host."""
        file = Path(os.path.expanduser(self.request_log))
        is_plain = not os.path.islink(file) and (os.path.isfile(file) or not os.path.exists(file))
        return file if is_plain and self.request_log != "-" else None

    @cached_property
    def refused_words_text(self) -> str:
        return read_words(self.refused_words) if self.refused_words else ""
