"""The part of format 8 that lets a class vote."""

import sqlalchemy as sa
from alembic import op

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def add_votes() -> None:
    of_class = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "votes",
        sa.Column("class_id", Id, of_class, primary_key=True, autoincrement=False),
        sa.Column("public_id", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("size", sa.Text, nullable=False),
        sa.Column("asked_at", sa.BigInteger, nullable=False),
        sa.Column("is_revealed", sa.Boolean, nullable=False),
    )
    of_vote = sa.ForeignKey("votes.class_id", ondelete="CASCADE")
    op.create_table(
        "ballots",
        sa.Column("class_id", Id, of_vote, primary_key=True),
        sa.Column("voter", sa.Text, primary_key=True),
        sa.Column("choice", sa.Integer, nullable=False),
    )
