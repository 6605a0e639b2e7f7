"""A slow request is one whose engine has been paused, so that nothing here depends on the speed of the machine."""

import json
import os
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
import uvicorn

from judge.hosts import server, workers
from judge.hosts.knowledge import pack

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="it pauses a process")
SLOW, TAP = ({"do": "read", "text": text} for text in ("title: slow", "turn: B"))


def until(holds):
    for _ in range(6000):
        if holds():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def is_busy(address):
    return httpx.get(f"http://127.0.0.1:{address[1]}/api/busy", timeout=120, trust_env=False).json()["busy"]


@pytest.fixture(autouse=True)
def _no_spare_engine(monkeypatch):
    monkeypatch.setattr(workers, "MAX_ENGINES", 1)


@pytest.fixture
def paused(monkeypatch):
    """The process of each slow request."""
    processes, ask = [], workers.Workers._ask

    def pausing(self, engine, request, abandoned):
        if "slow" in request:
            os.kill(engine.process.pid, signal.SIGSTOP)
            processes.append(engine.process)
        return ask(self, engine, request, abandoned)

    monkeypatch.setattr(workers.Workers, "_ask", pausing)
    monkeypatch.setattr(workers, "MAX_SECONDS", 3600)
    return processes


@pytest.fixture
def address(paused, monkeypatch):
    monkeypatch.setattr(workers, "MAX_ENGINES", 3)
    running = uvicorn.Server(
        uvicorn.Config(server.create_app(None, lambda: pack({}, [])), log_level="error", ws="none")
    )
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        thread.submit(running.run, [listener])
        yield listener.getsockname()
        running.should_exit = True


def test_a_slow_request_holds_up_no_other_and_ends_when_its_sender_leaves(address, paused):
    body = json.dumps(SLOW)
    head = f"POST /api HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    with socket.create_connection(address) as first, socket.create_connection(address) as second:
        for sender in (first, second):
            sender.sendall(f"{head}\r\n\r\n{body}".encode())
        until(lambda: len(paused) == 2)
        answer = httpx.post(f"http://127.0.0.1:{address[1]}/api", json=TAP, timeout=120, trust_env=False)
        assert answer.json()["scenario"] == {"turn": "B"}
        assert [process.exitcode for process in paused] == [None, None]
        assert is_busy(address)
    until(lambda: all(process.exitcode == -signal.SIGKILL for process in paused))
    until(lambda: not is_busy(address))


def test_a_request_past_the_limit_leaves_no_process_working(paused, monkeypatch):
    monkeypatch.setattr(workers, "MAX_SECONDS", 0.1)
    pool = workers.Workers(pack({}, []))
    try:
        text, status = pool.answer(json.dumps(SLOW), threading.Event())
        assert (status, "work limit" in text, paused[0].exitcode) == (503, True, -signal.SIGKILL)
    finally:
        pool.close()


def test_the_time_to_load_is_not_counted_against_a_request(monkeypatch):
    load, now = workers._Engine.load, SimpleNamespace(seconds=0)

    def slowly(engine, request):
        now.seconds += 10 * workers.MAX_SECONDS
        return load(engine, request)

    monkeypatch.setattr(workers._Engine, "load", slowly)
    monkeypatch.setattr(workers, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    with closing(workers.Workers(pack({}, []))) as pool:
        text, status = pool.answer(json.dumps(TAP), threading.Event())
    assert (now.seconds > 0, status, json.loads(text)["scenario"]) == (True, 200, {"turn": "B"})


def test_an_engine_that_never_loads_is_ended(monkeypatch):
    load, processes = workers._Engine.load, []

    def pausing(engine, request):
        os.kill(engine.process.pid, signal.SIGSTOP)
        processes.append(engine.process)
        return load(engine, request)

    monkeypatch.setattr(workers._Engine, "load", pausing)
    monkeypatch.setattr(workers, "MAX_SECONDS_TO_LOAD", 0)
    with closing(workers.Workers(pack({}, []))) as pool:
        text, status = pool.answer(json.dumps(TAP), threading.Event())
        assert (status, "did not load" in text, processes[0].exitcode) == (503, True, -signal.SIGKILL)
