"""The Model Context Protocol server: functions of the Python API as an assistant's tools."""

from __future__ import annotations

import inspect
import json
import os
import threading
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BeforeValidator, Field

from judge import __version__, _api
from judge.hosts.descriptions import Descriptions
from judge.rulebook.errors import InputError, unknown
from judge.scenario import reader

Function = Callable[..., dict[str, Any]]

TOOLS: tuple[Function, ...] = (_api.ask, _api.run, _api.when, _api.between, _api.options, _api.search, _api.show)
"""Each keeps its name and arguments. `templates/NAME.md` describes it, or else its docstring does."""

_DIGITS = BeforeValidator(lambda value: str(value) if type(value) is int else value)
# Where JSON cannot give the function's own type, or any value of that type will not do.
_TYPES: dict[str, Any] = {
    "scenario": dict[str, Any] | str,
    "ruleset": str | list[str] | None,
    "card": Annotated[str, _DIGITS],
    "cards": list[Annotated[str, _DIGITS]],
    "name": Annotated[str, _DIGITS],
    "id": Annotated[str | None, _DIGITS],
    "limit": Annotated[int, Field(ge=1)],
}
_ENGINE = threading.Lock()  # calls come on several threads, and loaded rulesets are shared


class _Server(MCPServer[Any]):
    async def call_tool(self, name: str, arguments: dict[str, Any], *more: Any, **named: Any) -> Any:
        """An argument that the tool lacks is refused: dropped, it would give a ruling on some other question."""
        known = {tool.name: tool.input_schema["properties"] for tool in await self.list_tools()}
        if name not in known:
            raise ToolError(str(unknown("tool", name, known, None)))
        for stray in (argument for argument in arguments if argument not in known[name]):
            if stray in reader.KEYS and "scenario" in known[name]:
                raise ToolError(f'"{stray}" belongs inside "scenario".')
            raise ToolError(str(unknown("argument", stray, known[name], None)))
        return await super().call_tool(name, arguments, *more, **named)


def create_server() -> MCPServer[Any]:
    """It knows the rulesets of the current folder and the built-in ones."""
    texts = Descriptions()
    server = _Server("judge", version=__version__, instructions=texts.text("instructions"), log_level="WARNING")
    hints = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for function in TOOLS:
        description = texts.text(function.__name__) or function.__doc__
        server.add_tool(_tool(function, texts), function.__name__, description=description, annotations=hints)
    return server


def _tool(function: Function, texts: Descriptions) -> Callable[..., CallToolResult]:
    def call(**arguments: Any) -> CallToolResult:
        if "scenario" in arguments and _is_blank(arguments["scenario"]):
            return _error(texts.text("format"))
        try:
            with _ENGINE:
                if "scenario" in arguments:
                    arguments["scenario"] = _source(arguments["scenario"])
                result = function(**arguments)
        except InputError as error:
            return _error(_advised(str(error), arguments, texts))
        rulings = result.get("rulings")
        if rulings and all(ruling.get("verdict") == "error" for ruling in rulings):
            reasons = "\n".join(dict.fromkeys(ruling["reason"] for ruling in rulings))
            return _error(_advised(reasons, arguments, texts))
        text = json.dumps(result, ensure_ascii=False, separators=(",", ":"))  # an assistant pays for each space
        return CallToolResult(content=[TextContent(text=text)], structured_content=result)

    parameters = [
        each.replace(annotation=Annotated[_TYPES.get(name, each.annotation), Field(description=texts.argument(name))])
        for name, each in inspect.signature(function, eval_str=True).parameters.items()
    ]
    call.__signature__ = inspect.Signature(parameters, return_annotation=CallToolResult)  # type: ignore[attr-defined]
    return call


def _error(text: str) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=text)], is_error=True)


def _advised(message: str, arguments: Mapping[str, Any], texts: Descriptions) -> str:
    """*message* with the tool's arguments in place of the command's options, and what to do next."""
    for name in arguments:
        message = message.replace(f" --{name}", f" `{name}`")
    return f"{message}\n\n{texts.text('error')}"


def _is_blank(scenario: Mapping[str, Any] | str) -> bool:
    return not (scenario.strip() if isinstance(scenario, str) else scenario)


def _source(scenario: Mapping[str, Any] | str) -> _api.Source:
    """A mapping or a path as it is, and YAML text as the mapping that it holds."""
    if not isinstance(scenario, str) or os.path.exists(scenario):
        return scenario
    if not any(mark in scenario for mark in ("\n", ": ", "{")):
        return scenario
    found = reader.from_text(scenario)
    if fault := next((each.error for each in found if each.error), None):
        raise fault
    if len(found) != 1:
        raise InputError(None, f"give one scenario in a call; this text has {len(found)}.")
    return found[0].data
