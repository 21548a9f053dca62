"""Put the server together."""

from fastapi import FastAPI, Request, Response

from ..web.site import render_site
from .files import StaticSite
from .headers import SecurityHeaders


def create_app() -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(SecurityHeaders)
    site = StaticSite(render_site())

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.api_route("/{path:path}", methods=["GET", "HEAD"])
    async def page(request: Request, path: str) -> Response:
        return site.respond(request, path)

    return app
