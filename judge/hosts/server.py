"""The local server: a built site, and the engine behind one route."""

from __future__ import annotations

import asyncio
import ipaddress
import os
import threading
from collections.abc import AsyncIterator, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from judge.hosts.bundle import ASSETS
from judge.hosts.media import media_type
from judge.hosts.service import MAX_REQUEST, fault
from judge.hosts.workers import Workers

MAX_WAITING = 32


class _Files(StaticFiles):
    def file_response(self, full_path: PathLike, *others: Any, **named: Any) -> Response:
        response = super().file_response(full_path, *others, **named)
        if "content-type" in response.headers:
            kind = media_type(os.fspath(full_path))
            response.headers["content-type"] = kind + "; charset=utf-8" * kind.startswith("text/")
        return response


class _KnownHosts:
    """Refuses a Host that is a stranger's name, as a page that has pointed its own name at this machine would send."""

    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self._app, self._names = app, {"localhost", *(name.lower() for name in names)}

    def _is_known(self, header: str) -> bool:
        try:
            name = urlsplit(f"//{header}").hostname or ""
            if name in self._names:
                return True
            address = ipaddress.ip_address(name)
        except ValueError:
            return False
        return address.is_loopback or not self._names.isdisjoint(("0.0.0.0", "::"))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        known = scope["type"] == "lifespan" or self._is_known(Headers(scope=scope).get("host", ""))
        refusal = PlainTextResponse("Unknown host. Start judge serve with --allow-host NAME to use this name.", 400)
        await (self._app if known else refusal)(scope, receive, send)


def create_app(folders: Sequence[Path], knowledge: str, hosts: Collection[str] = ()) -> Starlette:
    """A page comes from the first of *folders* that has it.

    *hosts* are the names that it answers to besides loopback; `0.0.0.0` or `::` among them admits any IP address.
    """
    files = _Files(html=True)
    files.all_directories = list(folders)
    places = asyncio.Semaphore(MAX_WAITING)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, object]]:
        with ThreadPoolExecutor(MAX_WAITING) as threads, closing(Workers(knowledge)) as workers:
            yield {"threads": threads, "workers": workers}

    async def api(request: Request) -> Response:
        # Another site's page cannot send this type without asking first, and nothing here grants that.
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return _json(fault("send the request as application/json."), 415)
        body = b""
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_REQUEST:
                    return _json(fault(f"past the size limit of {MAX_REQUEST:,} bytes a request."), 413)
        except ClientDisconnect:
            return _json(fault("the request was cut short."), 400)
        if places.locked():
            return _json(fault("too many requests are waiting. Try again in a moment."), 429)
        async with places:
            return _json(*await _answer(request, body.decode(errors="replace")))

    routes = [
        Route("/api", api, methods=["POST"]),
        Route(f"/{ASSETS}/host.js", lambda _: Response('export default "server";\n', media_type="text/javascript")),
        Mount("/", files),
    ]
    return Starlette(routes=routes, middleware=[Middleware(_KnownHosts, names=hosts)], lifespan=lifespan)


async def _answer(request: Request, text: str) -> tuple[str, int]:
    abandoned = threading.Event()
    leaving = asyncio.ensure_future(request.receive())  # the body has been read, so only a disconnection can come
    leaving.add_done_callback(lambda _: abandoned.set())
    try:
        return await asyncio.wrap_future(request.state.threads.submit(request.state.workers.answer, text, abandoned))
    finally:
        leaving.cancel()


def _json(text: str, status: int) -> Response:
    return Response(text, status, media_type="application/json")
