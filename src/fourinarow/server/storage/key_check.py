"""Notice when the servers of one database have different keys."""

import logging

from sqlalchemy import select

from .database import Database, upsert
from .key import VARIABLE, key_file
from .tables import key_mark


def check_key(database: Database) -> None:
    """Each server leaves its own mark, so a lost key is reported once, and two keys for ever."""
    mark = {"mark": database.key.digest("mark")}
    with database.writing() as connection:
        last = connection.scalar(select(key_mark.c.mark))
        if last != mark["mark"]:
            marking = upsert(connection, key_mark).values(id=1, **mark)
            connection.execute(marking.on_conflict_do_update(index_elements=["id"], set_=mark))
    if last not in (None, mark["mark"]):
        logging.getLogger("uvicorn.error").warning(
            "This database was last served with another key. If several machines serve it, they "
            "count the limits apart until %s on each holds one key, such as that in %s",
            VARIABLE,
            key_file(database.file),
        )
