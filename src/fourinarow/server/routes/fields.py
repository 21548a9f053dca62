"""Parts of a request that several subjects' routes take."""

from typing import Annotated

from fastapi import Depends, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field
from starlette.convertors import PathConvertor, register_url_convertor


class TypedText(PathConvertor):
    """Whatever a person typed or pasted, slashes and line breaks included."""

    regex = "(?s:.*)"


register_url_convertor("typed", TypedText())
TYPED_CODE = "/{code:typed}"

IsBot = Annotated[bool, Field(strict=True, description="Show everyone that a program plays.")]
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
Text = Annotated[str, Field(max_length=1024)]


class Password(BaseModel):
    password: Text


async def _bearer(
    header: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return header.credentials if header else None


Bearer = Annotated[str | None, Depends(_bearer)]
