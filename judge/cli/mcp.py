"""`judge mcp`."""

from __future__ import annotations

from judge.cli.app import app
from judge.rulebook.errors import InputError


@app.command()
def mcp() -> None:
    """Let an assistant ask for rulings: a Model Context Protocol server on standard input and output.

    Example: judge mcp
    """
    try:
        from judge.hosts.mcp import create_server
    except ImportError as error:
        if (error.name or "").partition(".")[0] != "mcp":
            raise
        cause = 'judge mcp needs the mcp package. In a clone of judge, run: pip install ".[mcp]"'
        raise InputError(None, cause) from None

    create_server().run("stdio")
