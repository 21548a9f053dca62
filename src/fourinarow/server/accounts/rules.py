"""Who can sign up, and which words no name may hold. The host and moderators both have a say.

The rule for signing up is that of whoever changed it last. Both lists of words apply.
"""

from collections.abc import Callable

from pydantic import BaseModel, Field
from sqlalchemy import Connection, select, update

from ..refusal import Refusal
from ..settings import Settings, SignUp
from ..storage.database import upsert
from ..storage.tables import site_rules
from .names import is_storable
from .refused_words import is_refused

MOST_WORDS = 20_000  # characters


class Rules(BaseModel):
    sign_up: SignUp
    join_code: str = Field("", max_length=100, description="Needed if `sign_up` is `code`.")
    refused_words: str = Field("", description="Besides the host's file.")


def _hosts_rule(settings: Settings) -> str:
    return f"{settings.sign_up} {settings.join_code}"


def rules_of(connection: Connection, settings: Settings) -> Rules:
    row = connection.execute(select(site_rules)).first()
    chosen = row if row and row.in_place_of == _hosts_rule(settings) else settings
    return Rules.model_construct(
        sign_up=chosen.sign_up,
        join_code=chosen.join_code,
        refused_words=row.refused_words if row else "",
    )


def store_rules(connection: Connection, settings: Settings, rules: Rules) -> None:
    if rules.sign_up == "code" and not any(map(str.isalnum, rules.join_code)):
        raise Refusal(422, "join_code_empty")
    if not is_storable("".join((rules.join_code + rules.refused_words).split())):
        raise Refusal(422, "rules_unreadable")
    if len(rules.refused_words) > MOST_WORDS:
        raise Refusal(422, "too_many_words", count=MOST_WORDS)
    row = {**rules.model_dump(), "in_place_of": _hosts_rule(settings)}
    storing = upsert(connection, site_rules).values(id=1, **row)
    connection.execute(storing.on_conflict_do_update(index_elements=["id"], set_=row))


def follow_the_host(connection: Connection, settings: Settings) -> None:
    """A moderator's rule that the host has overruled must not return with the host's old one."""
    overruled = site_rules.c.in_place_of != _hosts_rule(settings)
    connection.execute(update(site_rules).where(overruled).values(in_place_of=""))


def name_filter(connection: Connection, settings: Settings) -> Callable[[str], bool]:
    """Whether a name is allowed, by the rules as they are now."""
    lists = settings.refused_words_text, rules_of(connection, settings).refused_words
    return lambda name: not any(is_refused(name, words) for words in lists if words)


def is_allowed(connection: Connection, name: str, settings: Settings) -> bool:
    return name_filter(connection, settings)(name)


def check_allowed(connection: Connection, name: str, settings: Settings) -> None:
    if not is_allowed(connection, name, settings):
        raise Refusal(422, "name_refused")
