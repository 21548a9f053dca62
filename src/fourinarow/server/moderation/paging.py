"""The page shows a list a page at a time. The command line prints it whole."""

import math
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, RowMapping, Select, func, select

from ...paging import PAGE_SIZE


class Paged(BaseModel):
    page: int
    pages: int


def page_of(
    connection: Connection, query: Select[*tuple[Any, ...]], page: int | None
) -> tuple[Sequence[RowMapping], dict[str, int]]:
    """The rows, and the fields of `Paged`. A page past the end is the last, and None is all."""
    if page is None:
        return connection.execute(query).mappings().all(), {"page": 1, "pages": 1}
    counting = select(func.count()).select_from(query.order_by(None).subquery())
    pages = math.ceil(connection.execute(counting).scalar_one() / PAGE_SIZE) or 1
    page = min(page, pages)
    rows = connection.execute(query.offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE))
    return rows.mappings().all(), {"page": page, "pages": pages}
