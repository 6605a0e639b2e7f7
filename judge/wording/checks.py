"""The result of checking one ruling, as plain data that prints as expected against actual."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from judge.rulebook.errors import InputError
from judge.scenario.expect import compare
from judge.scenario.ruling import Ruling


@dataclass(slots=True)
class Checked:
    """`status` is `passed`, `failed` or `error`. `reason` is the fault, or why the ruling stopped."""

    id: str | None
    title: str
    ruleset: str | None
    file: str
    line: int | None
    status: str = "passed"
    reason: str | None = None
    mismatches: list[dict[str, Any]] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        if self.status == "error":
            return str(self.reason)
        named = f"{self.id}: {self.title}" if self.id and self.id != self.title else self.title
        lines = [f"{self.file}:{self.line}: {self.status.upper()} under {self.ruleset}: {named}"]
        for each in self.mismatches:
            lines += [f"  {self.file}:{each['line']}: {each['what']}"]
            lines += [f"    expected: {flow(each['expected'])}", f"    actual:   {flow(each['actual'])}"]
        return "\n".join(lines + [f"  {self.reason}"] * bool(self.reason))


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    return "null" if value is None else f'"{value}"' if "," in str(value) else str(value)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value


def check_ruling(ruling: Ruling) -> Checked:
    scenario = ruling.scenario
    result = Checked(scenario.id, scenario.title, ruling.ruleset, *scenario.place)
    try:
        mismatches = compare(ruling)
    except InputError as error:
        result.status, result.reason = "error", str(error)
        return result
    if mismatches:
        from judge.wording.rulings import reason  # a check that passes pays for no prose

        result.status, result.reason = "failed", reason(ruling)
        result.mismatches = [
            {"line": each.place.line, "what": each.what, "expected": _plain(each.expected), "actual": each.actual}
            for each in mismatches
        ]
    return result
