"""The `--size` of the commands that take one."""

from typing import Annotated

import typer

from ..kernel.sizes import CLASSIC, Size, size_named


def parsed(text: str) -> Size:
    try:
        return size_named(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


SizeOption = Annotated[
    Size | None,
    typer.Option(
        parser=parsed,
        metavar="COLUMNSxROWS",
        help="The board, from 4x4 to 9x9.",
        show_default=str(CLASSIC),
    ),
]
