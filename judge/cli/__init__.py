"""The command line. `commands.app` has the commands."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from typing import Any

from judge.cli.asking import print_reply
from judge.cli.output import complain, print_rulings
from judge.rulebook.errors import InputError

_PLAIN = {
    "run": ("files", {"--json": "as_json", "--markdown": "markdown", "--verbose": "verbose", "-v": "verbose"}),
    "ask": ("question", {"--json": "as_json"}),
}
_EXPANDED = frozenset("*?[$%")


def _plain(words: list[str]) -> dict[str, Any] | None:
    """The arguments of a `run` or an `ask` that has nothing to expand or refuse. Typer would take a third of its time.

    The words of a question are no patterns of files, whatever signs they hold.
    """
    if not words or words[0] not in _PLAIN:
        return None
    operands, flags = _PLAIN[words[0]]
    given: dict[str, Any] = {operands: []}
    rest = iter(words[1:])
    for word in rest:
        if word in flags:
            given[flags[word]] = True
            continue
        key, value = ("ruleset", next(rest, "")) if word in ("-r", "--ruleset") else (operands, word)
        if value[:1] in "-~" or (key != "question" and {*value} & _EXPANDED):
            return None
        given.setdefault(key, []).append(value)
    return None if ("as_json" in given and "markdown" in given) or given.get("question") == [] else given


def _dispatch(words: list[str]) -> None:
    if (given := _plain(words)) and words[0] == "run":
        sys.exit(print_rulings(**given))
    if given:
        print_reply(**given)
        sys.exit(0)
    from judge.cli.commands import narrowed_to

    narrowed_to(words[:1])(prog_name="judge")


def main() -> None:
    """Exit codes: 0 done, 1 a check or comparison found something, 2 the input or the call was wrong."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a pipe would otherwise have the machine's code page
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    # Most of a short run is importing, which makes no garbage: collect it seldom, and not at all on the way out.
    gc.set_threshold(max(gc.get_threshold()[0], 250_000))
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # to look for them reads every installed package
    try:
        try:
            _dispatch(sys.argv[1:])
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
        _drop_output()
        sys.exit(141)
    except OSError as error:
        complain(f"{error.filename or 'judge could not finish'}: {(error.strerror or str(error)).lower()}.")
        _drop_output()
        sys.exit(2)


def _drop_output() -> None:
    """What could not be written, Python would try again on its way out, and then exit 120."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
