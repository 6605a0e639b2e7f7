"""The local server: a built site, and the engine behind one route."""

from __future__ import annotations

import asyncio
import ipaddress
import multiprocessing
import signal
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from judge.hosts.bundle import ASSETS
from judge.hosts.service import MAX_REQUEST, Service, fault

MAX_SECONDS = 10.0
MAX_WAITING = 32


def _work(knowledge: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this process
    service = Service(knowledge)
    with suppress(EOFError, BrokenPipeError):
        pipe.send("ready")
        while True:
            if pipe.poll() or not service.warm_up():
                pipe.send(service.answer(pipe.recv()))


class _Worker:
    """The engine in a process of its own, which is the one sure way to end a request that works too long."""

    def __init__(self, knowledge: str) -> None:
        self._knowledge = knowledge
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(self._knowledge, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._ready = False

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def answer(self, request: str) -> tuple[str, int]:
        """The answer and its HTTP status."""
        try:
            self._ready = self._ready or bool(self._pipe.recv())
            self._pipe.send(request)
            if self._pipe.poll(MAX_SECONDS):
                return self._pipe.recv(), 200
            cause = f"past the work limit of {MAX_SECONDS:g} seconds a request. Try a smaller board."
        except (EOFError, OSError):
            cause = "the engine stopped, and has been started again."
        self.stop()
        self._start()
        return fault(cause), 503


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
    files = StaticFiles(html=True)
    files.all_directories = list(folders)
    turn, places = asyncio.Lock(), asyncio.Semaphore(MAX_WAITING)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, _Worker]]:
        worker = _Worker(knowledge)
        try:
            yield {"worker": worker}
        finally:
            worker.stop()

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
        async with places, turn:
            return _json(*await run_in_threadpool(request.state.worker.answer, body.decode(errors="replace")))

    routes = [
        Route("/api", api, methods=["POST"]),
        Route(f"/{ASSETS}/host.js", lambda _: Response('export default "server";\n', media_type="text/javascript")),
        Mount("/", files),
    ]
    return Starlette(routes=routes, middleware=[Middleware(_KnownHosts, names=hosts)], lifespan=lifespan)


def _json(text: str, status: int) -> Response:
    return Response(text, status, media_type="application/json")
