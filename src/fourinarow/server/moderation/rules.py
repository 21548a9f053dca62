"""Seeing and setting who can sign up, and the refused words."""

from pydantic import Field
from sqlalchemy import Connection

from ..accounts.rules import Rules, rules_of, store_rules
from ..settings import Settings
from .log import Actor, record


class RulesInForce(Rules):
    host_refuses_words: bool = Field(description="Whether the host has a file of words too.")


def read_rules(connection: Connection, settings: Settings) -> RulesInForce:
    rules = dict(rules_of(connection, settings))
    return RulesInForce.model_construct(**rules, host_refuses_words=bool(settings.refused_words))


def set_rules(connection: Connection, actor: Actor, settings: Settings, rules: Rules) -> None:
    if rules != rules_of(connection, settings):
        store_rules(connection, settings, rules)
        record(connection, actor, "set_rules", None, sign_up=rules.sign_up)
