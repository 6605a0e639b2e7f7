"""`judge serve`: the site of this folder, with each page made when it is asked for, and the engine behind it."""

from __future__ import annotations

import gc
import socket
import sys
from collections.abc import Callable, Sequence

import uvicorn

from judge.hosts.knowledge import pack
from judge.hosts.live import LiveSite
from judge.hosts.server import create_app
from judge.publish.project import Project
from judge.rulebook.errors import InputError


def serve_site(
    host: str, port: int, names: Sequence[str], say: Callable[[str], None], rulesets: Sequence[str] | None = None
) -> None:
    """Runs until it is interrupted. *names* are further host names to answer to."""
    with _listen(host, port) as listener:
        gc.disable()  # all that is read here is kept
        project = Project.find(rulesets=rulesets, all_cards=True)
        site = LiveSite(project)
        app = create_app(site, lambda: pack(project.games, project.for_questions()), [host, *names])
        gc.freeze()
        gc.enable()
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}"
        say(f"The site is at {address}/ until you press Ctrl-C.")
        for fault in site.faults:
            say(fault)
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
