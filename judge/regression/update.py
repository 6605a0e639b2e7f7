"""`judge check --update`: writes into scenario files what the engine now rules."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from judge.regression.checking import Checker
from judge.regression.expectations import updated
from judge.regression.saving import replacing
from judge.regression.yamltext import Edit, Editor
from judge.rulebook import yamlfile
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import built_in, data_files
from judge.scenario.reader import Scenario, from_documents

_ENCODINGS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"": "utf-8",
}


def files_to_update(paths: Sequence[str]) -> list[Path]:
    if "-" in paths:
        raise InputError(None, "--update needs files; it cannot write to standard input.")
    if not paths and not Path("scenarios").is_dir():
        raise InputError(
            None, f"--update needs files or ./scenarios; it leaves those in {built_in('scenarios')} alone."
        )
    return [file for path in paths or ["scenarios"] for file in data_files(Path(path)) if file.is_file()]


def update(path: Path, checker: Checker) -> list[Scenario]:
    """Give each selected scenario that lacks an `expect`, or fails it, one that it meets, and return those.

    The file is replaced in one step, and only if the new text reads back as intended. What cannot be read is left as
    it is, for the check to report.
    """
    try:
        raw = path.read_bytes()
        mark = next(mark for mark in _ENCODINGS if raw.startswith(mark))
        lines = list(io.StringIO(raw[len(mark) :].decode(_ENCODINGS[mark]), newline=""))
    except (OSError, UnicodeError):
        return []
    newline = next((ending for ending in ("\r\n", "\r") if lines and lines[0].endswith(ending)), "\n")
    touched: list[Scenario] = []
    for text, first in list(yamlfile.split(lines)):
        scenarios = list(from_documents([(text, first)], str(path)))
        if wanted := dict(_wanted(scenarios, checker)):
            count = len(list(io.StringIO(text, newline="")))
            span = lines[first - 1 : first - 1 + count]
            revised = _revised(text, scenarios, wanted, newline, as_json=path.suffix.lower() == ".json")
            if "".join(span)[3:] != text[3:] or not _reads_back(revised, scenarios, wanted):
                cause = 'cannot write "expect" here without changing something else (an alias, perhaps).'
                raise InputError(scenarios[min(wanted)].place, f"{cause} The file is left as it was.")
            lines[first - 1 : first - 1 + count] = [span[0][:3] + revised[3:], *[""] * (count - 1)]
            touched += [scenarios[index] for index in wanted]
    if touched:
        with replacing(path) as stream:
            stream.write(mark + "".join(lines).encode(_ENCODINGS[mark]))
            if path.read_bytes() != raw:
                raise InputError(Place(str(path)), "it was changed meanwhile, so it is not updated.")
    return touched


def _wanted(scenarios: list[Scenario], checker: Checker) -> Iterator[tuple[int, dict[str, Any]]]:
    for index, scenario in enumerate(scenarios):
        statuses = {result.status for result in checker.check(scenario)} if checker.selects(scenario) else {"error"}
        if "error" not in statuses and ("failed" in statuses or not scenario.data.get("expect")):
            yield index, {**scenario.data, "expect": updated(list(checker.library.rulings(scenario)))}


def _revised(text: str, scenarios: list[Scenario], wanted: dict[int, Any], newline: str, *, as_json: bool) -> str:
    try:
        editor = Editor(text, newline, as_json=as_json)
    except yaml.YAMLError:
        return text
    nodes = [editor.root] if editor.root.is_mapping else editor.root.parts
    edits: list[Edit] = []
    for index, data in wanted.items():
        edits += editor.edits(nodes[index], scenarios[index].data, data) if nodes[index].is_mapping else ()
    return editor.applied(edits)


def _reads_back(text: str, scenarios: list[Scenario], wanted: dict[int, Any]) -> bool:
    again = [scenario.data for scenario in from_documents([(text, 1)], "")]
    return again == [wanted.get(index, scenario.data) for index, scenario in enumerate(scenarios)]
