"""Every error is JSON: a Problem."""

import logging
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy import exc
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from ..guards.body_size import most_bytes
from ..occasional_log import OccasionalLog
from ..refusal import Problem, Refusal
from ..storage.faults import StorageError

DATABASE_DOWN = Refusal(503, "database_down", 30)
DATABASE_ERRORS = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, StorageError)


FRAMEWORK_REFUSALS = {
    404: Refusal(404, "unknown_route"),
    405: Refusal(405, "method_not_allowed"),
}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. After 429, send it again later."},
    503: {"model": Problem, "description": "A passing failure. Send it again later."},
}


def refusal_of_invalid(error: RequestValidationError) -> Refusal:
    """Pydantic's own report repeats the input, which may be a password."""
    first = error.errors()[0]
    if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
        return Refusal(422, "body_not_json")
    return Refusal(422, "bad_field", field=first["loc"][1], cause=first["msg"])


async def answer(request: HTTPConnection, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException) and error.status_code == 413:
        error = Refusal(413, "body_too_large", bytes=most_bytes(request.scope))
    if isinstance(error, HTTPException):
        refusal = FRAMEWORK_REFUSALS.get(error.status_code) or Refusal(400, "bad_request")
        request.state.refusal = refusal.problem["code"]
        return JSONResponse(refusal.problem, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        error = refusal_of_invalid(error)
    if not isinstance(error, Refusal):
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        request.app.state.fault_log.say(f"Database {request.app.state.database}: {cause}")
        error = DATABASE_DOWN
    request.state.refusal = error.problem["code"]
    headers = {"Retry-After": str(error.retry_after)} if error.retry_after else None
    return JSONResponse(error.problem, error.status, headers)


def answer_errors_as_json(app: FastAPI) -> None:
    app.state.fault_log = OccasionalLog(logging.ERROR)
    for kind in (Refusal, HTTPException, RequestValidationError, *DATABASE_ERRORS):
        app.add_exception_handler(kind, answer)
