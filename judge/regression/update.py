"""`judge check --update`: writes into scenario files what the engine now rules."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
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
from judge.rulebook.mending import GLUE, mended
from judge.rulebook.text import opened
from judge.scenario.reader import Scenario, from_documents, from_text

_ENDING = re.compile(r"\r\n?")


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
        with opened(path, newline="") as stream:
            lines, encoding = list(stream), stream.encoding
    except (OSError, InputError):
        return []
    touched: list[Scenario] = []
    for text, first in list(yamlfile.split(_ENDING.sub("\n", line) for line in lines)):
        scenarios = list(from_documents([(text, first)], str(path)))
        if wanted := dict(_wanted(scenarios, checker)):
            span = slice(first - 1, first - 1 + len(_lines(text)))
            revised = _revised(mended(text), scenarios, wanted, as_json=path.suffix.lower() == ".json")
            typed = _as_typed(lines[span], _lines(mended(text)), _lines(revised))
            if not _reads_back(typed, scenarios, wanted, checker):
                cause = 'cannot write "expect" here without changing something else, such as what an alias repeats.'
                raise InputError(scenarios[min(wanted)].place, f"{cause} The file is left as it was.")
            lines[span] = [typed, *[""] * (len(lines[span]) - 1)]
            touched += [scenarios[index] for index in wanted]
    if touched:
        with replacing(path) as stream:
            stream.write(_encoded("".join(lines), encoding, path))
            if path.read_bytes() != raw:
                raise InputError(Place(str(path)), "it was changed meanwhile, so it is not updated.")
    return touched


def _lines(text: str) -> list[str]:
    return list(io.StringIO(text, newline="\n"))


def _as_typed(typed: list[str], old: list[str], new: list[str]) -> str:
    """*new*, but with the line of *typed* wherever it is still that of *old*, which is *typed* mended."""
    newline = ending[0] if (ending := _ENDING.search(typed[0])) else "\n"
    pieces = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        fresh = "".join(new[new_start:new_end]).replace(GLUE, " ").replace("\n", newline)
        if change == "replace" and start == 0 and typed[0].startswith("---"):
            fresh = "---" + fresh[3:]
        pieces += typed[start:end] if change == "equal" else [fresh]
    return "".join(pieces)


def _encoded(text: str, encoding: str, path: Path) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        cause = f'its encoding, {encoding}, has no "{text[error.start]}", so it is not updated. Save it as UTF-8.'
        raise InputError(Place(str(path)), cause) from None


def _wanted(scenarios: list[Scenario], checker: Checker) -> Iterator[tuple[int, dict[str, Any]]]:
    for index, scenario in enumerate(scenarios):
        statuses = {result.status for result in checker.check(scenario)} if checker.selects(scenario) else {"error"}
        if "error" not in statuses and ("failed" in statuses or not scenario.data.get("expect")):
            yield index, {**scenario.data, "expect": updated(list(checker.library.rulings(scenario)))}


def _revised(text: str, scenarios: list[Scenario], wanted: dict[int, Any], *, as_json: bool) -> str:
    try:
        editor = Editor(text, as_json=as_json)
    except yaml.YAMLError:
        return text
    nodes = [editor.root] if editor.root.is_mapping else editor.root.parts
    edits: list[Edit] = []
    for index, data in wanted.items():
        edits += editor.edits(nodes[index], scenarios[index].data, data) if nodes[index].is_mapping else ()
    return editor.applied(edits)


def _reads_back(text: str, scenarios: list[Scenario], wanted: dict[int, Any], checker: Checker) -> bool:
    """Whether nothing more is wanted, and all else is as it was. To rule a scenario respells its keys."""
    again = from_text(text, scenarios[0].place.file)
    if any(_wanted(again, checker)):
        return False
    return [each.data for each in again] == [wanted.get(index, each.data) for index, each in enumerate(scenarios)]
