"""Cards are data: the code may name one only as an example for a reader."""

import ast
import re
from pathlib import Path

import pytest

import judge
from judge import games

PACKAGE = Path(judge.__file__).parent


@pytest.fixture(scope="module")
def card_names():
    names = {name for ruleset in games.playable() for name in games.load(ruleset).ruleset.cards}
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(names)))})(?!\w)")


def named(source, card_names):
    """The cards in *source*, but for the `Example:` that ends a command's help."""
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    for text in filter(None, (ast.get_docstring(node, clean=False) for node in functions if node.decorator_list)):
        source = source.replace(text, re.split("Examples?:", text)[0])
    return card_names.findall(source)


def test_no_python_file_names_a_card(card_names):
    found = {str(file): named(file.read_text("utf-8"), card_names) for file in PACKAGE.rglob("*.py")}
    assert {file: names for file, names in found.items() if names} == {}


def test_a_name_in_code_is_noticed_and_one_in_an_example_is_not(card_names):
    source = '@command\ndef f(card):\n    """Example: judge when Honest"""\n    return card == "Sangan"'
    assert named(source, card_names) == ["Sangan"]
