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
    """A name of one word, such as Exchange, may be plain English, so it counts only if the card is familiar."""
    pools = [games.load(ruleset).ruleset.cards for ruleset in games.playable()]
    names = {name for cards in pools for name in cards if " " in name or name in cards.familiar}
    return {name: set(re.findall(r"\w+", name)) for name in sorted(names)}


def named(source, card_names):
    """The cards in *source*, but for the `Example:` that ends a command's help."""
    nodes = ast.walk(ast.parse(source)) if "Example" in source else ()
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    for text in filter(None, (ast.get_docstring(node, clean=False) for node in functions if node.decorator_list)):
        source = source.replace(text, re.split("Examples?:", text)[0])
    words = set(re.findall(r"\w+", source))
    likely = (name for name, parts in card_names.items() if parts <= words)
    return [name for name in likely if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", source)]


def test_no_python_file_names_a_card(card_names):
    found = {str(file): named(file.read_text("utf-8"), card_names) for file in PACKAGE.rglob("*.py")}
    assert {file: names for file, names in found.items() if names} == {}


def test_a_name_in_code_is_noticed_and_one_in_an_example_is_not(card_names):
    source = '@command\ndef f(card):\n    """Example: judge when Honest"""\n    return card == "Sangan"'
    assert named(source, card_names) == ["Sangan"]
