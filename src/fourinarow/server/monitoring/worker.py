"""Fit a worker's application with whatever monitoring the host has turned on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from fastapi import FastAPI
from prometheus_client import CollectorRegistry
from starlette.types import ASGIApp

from ..settings import Settings
from .exchanges import ReportExchanges, routes_of
from .metrics import Metrics
from .request_log import RequestLog


def monitored(app: FastAPI, settings: Settings, registry: CollectorRegistry) -> ASGIApp:
    log = RequestLog(settings.request_log) if settings.request_log else None
    metrics = Metrics(registry) if settings.metrics_port else None
    if not (log or metrics):
        return app
    if metrics:
        metrics.expect(routes_of(app))
    own_lifespan = app.router.lifespan_context

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        with ExitStack() as stack:
            if log:
                stack.callback(log.close)
            if metrics:
                stack.callback(asyncio.create_task(metrics.keep_sampling(app.state)).cancel)
            async with own_lifespan(app):
                yield

    app.router.lifespan_context = lifespan
    return ReportExchanges(app, [each.record for each in (log, metrics) if each])
