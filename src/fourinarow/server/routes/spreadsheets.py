"""Answer with a table, as a file to save."""

import asyncio
from typing import Literal

from fastapi import Response

from ..tournaments.spreadsheet import WORKBOOK_TYPE, Sheet, as_csv, as_workbook

Ending = Literal["csv", "xlsx"]


async def spreadsheet(name: str, ending: Ending, *sheets: Sheet) -> Response:
    """CSV holds only one."""
    write, media_type = (as_csv, "text/csv") if ending == "csv" else (as_workbook, WORKBOOK_TYPE)
    saved_as = {"Content-Disposition": f'attachment; filename="{name}.{ending}"'}
    return Response(
        await asyncio.to_thread(write, *sheets), media_type=media_type, headers=saved_as
    )
