"""`judge serve`."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli.app import Rulesets, app, say


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets others on your network in.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A further host name to answer to. May be repeated.")
    ] = None,
    ruleset: Rulesets = None,
) -> None:
    """Serve the site with the engine behind it, from ./rules and ./scenarios or else the built-in ones.

    Example: judge serve --port 8080
    """
    from judge.hosts.serving import serve_site

    serve_site(host, port, allow_host or [], say, ruleset)
