"""The page on commands names every key of each command's JSON."""

import re
import shlex

import pytest

from judge.rulebook.files import built_in

PAGE = (built_in("site") / "commands.md").read_text("utf-8")
SECTIONS = dict(part.split("\n", 1) for part in PAGE.split("\n## "))
DUEL = "ruleset: starlight\nA: {followers: [a follower]}\nexpect: {winner: B}\n"


@pytest.mark.parametrize(
    ("line", "within"),
    [
        ("run duel.yaml", "rulings"),
        ("check duel.yaml", "results"),
        ("ask 'can i chain book of moon to solemn?'", None),
        ("between Honest Kalut --limit 1 -r edison", None),
        ("when Honest", None),
        ("options duel.yaml", None),
        ("explore duel.yaml --pending", None),
        ("show berserk -r starlight", "entries"),
        ("search berserk -r starlight", "results"),
        ("deck ydke://TBtIAUwbSAE=!viOnAg==!!", None),
        ("graph starlight", None),
        ("diff starlight starlight duel.yaml", None),
        ("coverage starlight duel.yaml", None),
        ("init game", None),
        ("words negate -r starlight", "words"),
    ],
)
def test_each_key_is_in_the_section_of_its_command(judge, write, few_rulings, line, within):
    write("duel.yaml", DUEL)
    name, *arguments = shlex.split(line)
    printed = judge(name, *arguments, "--json").json
    keys = {*printed, *(printed[within][0] if within else ())} - {"format"}
    assert keys - set(re.findall(r"`(\w+)`", SECTIONS[name])) == set()
