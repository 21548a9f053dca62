"""What the kinds of record share. None has room for free text, so none can hold a name."""

from typing import Annotated

from pydantic import ConfigDict, Field, with_config

LAST_DATE = 8_640_000_000_000_000  # JavaScript's, in milliseconds
exact = with_config(ConfigDict(extra="forbid", strict=True))

Moment = Annotated[int, Field(ge=-LAST_DATE, le=LAST_DATE)]
Count = Annotated[int, Field(ge=0, lt=1_000_000)]
Word = Annotated[str, Field(pattern=r"^[a-z-]{1,32}$")]
