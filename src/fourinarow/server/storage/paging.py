"""Long lists, a page at a time. Pages count from 1."""

import math
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, RowMapping, Select, func, select

from ...paging import PAGE_SIZE


class Paged(BaseModel):
    page: int
    pages: int


class ListOfPlayers(Paged):
    public: bool = Field(default=False, description="Whether a guest may read it too.")


def rows_before(page: int) -> int:
    return (page - 1) * PAGE_SIZE


def pages_for(rows: int) -> int:
    """An empty list has one."""
    return math.ceil(rows / PAGE_SIZE) or 1


def page_of(
    connection: Connection, query: Select[*tuple[Any, ...]], page: int | None
) -> tuple[Sequence[RowMapping], dict[str, int]]:
    """The rows, and the fields of `Paged`. A page past the end is the last, and None is all."""
    if page is None:
        return connection.execute(query).mappings().all(), {"page": 1, "pages": 1}
    counting = select(func.count()).select_from(query.order_by(None).subquery())
    pages = pages_for(connection.execute(counting).scalar_one())
    page = min(page, pages)
    rows = connection.execute(query.offset(rows_before(page)).limit(PAGE_SIZE))
    return rows.mappings().all(), {"page": page, "pages": pages}
