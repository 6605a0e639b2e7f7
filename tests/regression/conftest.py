import pytest

TIE = """
id: tie
title: Equal spirit destroys nobody
tags: [battle]
ruleset: starlight
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [{card: Twin, spirit: 1500}]}
play: [{attack: Iron Sentinel, target: Twin}]
expect: {B: {followers: [Twin]}}
"""
BOLT = """
id: bolt
title: Fire Bolt deals 800
tags: [spells]
ruleset: starlight
A: {hand: [Fire Bolt]}
play: [{activate: Fire Bolt}]
expect: {B: {life: 3200}}
"""


@pytest.fixture
def duels(write):
    """Two passing Starlight scenarios in ./scenarios."""
    return write("scenarios/duels.yaml", f"{TIE}---{BOLT}")


@pytest.fixture
def amend(write):
    """Writes an amendment and gives its file name: `amend("settings: {hand-limit: 4}")`."""

    def put(text, extends="starlight", name="house"):
        write(f"{name}.yaml", f"ruleset: {name}\nextends: {extends}\n{text}")
        return f"{name}.yaml"

    return put
