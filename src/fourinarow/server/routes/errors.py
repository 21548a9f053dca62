"""Every error is JSON: {"detail": a sentence that names the cause}."""

import logging
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from ..refusal import Refusal

DATABASE_DOWN = Refusal(503, "The server cannot reach its database. Try again shortly.", 30)
DATABASE_ERRORS = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


class Problem(BaseModel):
    detail: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. After 429, send it again later."},
    503: {"model": Problem, "description": "A passing failure. Send it again later."},
}


def describe_invalid(error: RequestValidationError) -> str:
    """Pydantic's own report repeats the input, which may be a password."""
    first = error.errors()[0]
    if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
        return "The body must be a JSON object, sent as application/json."
    return f"The field '{first['loc'][1]}' is wrong: {first['msg']}."


async def answer(_request: object, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        error = Refusal(422, describe_invalid(error))
    if not isinstance(error, Refusal):
        logging.getLogger("uvicorn.error").error("Database: %s", getattr(error, "orig", error))
        error = DATABASE_DOWN
    headers = {"Retry-After": str(error.retry_after)} if error.retry_after else None
    return JSONResponse({"detail": error.detail}, error.status, headers)


def answer_errors_as_json(app: FastAPI) -> None:
    for kind in (Refusal, HTTPException, RequestValidationError, *DATABASE_ERRORS):
        app.add_exception_handler(kind, answer)
