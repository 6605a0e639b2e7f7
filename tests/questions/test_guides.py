"""The examples in the guide for the table and on the API page are run as they are printed."""

import doctest
import io
import re
import shlex
from pathlib import Path

import pytest

SITE = Path(__file__).parents[2] / "site"
GUIDE = (SITE / "at-the-table.md").read_text("utf-8")


def commands(block):
    """Each command of a console block, with what is typed at its prompt and the output that is shown."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        typed = "".join(re.findall(r"^> (.*\n)", shown, re.MULTILINE))
        yield shlex.split(command)[1:], typed, re.sub(r"^> .*\n", "> ", shown, flags=re.MULTILINE)


def fits(shown, printed):
    parts = (re.escape(" ".join(part.split())) for part in shown.split("..."))
    return re.fullmatch(".*".join(parts), " ".join(printed.split())) is not None


@pytest.mark.parametrize(
    "block", re.findall(r"```console\n(.*?)```", GUIDE, re.DOTALL), ids=lambda each: each.split()[2]
)
def test_the_guide_shows_what_the_commands_print(block, judge, write, monkeypatch):
    for name, text in re.findall(r'```yaml title="(.*?)"\n(.*?)```', GUIDE, re.DOTALL):
        write(name, text)
    found = list(commands(block))
    assert found
    for arguments, typed, shown in found:
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        result = judge(*arguments)
        assert (result.code, result.err) == (0, "")
        assert fits(shown, result.out), result.out


def test_an_example_that_differs_is_noticed():
    assert fits("a\n...\nc", "a b\nc")
    assert not fits("a\n...\nc", "a b d")


def test_the_api_page_shows_what_the_functions_return():
    result = doctest.testfile(str(SITE / "api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 5
    assert result.failed == 0
