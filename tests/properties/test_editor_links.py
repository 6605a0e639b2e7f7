"""What holds of any position in the editor. `JUDGE_EXAMPLES=2000 pytest tests/properties` tries fresh ones."""

import json
import os
import random
from functools import cache

from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from judge import games
from judge.hosts.editor import Editor
from judge.questions.position import Position
from judge.rulebook.files import built_in
from judge.rulebook.yamlfile import listed
from judge.scenario.reader import from_data, read
from judge.scenario.ruling import play_out
from judge.wording.sentences import Narrator

LONG_RUN = int(os.environ.get("JUDGE_EXAMPLES", 0))
SETTINGS = settings(
    max_examples=LONG_RUN or settings().max_examples,
    derandomize=not LONG_RUN,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@cache
def boards():
    """Those of the written rulings, whose cards have something to do with one another."""
    return list(read([each for each in sorted(built_in("scenarios").iterdir()) if each.name != "conformance"]))


class Tab:
    """Keeps what the page keeps, as JSON, and nothing else."""

    def __init__(self, link):
        self.link, self.editor = link, Editor({})

    def send(self, moves=(), **more):
        link = json.loads(self.link)
        view = self.editor.view(
            games.load(link["ruleset"]),
            from_data(link["scenario"]).data,
            moves,
            every_window=link["every_window"],
            position=Position.read(link["position"]),
            **more,
        )
        self.link = json.dumps(link | {"scenario": view["scenario"], "position": view["position"]})
        return view

    def change(self, **changes):
        self.link = json.dumps(json.loads(self.link) | changes)
        return self.send()


def wander(seed):
    """A tab after each of a few random taps: moves, later moves, passes, going back, a title, another era."""
    chance = random.Random(seed)
    scenario = chance.choice(boards())
    plays = listed(scenario.data.get("play"))
    data = {key: value for key, value in scenario.data.items() if key not in ("asks", "expect")}
    data["play"] = plays[: chance.randrange(len(plays) + 1)]
    link = {"ruleset": scenario.rulesets[0], "scenario": data, "position": None, "every_window": chance.random() < 0.2}
    tab = Tab(json.dumps(link))
    view = tab.send()
    for _ in range(8):
        note(tab.link)
        yield tab, view
        now, roll = view["now"], chance.random()
        if roll < 0.1 or not (now and now["moves"]):
            view = tab.send(["back"])
        elif roll < 0.2:
            view = tab.change(ruleset=chance.choice(scenario.rulesets))
        elif roll < 0.25:
            view = tab.send(["pass-on"])
        else:
            view = tab.send(chance.choice(now["later"] if now["later"] and roll < 0.45 else now["moves"])["keys"])


@SETTINGS
@given(seed=st.integers(0, 10**9))
def test_a_position_reopened_from_its_link_has_the_same_board_moves_and_result(seed):
    for tab, view in wander(seed):
        assert Tab(tab.link).send() == view
        titled = Tab(tab.link).change(scenario=view["scenario"] | {"title": "Table 4"})
        assert titled["now"] == view["now"]


@SETTINGS
@given(seed=st.integers(0, 10**9))
def test_a_refused_play_is_ruled_illegal_for_the_reason_that_was_given(seed):
    for tab, view in wander(seed):
        now, game = tab.send(why_not=True)["now"], games.load(view["scenario"]["ruleset"])
        for refused in [each for each in (*now["refused"], *now["earlier"]) if each["plays"]] if now else ():
            ruling = play_out(from_data(view["scenario"] | {"play": refused["plays"]}), game)
            assert (ruling.verdict, ruling.stopped_at) == ("illegal", len(refused["plays"])), refused
            assert Narrator(game, ruling.duel).because(ruling.reason) == refused["why"], refused
