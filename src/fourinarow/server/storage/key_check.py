"""Notice when the servers of one database have different keys."""

import logging

from sqlalchemy import Connection, select

from .database import Database, key_of, upsert
from .key import VARIABLE, key_file
from .tables import key_mark


def _own_mark(connection: Connection) -> str:
    return key_of(connection).digest("mark")


def was_served_with_another_key(connection: Connection) -> bool:
    return connection.scalar(select(key_mark.c.mark)) not in (None, _own_mark(connection))


def check_key(database: Database) -> None:
    """Each server leaves its own mark, so a lost key is reported once, and two keys for ever."""
    with database.writing() as connection:
        differs, mark = was_served_with_another_key(connection), {"mark": _own_mark(connection)}
        marking = upsert(connection, key_mark).values(id=1, **mark)
        connection.execute(marking.on_conflict_do_update(index_elements=["id"], set_=mark))
    if differs:
        logging.getLogger("uvicorn.error").warning(
            "This database was last served with another key. If several machines serve it, they "
            "count the limits apart until %s on each holds one key, such as that in %s",
            VARIABLE,
            key_file(database.file),
        )
