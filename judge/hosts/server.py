"""The local server: the pages, and the engine behind one route."""

from __future__ import annotations

import asyncio
import ipaddress
import threading
import zlib
from collections.abc import AsyncIterator, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from urllib.parse import quote, urlsplit

from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from judge.hosts.bundle import ASSETS
from judge.hosts.live import LiveSite
from judge.hosts.media import media_type
from judge.hosts.service import MAX_REQUEST, fault
from judge.hosts.workers import Workers
from judge.rulebook.errors import InputError

MAX_WAITING = 32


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


class _Engines:
    """They are started once the first page has gone out, so that they do not hold it up."""

    def __init__(self, knowledge: Callable[[], str]) -> None:
        self._knowledge, self._lock = knowledge, threading.Lock()
        self._workers: Workers | None = None

    def started(self) -> Workers:
        with self._lock:
            self._workers = self._workers or Workers(self._knowledge())
            return self._workers

    def answer(self, request: str, abandoned: threading.Event) -> tuple[str, int]:
        return self.started().answer(request, abandoned)

    def close(self) -> None:
        with self._lock:
            if self._workers:
                self._workers.close()


def create_app(site: LiveSite, knowledge: Callable[[], str], hosts: Collection[str] = ()) -> Starlette:
    """*hosts* are the names that it answers to besides loopback; `0.0.0.0` or `::` among them admits any IP address."""
    in_hand, workers = set[object](), _Engines(knowledge)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, object]]:
        with ThreadPoolExecutor(MAX_WAITING) as threads, closing(workers):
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
        if len(in_hand) >= MAX_WAITING:
            return _json(fault("too many requests are waiting. Try again in a moment."), 429)
        in_hand.add(ticket := object())
        try:
            return _json(*await _answer(request, body.decode(errors="replace")))
        finally:
            in_hand.remove(ticket)

    async def busy(_: Request) -> Response:
        return JSONResponse({"format": 1, "busy": bool(in_hand)}, headers={"cache-control": "no-store"})

    def page(request: Request) -> Response:
        address = request.path_params["address"]
        try:
            found = site.get(address)
            if found is None:
                is_folder = not address.endswith("/") and site.get(f"{address}/")
                return RedirectResponse(f"/{quote(address)}/") if is_folder else HTMLResponse(site.missing(), 404)
        except InputError as error:
            return PlainTextResponse(f"This page cannot be made: {error}", 500)
        name, content = found
        body = content if isinstance(content, bytes) else content.read_bytes()
        headers = {"etag": f'"{zlib.crc32(body):x}-{len(body):x}"', "cache-control": "no-cache"}
        afterwards = BackgroundTask(workers.started) if name.endswith(".html") else None
        if request.headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers, background=afterwards)
        return Response(body, headers=headers, media_type=media_type(name), background=afterwards)

    routes = [
        Route("/api", api, methods=["POST"]),
        Route("/api/busy", busy),
        Route(f"/{ASSETS}/host.js", lambda _: Response('export default "server";\n', media_type="text/javascript")),
        Route("/{address:path}", page),
    ]
    middleware = [
        Middleware(_KnownHosts, names=hosts),
        Middleware(GZipMiddleware, minimum_size=50_000, compresslevel=3),
    ]
    return Starlette(routes=routes, middleware=middleware, lifespan=lifespan)


async def _answer(request: Request, text: str) -> tuple[str, int]:
    abandoned = threading.Event()
    leaving = asyncio.ensure_future(request.receive())  # the body has been read, so only a disconnection can come
    leaving.add_done_callback(lambda _: abandoned.set())
    try:
        threads: ThreadPoolExecutor = request.state.threads
        engines: _Engines = request.state.workers
        return await asyncio.wrap_future(threads.submit(engines.answer, text, abandoned))
    finally:
        leaving.cancel()


def _json(text: str, status: int) -> Response:
    return Response(text, status, media_type="application/json")
