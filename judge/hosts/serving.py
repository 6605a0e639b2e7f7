"""Builds the site in a temporary folder and serves it: the editor and rulebooks at once, the rulings once built."""

from __future__ import annotations

import multiprocessing
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

import uvicorn

from judge.hosts.knowledge import pack
from judge.hosts.server import create_app
from judge.publish.build import build_site
from judge.publish.project import Project
from judge.rulebook.errors import InputError


def serve_site(host: str, port: int, names: Sequence[str], say: Callable[[str], None]) -> None:
    """Runs until it is interrupted. *names* are further host names to answer to."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the folder is removed and the builder ended
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True)))
        project = Project.find()
        build_site(folder / "first", replace(project, scenarios=[], all_cards=False))
        app = create_app([folder / "whole", folder / "first"], pack(project.games, project.scenarios), [host, *names])

        builder = multiprocessing.get_context("spawn").Process(target=_build_whole, args=(folder / "whole", say))
        builder.start()
        stack.callback(builder.join)
        stack.callback(builder.kill)

        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}"
        say(
            f"The editor is at {address}/editor.html. The pages of the rulings and cards are being built. Ctrl-C stops."
        )
        sys.stdout.flush()
        uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none")).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].lower()
        raise InputError(
            None, f"cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms for an acknowledgement
    return listener


def _build_whole(out: Path, say: Callable[[str], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError):
        os.nice(10)  # taps in the editor come first
    unfinished = out.with_name("unfinished")
    try:
        for fault in build_site(unfinished, Project.find()):
            say(fault)
    except InputError as error:
        say(f"The rulings could not be built: {error}")
        return
    unfinished.rename(out)
    say("The rulings are ready.")
