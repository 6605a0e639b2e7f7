"""The command line. Each module here adds its commands to `app`, and imports what they need only when they run."""

from __future__ import annotations

import atexit
import copy
import gc
import os
import pkgutil
import sys
from importlib import import_module

import typer

from judge.cli.app import app, complain
from judge.rulebook.errors import InputError

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def _narrowed(words: list[str]) -> typer.Typer:
    """The application with only the command that *words* name, if they do, since Typer builds every one it has."""
    commands = app.registered_commands
    narrowed = copy.copy(app)
    named = [each for each in commands if each.callback and [each.name or each.callback.__name__] == words]
    narrowed.registered_commands = named or commands
    return narrowed


def main() -> None:
    """Exit codes: 0 done, 1 a check or comparison found something, 2 the input or the call was wrong."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    # Most of a short run is importing, which makes no garbage: collect it seldom, and not at all on the way out.
    gc.set_threshold(max(gc.get_threshold()[0], 250_000))
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # to look for them reads every installed package
    try:
        try:
            _narrowed(sys.argv[1:2])(prog_name="judge")
        finally:
            sys.stdout.flush()
    except InputError as error:
        complain(error)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    except (BrokenPipeError, SystemExit) as stop:
        if isinstance(stop, SystemExit) and not isinstance(stop.__context__, BrokenPipeError):
            raise  # Typer turns a closed pipe into an exit with 1, which here would mean a failed check
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
