"""The engine in processes of its own, since to end its process is the one sure way to stop a request."""

from __future__ import annotations

import multiprocessing
import queue
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection

from judge.hosts.service import Service, fault
from judge.regression.pool import end_with_parent

MAX_SECONDS = 10.0
MAX_SECONDS_TO_LOAD = 180.0
MAX_ENGINES = 8
GRACE_SECONDS = 2.0
"""How long an abandoned request may still run: about as long as it takes to start a new engine."""
_KEPT = 2
_GLANCE = 0.05
_STOPPED = "the engine stopped, and has been started again."


def _work(knowledge: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this process
    end_with_parent()
    service = Service(knowledge)
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            if pipe.poll() or not service.warm_up():
                method, request = pipe.recv()
                pipe.send(getattr(service, method)(request))


class _Engine:
    def __init__(self, knowledge: str) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, self._theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(knowledge, self._theirs), daemon=True)

    def start(self) -> None:
        """Returns when it is ready, or has died, which its first request finds out."""
        with suppress(EOFError, OSError):
            with self._theirs:
                self.process.start()
            self.pipe.recv()

    def load(self, request: str) -> str | None:
        """Have it load what *request* needs. If it does not, the cause is returned."""
        with suppress(EOFError, OSError):
            self.pipe.send(("load", request))
            if not self.pipe.poll(MAX_SECONDS_TO_LOAD):
                return f"the rules did not load in {MAX_SECONDS_TO_LOAD:g} seconds. Try again."
            self.pipe.recv()
            return None
        return _STOPPED

    def stop(self) -> None:
        if self.process.pid:
            self.process.kill()
            self.process.join()


class Workers:
    """Gives each request an engine to itself, and keeps a spare one ready. Any thread may ask."""

    def __init__(self, knowledge: str) -> None:
        self._knowledge = knowledge
        self._engines: set[_Engine] = set()
        self._idle = queue.LifoQueue[_Engine]()  # the one that was used last has the editor's game in its cache
        self._lock, self._requests, self._is_closed = threading.Lock(), 0, False
        self._count(0)

    def answer(self, request: str, abandoned: threading.Event) -> tuple[str, int]:
        """The answer and its HTTP status. Set *abandoned* when nobody waits for it any more."""
        self._count(1)
        try:
            while not (abandoned.is_set() or self._is_closed):
                try:
                    engine = self._idle.get(timeout=_GLANCE)
                except queue.Empty:
                    continue
                if cause := engine.load(request):  # it goes on if the sender leaves: the next request needs it too
                    self._end(engine)
                    return fault(cause), 503
                if not abandoned.is_set():
                    return self._ask(engine, request, abandoned)
                self._put_back(engine)
            return fault("the request was given up."), 503
        finally:
            self._count(-1)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        for engine in list(self._engines):
            self._end(engine)

    def _ask(self, engine: _Engine, request: str, abandoned: threading.Event) -> tuple[str, int]:
        cause = f"past the work limit of {MAX_SECONDS:g} seconds a request. Try again, or try something smaller."
        began = time.monotonic()
        try:
            engine.pipe.send(("answer", request))
            while time.monotonic() - began < (GRACE_SECONDS if abandoned.is_set() else MAX_SECONDS):
                if engine.pipe.poll(_GLANCE):
                    answer: str = engine.pipe.recv()
                    self._put_back(engine)
                    return answer, 200
        except (EOFError, OSError):
            cause = _STOPPED
        self._end(engine)
        return fault(cause), 503

    def _count(self, change: int) -> None:
        """Note that a request has come or gone, and start engines until there is one more than there are requests."""
        with self._lock:
            self._requests += change
            wanted = 0 if self._is_closed else min(max(self._requests + 1, _KEPT), MAX_ENGINES)
            while len(self._engines) < wanted:
                self._engines.add(engine := _Engine(self._knowledge))
                threading.Thread(target=self._start, args=(engine,), daemon=True).start()

    def _start(self, engine: _Engine) -> None:
        engine.start()
        self._put_back(engine)

    def _put_back(self, engine: _Engine) -> None:
        if self._is_closed or self._idle.qsize() > _KEPT:
            self._end(engine)
        else:
            self._idle.put(engine)

    def _end(self, engine: _Engine) -> None:
        engine.stop()
        with self._lock:
            self._engines.discard(engine)
