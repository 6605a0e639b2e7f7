"""What a scenario asks, worked out by the engine."""

import pytest

from judge.wording.headline import headline

BOARD = """\
ruleset: edison
A: {monsters: [Sangan], hand: [Caius], deck: [Kuriboh, 10]}
B: {monsters: [Spirit Reaper, Summoned Skull]}
play:
  - {summon: Caius, tribute: Sangan}
  - {activate: Caius, target: Summoned Skull}
"""


@pytest.mark.parametrize(
    ("asks", "answer", "value"),
    [
        ("legal", "yes", None),
        ("{legal: 1}", "yes", None),
        ("{activates: Sangan}", "yes", None),
        ("{activates: Spirit Reaper}", "no", None),
        ("{resolves: Caius}", "yes", None),
        ("{summoned: Caius}", "yes", None),
        ("{banished: Summoned Skull, by: Caius}", "yes", None),
        ("{banished: Summoned Skull, by: Sangan}", "no", None),
        ("{destroyed: Summoned Skull}", "no", None),
        ("{not: {destroyed: Summoned Skull}}", "yes", None),
        ("{all: [{tributed: Sangan}, {damaged: A}]}", "no", None),
        ("{where: Kuriboh}", None, "hand"),
        ("{where: Caius, is: field}", "yes", None),
        ("{position: Caius}", None, "attack"),
        ("{atk: Caius}", None, 2400),
        ("{life: B}", None, 7000),
        ("{damage: B}", None, 1000),
        ("{damage: B, is: 0}", "no", None),
        ("{count: monsters, of: B}", None, 1),
        ("{how-many: {activates: any}}", None, 2),
        ("order", None, ["Sangan", "Caius the Shadow Monarch"]),
        ("{when: {activates: Caius}}", None, ["summon-response"]),
        ("outcome", None, None),
    ],
)
def test_each_kind(rule, asks, answer, value):
    ruling = rule(f"{BOARD}asks: {asks}")
    said = headline(ruling)
    assert (ruling.verdict, said.answer, said.value) == ("legal", answer, value)
    assert said.text.startswith({"yes": "Yes. ", "no": "No. ", None: said.lead}[answer])


def test_an_illegal_play_is_a_no(rule):
    assert headline(rule(BOARD + "  - {summon: Kuriboh}\nasks: legal")).answer == "no"


@pytest.mark.parametrize("asks", ["{banished: Summoned Skull}", "{life: B}", "{where: Summoned Skull}"])
def test_what_play_did_not_settle_is_null(rule, asks):
    ruling = rule(BOARD.replace(", target: Summoned Skull", "") + f"asks: {asks}")
    said = headline(ruling)
    assert (ruling.verdict, said.answer, said.value) == ("incomplete", None, None)


@pytest.mark.parametrize(
    ("asks", "cause"),
    [
        ("legl", '"legal"'),
        ("destroyed", "needs more"),
        ("{destroid: Sangan}", '"destroyed"'),
        ("{destroyed: Zzyzx}", "Zzyzx"),
        ("{destroyed: Sangan, banished: Sangan}", "asks both"),
        ("{of: A}", "needs one thing"),
        ("{life: C}", '"C"'),
        ("{count: attic}", "attic"),
        ("{legal: 9}", "legal"),
        ("{not: {life: A}}", "needs a yes or no"),
        ("{not: [legal, legal]}", "takes one thing"),
        ("{when: {life: A}}", "happening"),
        ("{life: A, is: }", "needs the value"),
        ("{life: A, to: Sangan}", '"to"'),
        ("{activates: Sangan, at: teatime}", "teatime"),
        ("{not: " * 10 + "legal" + "}" * 10, "limit"),
    ],
)
def test_an_error_has_its_line_and_cause(judge, write, asks, cause):
    result = judge("run", write("duel.yaml", f"{BOARD}asks: {asks}\n"))
    assert result.code == 2 and "duel.yaml:7" in result.err + result.out and cause in result.err + result.out


@pytest.mark.parametrize(
    ("asks", "stale", "fresh"),
    [("{activates: Sangan}", "answer: no", "answer: yes"), ("{life: B}", "value: 8000", "value: 7000")],
)
def test_check_fails_on_another_answer_and_update_mends_it(judge, write, asks, stale, fresh):
    path = write("duel.yaml", f"{BOARD}asks: {asks}\nexpect: {{{stale}}}\n")
    assert judge("check", path).code == 1
    judge("check", path, "--update")
    assert fresh in path.read_text().replace('"', "").replace("'", "") and judge("check", path).code == 0
