"""The application with all its commands. Each module here adds its own, and imports what they need as they run."""

from __future__ import annotations

import copy
import pkgutil
from importlib import import_module

import typer

from judge import cli
from judge.cli.app import app as app

for _module in pkgutil.iter_modules(cli.__path__):
    import_module(f"judge.cli.{_module.name}")


def narrowed_to(words: list[str]) -> typer.Typer:
    """The application with only the command that *words* name, if they do, since Typer builds every one it has."""
    commands = app.registered_commands
    narrowed = copy.copy(app)
    named = [each for each in commands if each.callback and [each.name or each.callback.__name__] == words]
    narrowed.registered_commands = named or commands
    return narrowed
