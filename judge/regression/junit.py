"""Results as JUnit XML, which most CI services can show. It keeps to Jenkins' `junit-10.xsd`, the strictest."""

from __future__ import annotations

import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryFile
from xml.etree import ElementTree

from judge.regression.saving import replacing
from judge.rulebook.errors import InputError, Place
from judge.wording.checks import Checked
from judge.wording.phrases import printable


def _text(value: object) -> str:
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(str(value)))


def _case(result: Checked) -> bytes:
    name = f"{result.id}: {result.title}" if result.id and result.id != result.title else result.title
    name += f" [{result.ruleset}]" if result.ruleset else ""
    case = ElementTree.Element("testcase", name=_text(name), classname=_text(result.file))
    if result.status != "passed":
        unmet = ", ".join(each["what"] for each in result.mismatches)
        message = f"not as expected: {unmet}" if unmet else result.reason
        fault = ElementTree.SubElement(case, "failure" if unmet else "error", message=_text(message))
        fault.text = _text(result)
    return (ElementTree.tostring(case, encoding="unicode") + "\n").encode()


def _refuse_other_files(path: Path) -> None:
    """`--junit duel.yaml`, with the report's name forgotten, must not cost the scenario."""
    if path.is_file():
        with open(path, "rb") as stream:
            start = stream.read(200)
        if start and b"<testsuite" not in start and not (start.startswith(b"<") and path.suffix.lower() == ".xml"):
            raise InputError(Place(str(path)), "this is no JUnit report, so it is not overwritten. Name another file.")


def recorded(results: Iterable[Checked], path: Path) -> Iterator[Checked]:
    """Passes *results* on, and writes the report when they end. Until then the cases wait on disk."""
    counts = Counter[str]()
    with replacing(path) as report, TemporaryFile() as cases:
        _refuse_other_files(path)
        for result in results:
            counts[result.status] += 1
            cases.write(_case(result))
            yield result
        totals = f'tests="{counts.total()}" failures="{counts["failed"]}" errors="{counts["error"]}"'
        report.write(f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites {totals}>\n'.encode())
        report.write(f'<testsuite name="judge" {totals}>\n'.encode())
        cases.seek(0)
        shutil.copyfileobj(cases, report)
        report.write(b"</testsuite>\n</testsuites>\n")
