"""The part of format 8 that keeps accounts, names and games safe."""

import sqlalchemy as sa  # noqa: F401
from alembic import op  # noqa: F401


def for_data() -> None:
    pass


# --


def for_signing_in() -> None:
    pass


# --


def for_names() -> None:
    pass


# --


def for_tournaments() -> None:
    pass


# --


def for_games() -> None:
    pass


# --


def for_moderators() -> None:
    texts = ("sign_up", "join_code", "in_place_of", "refused_words")
    op.create_table(
        "site_rules",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
    )


# --


def add_safeguards() -> None:
    for_data()
    for_signing_in()
    for_names()
    for_tournaments()
    for_games()
    for_moderators()
