"""The headline settles a dispute, is short, and rests on a rule that a player can be shown."""

from pathlib import Path
from statistics import median

import pytest

from judge.rulebook import yamlfile
from judge.rulebook.files import data_files
from judge.scenario.reader import from_documents, read
from judge.scenario.ruling import Library
from judge.wording.headline import headline

HERE = Path(__file__).parent
STORED = HERE.parents[1] / "scenarios"


@pytest.mark.parametrize(
    ("number", "settling"),
    [
        (0, ["Alius (", "destroys", "battle damage"]),
        (1, ["Solemn Judgment negates and destroys Starlight Road", "Black Rose Dragon destroys"]),
        (2, ["negates Treeborn Frog four times", "Treeborn Frog special summons itself"]),
        (3, ["Pulling the Rug"]),
        (4, ["D.D. Crow cannot be activated in the damage step"]),
    ],
)
def test_a_dispute_is_settled(number, settling):
    text = headline(next(Library().rulings(list(read([str(HERE / "disputes.yaml")]))[number]))).text
    assert [each for each in settling if each not in text] == [], text


@pytest.mark.parametrize(
    ("board", "said", "unsaid"),
    [
        (
            "A: {hand: [Miracle Fusion], graveyard: [Stratos, Swap Frog], extra: [Absolute Zero]}\n"
            "B: {monsters: [Kycoo]}\nplay: [{activate: Miracle Fusion}]",
            "since Kycoo the Ghost Destroyer applies",
            "would do nothing",
        ),
        (
            "A: {hand: [Cyber Dragon]}\nB: {monsters: [Sangan], spells: [Trap Hole]}\n"
            "play: [{special_summon: Cyber Dragon}, {activate: Trap Hole}]",
            "normal",
            "first chance",
        ),
        (
            "A: {spells: [Call of the Haunted], graveyard: [Sangan]}\nB: {monsters: [Thunder King Rai-Oh]}\n"
            "play: [{activate: Call of the Haunted}, {activate: Rai-Oh}]",
            "the effect of Call of the Haunted makes the summon",
            "just happened",
        ),
        (
            "A: {hand: [Smashing Ground]}\nB: {monsters: [Sangan]}\nplay: [{activate: Smashing Ground}]",
            "Sangan resolves but cannot",
            ", so ",
        ),
        (
            "asks: {destroyed: Spirit Reaper}\nphase: battle\nA: {monsters: [Battle Ox]}\n"
            "B: {monsters: [Spirit Reaper], spells: [{card: Skill Drain, position: face-up}]}\n"
            "play: [{attack: Battle Ox, target: Spirit Reaper}]",
            "Skill Drain negates Spirit Reaper",
            "does not reach",
        ),
        (
            "asks: {destroyed: Sangan}\nA: {monsters: [Exiled Force]}\n"
            "B: {monsters: [Sangan], spells: [{card: Skill Drain, position: face-up}]}\n"
            "play: [{activate: Exiled Force, target: Sangan}]",
            "Skill Drain does not reach Exiled Force",
            "negates",
        ),
        (
            "asks: {damage: B}\nA: {spells: [Just Desserts]}\nB: {monsters: [Sangan, Kozaky]}\n"
            "play: [{activate: Just Desserts}]",
            "1000 damage (500 for each monster B controls)",
            "equal to",
        ),
        (
            "A: {spells: [Limiter Removal]}\nplay: [{activate: Limiter Removal}]",
            "could not make the ATK",
            "not the ATK",
        ),
        (
            "A: {hand: [Upstart Goblin]}\nB: {spells: [Phoenix Wing Wind Blast], hand: [Kozaky]}\n"
            "play: [{activate: Upstart Goblin}, {activate: Wind Blast, target: Upstart Goblin}]",
            "on its way to the graveyard",
            "control",
        ),
        (
            "A: {hand: [Instant Fusion], extra: [Flame Swordsman]}\n"
            "B: {spells: [{card: Non-Fusion Area, position: face-up}]}\nplay: [{activate: Instant Fusion}]",
            "Non-Fusion Area forbids it",
            "properly",
        ),
        ("A: {monsters: [Exiled Force]}\nB: {monsters: [Ryko]}\nplay: [{activate: Exiled Force}]", "Ryko", "Itself"),
        ("A: {hand: [Fissure]}\nB: {monsters: [T.A.D.P.O.L.E.]}\nplay: [{activate: Fissure}]", "L.E.", ".."),
    ],
)
def test_it_gives_the_cause_and_no_false_one(rule, board, said, unsaid):
    text = headline(rule(f"ruleset: edison\n{board}")).text
    assert said in text and unsaid not in text


def test_the_usual_headline_is_short():
    """test_scenarios.py holds each stored ruling to the limits. For the median, every tenth is enough."""
    files = [file for file in data_files(STORED) if not file.match("conformance/cards-*")]
    library, documents = Library(), [(each, str(file)) for file in files for each in yamlfile.read(file)]
    sample = (scenario for each, file in documents[::10] for scenario in from_documents([each], file))
    lengths = [len(headline(ruling).text.split()) for scenario in sample for ruling in library.rulings(scenario)]
    assert len(lengths) > 200 and median(lengths) <= 30


def test_what_happens_after_the_question_is_settled_is_no_ground(rule):
    ruling = rule(
        "ruleset: edison\nasks: {chained: Book of Moon, to: Magic Jammer}\nA: {hand: [Smashing Ground, Book of Moon]}\n"
        "B: {monsters: [Celtic Guardian], spells: [Magic Jammer], hand: [Mystical Elf]}\n"
        "play: [{activate: Smashing Ground}, {activate: Magic Jammer}, {activate: Book of Moon}]"
    )
    assert ["spell speed" in each.statement for each in headline(ruling).because] == [True]


@pytest.mark.parametrize(
    ("board", "said", "unsaid"),
    [
        (
            """ruleset: edison
phase: battle
A: {monsters: [Susa Soldier], spells: [{card: "Rod of the Mind's Eye", position: face-up,
  attached_to: Susa Soldier}]}
play: [{attack: Susa Soldier}]""",
            "becomes 1000, because of Rod of the Mind's Eye, which applies after Susa Soldier",
            "because of Susa",
        ),
        (
            """ruleset: edison
asks: {negated: Sangan}
phase: battle
A: {monsters: [Battle Ox], spells: [Skill Drain]}
B: {monsters: [Sangan], deck: [Kuriboh, 5]}
play: [{activate: Skill Drain}, {attack: Battle Ox, target: Sangan}]""",
            "only on the field, so the effect of Sangan still works",
            "does not",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [{card: Ryko, position: set}]}
play: [{attack: ddwl, target: Ryko}, {activate: Ryko}, {activate: ddwl}]""",
            "Ryko mills 3 cards",
            "the target",
        ),
        (
            """ruleset: edison
A: {hand: [Shrink, Shrink]}
B: {monsters: [Summoned Skull]}
play: [{activate: Shrink, target: Skull}, {activate: Shrink, target: Skull}]""",
            "A second Shrink leaves Summoned Skull unchanged at 1250 ATK",
            "and brings",
        ),
        (
            """ruleset: edison
asks: {how-many: {summoned: Van'Dalgyon}}
A: {hand: [Pot of Greed]}
B: {hand: [Van'Dalgyon, Van'Dalgyon], spells: [Solemn Judgment]}
play: [{activate: Pot of Greed}, {activate: Solemn Judgment}, {activate: Van'Dalgyon}]""",
            "1 card. ",
            "1 time",
        ),
    ],
)
def test_an_outcome_is_told_without_a_false_reason(rule, board, said, unsaid):
    text = headline(rule(board)).text
    assert said in text and unsaid not in text


@pytest.mark.parametrize(
    ("board", "said", "grounds"),
    [
        (
            "asks: legal\nA: {hand: [Scapegoat, Mystical Elf]}\n"
            "play: [{activate: Scapegoat}, resolve, {set: Mystical Elf}]",
            "Scapegoat does not stop it",
            ["Scapegoat:"],
        ),
        (
            "asks: legal\nA: {hand: [Celtic Guardian]}\nB: {monsters: [Consecrated Light]}\n"
            "play: [{summon: Celtic Guardian}]",
            "Consecrated Light does not stop it",
            ["can normal summon"],
        ),
        (
            "asks: {legal: 1}\nA: {monsters: [Summoner Monk], hand: [Caius]}\n"
            "B: {spells: [{card: Skill Drain, position: face-up}]}\n"
            "play: [{summon: Caius, tribute: Summoner Monk}, {activate: Caius, target: Skill Drain}]",
            "Skill Drain negates Summoner Monk. Caius the Shadow Monarch can be tribute summoned using Summoner Monk "
            "and activates but",
            ["Skill Drain:"],
        ),
        (
            "asks: {negated: Ryko}\nphase: battle\nA: {monsters: [Blade Knight, Blade Knight]}\n"
            "B: {monsters: [{card: Ryko, position: set}]}\n"
            "play: [{attack: Blade Knight, target: Ryko}, {activate: Ryko, target: Blade Knight}]",
            "of Blade Knight that negates does not apply",
            ["Blade Knight: When"],
        ),
        (
            "asks: legal\nA: {spells: [Karma Cut], hand: [Kozaky]}\nB: {monsters: [Kycoo]}\n"
            "play: [{activate: Karma Cut, target: Kycoo}]",
            "The effect of Kycoo does not stop it",
            ["Karma Cut:", "cannot banish"],
        ),
        (
            "asks: {destroyed: Jain}\nA: {spells: [Raigeki Break], hand: [Kozaky]}\n"
            "B: {monsters: [Jain], spells: [Glorious Illusion], graveyard: [Aurkus]}\n"
            "play: [{activate: Raigeki Break, target: Jain}, {activate: Glorious Illusion, target: Aurkus}]",
            "Druid does not stop it",
            ["Raigeki Break:", "can be targeted"],
        ),
        (
            "asks: {destroyed: Kozaky}\nA: {hand: [Smashing Ground, Emergency Provisions]}\nB: {monsters: [Kozaky]}\n"
            "play: [{activate: Smashing Ground}, {activate: Emergency Provisions, cost: Smashing Ground}]",
            "Emergency Provisions does not stop it",
            ["Smashing Ground:", "Emergency Provisions:"],
        ),
        (
            "asks: legal\nA: {monsters: [Sirocco], hand: [Bora]}\nplay: [{special_summon: Bora}]",
            "can be special summoned",
            ["Bora the Spear: If you control"],
        ),
        (
            "asks: {battles-with: Jain}\nphase: battle\nA: {monsters: [Jain]}\nB: {monsters: [Stardust Dragon]}\n"
            "play: [{attack: Jain, target: Stardust Dragon}]",
            "2100.",
            ["gains 300 ATK"],
        ),
        (
            "A: {spells: [Call of the Haunted], graveyard: [Spirit Reaper]}\nplay: [{activate: Call of the Haunted}]",
            "Spirit Reaper destroys itself",
            ["Spirit Reaper:"],
        ),
        (
            "asks: order\nA: {hand: [Armageddon Knight], deck: [Sangan, 5]}\nB: {spells: [Torrential Tribute]}\n"
            "play: [{summon: Armageddon Knight}, {activate: Armageddon Knight}, {activate: Torrential Tribute}]",
            "trigger starts the chain",
            ["starts a new chain"],
        ),
        (
            "asks: legal\nA: {hand: [Reasoning], deck: [Blue-Eyes White Dragon, 5]}\n"
            "B: {monsters: [Koa'ki Meiru Drago]}\nplay: [{activate: Reasoning, choose: 3}]",
            "cannot special summon, because of Koa'ki Meiru Drago",
            ["Reasoning:", "Drago:"],
        ),
        (
            "A: {hand: [Axe of Despair]}\nB: {monsters: [Spirit Reaper]}\nplay: [{activate: Axe of Despair}]",
            "Spirit Reaper destroys itself",
            ["Spirit Reaper:"],
        ),
        (
            "asks: {summoned: Dandylion}\n"
            "A: {hand: [Debris Dragon], graveyard: [Lonefire Blossom], deck: [Dandylion]}\n"
            "play: [{summon: Debris Dragon}, {activate: Debris Dragon}, {activate: Lonefire Blossom}]",
            "negated by Debris Dragon",
            ["Debris Dragon:"],
        ),
        (
            "asks: {destroyed: Spirit Reaper, by: Spirit Reaper}\nA: {hand: [Book of Moon]}\n"
            "B: {monsters: [Spirit Reaper]}\nplay: [{activate: Book of Moon}]",
            "face-down",
            ["was the target"],
        ),
        (
            "asks: {activates: Card Trooper}\nA: {hand: [Brain Control, Dark Hole]}\nB: {monsters: [Card Trooper]}\n"
            "play: [{activate: Brain Control}, resolve, {activate: Dark Hole}]",
            "on B's side",
            ["draw a card"],
        ),
        (
            "asks: legal\nphase: battle\nA: {monsters: [Sangan]}\nB: {spells: [Enemy Controller]}\n"
            "play: [{attack: Sangan}, {activate: Enemy Controller, effect: position}]",
            "defense position",
            ["Change the position"],
        ),
        (
            "asks: legal\nA: {hand: [Mind Control], monsters: [Gale], extra: [Black Rose Dragon]}\n"
            "B: {monsters: [Luster Dragon]}\nplay: [{activate: Mind Control}, {special_summon: Black Rose Dragon}]",
            "Mind Control does not stop it",
            ["Mind Control:"],
        ),
    ],
)
def test_the_card_in_dispute_is_named_and_cited(rule, board, said, grounds):
    told = headline(rule(f"ruleset: edison\n{board}"))
    assert said in told.text
    assert [part for part, each in zip(grounds, told.because, strict=False) if part in each.statement] == grounds


@pytest.mark.parametrize(
    ("board", "unsaid"),
    [
        (  # it is face-down until it is destroyed
            "asks: legal\nA: {hand: [Mystical Space Typhoon]}\nB: {spells: [Anti-Spell Fragrance]}\n"
            "play: [{activate: Mystical Space Typhoon, target: Anti-Spell Fragrance}]",
            "does not stop",
        ),
        (  # it is what allows the play
            "asks: legal\nA: {hand: [Soul Exchange, Summoned Skull]}\nB: {monsters: [Kozaky]}\n"
            "play: [{activate: Soul Exchange}, resolve, {summon: Summoned Skull, tribute: Kozaky}]",
            "does not stop",
        ),
        (  # what it forbids has nothing to do with its battle
            "asks: {destroyed: Kycoo}\nphase: battle\nA: {monsters: [Summoned Skull]}\nB: {monsters: [Kycoo]}\n"
            "play: [{attack: Summoned Skull, target: Kycoo}]",
            "cannot banish",
        ),
        (
            "asks: order\nphase: battle\nA: {monsters: [D.D. Warrior Lady]}\n"
            "B: {monsters: [{card: Fiber Jar, position: set}]}\n"
            "play: [{attack: ddwl, target: Fiber Jar}, {activate: ddwl}]",
            ", so ",
        ),
    ],
)
def test_a_card_is_given_no_part_that_it_does_not_have(rule, board, unsaid):
    ruling = rule(f"ruleset: edison\n{board}")
    told = headline(ruling)
    assert ruling.verdict == "legal"
    assert unsaid not in " ".join([told.text, *(each.statement for each in told.because)])


def test_without_bystanders_an_idle_card_leaves_the_headline_as_it_is(rule):
    board = "ruleset: edison\nasks: legal\nA: {hand: [Kozaky]}\nplay: [{set: Kozaky}]\n"
    alone, beside = rule(board), rule(board + "B: {monsters: [Thunder King Rai-Oh]}")
    assert headline(beside, bystanders=False) == headline(alone) != headline(beside)


@pytest.mark.parametrize(
    ("board", "said", "cited"),
    [
        (
            "asks: order\nA: {hand: [Exiled Force]}\nB: {monsters: [Kozaky], spells: [Torrential Tribute]}\nplay:\n"
            "- summon: Exiled Force\n- {activate: Exiled Force, target: Kozaky, at: summon-response}\n"
            "- activate: Torrential Tribute",
            "has priority for an ignition effect",
            "Answering the summon",
        ),
        (
            "asks: order\nA: {hand: [Smashing Ground]}\nB: {monsters: [Light and Darkness Dragon]}\n"
            "play: [{activate: Smashing Ground}]",
            "is mandatory",
            "Light and Darkness Dragon:",
        ),
        (
            "asks: legal\nA: {monsters: [Uria]}\nB: {spells: [Jar of Greed]}\n"
            "play: [{activate: Uria, target: Jar of Greed}, {activate: Jar of Greed}]",
            "forbids it",
            "neither player can activate",
        ),
        (
            "asks: legal\nturn: B\nA: {graveyard: [Mezuki, Goblin Zombie]}\nplay: [{activate: Mezuki}]",
            "it is an ignition effect",
            "turn",
        ),
        (
            "asks: {atk: Kozaky}\nA: {monsters: [Kozaky], hand: [Rush Recklessly],\n"
            "  spells: [{card: Yami, position: face-up}]}\nplay: [{activate: Rush Recklessly, target: Kozaky}]",
            "1300 ATK",
            "Rush Recklessly:",
        ),
    ],
)
def test_the_first_ground_is_the_one_that_decides(rule, board, said, cited):
    told = headline(rule(f"ruleset: edison\n{board}"))
    assert said in told.text
    assert cited in told.because[0].statement


def test_what_befalls_a_card_is_no_cause_if_its_effect_needs_only_its_target(rule):
    ruling = rule(
        "ruleset: edison\nA: {monsters: [Kozaky], hand: [Raiza]}\nB: {spells: [Book of Moon]}\nplay:\n"
        "- {summon: Raiza, tribute: Kozaky}\n- {activate: Raiza, target: Book of Moon}\n"
        "- {activate: Book of Moon, target: Raiza}"
    )
    assert "face-down. Raiza resolves but cannot" in headline(ruling).text


def test_a_pick_is_told_as_that_of_the_player_who_makes_it(rule):
    ruling = rule(
        "ruleset: edison\nA: {monsters: [Kozaky], hand: [Creature Swap]}\nB: {monsters: [Sangan]}\n"
        "play: [{activate: Creature Swap}]"
    )
    assert [step.facts["player"] for step in ruling.steps if step.kind == "picked"] == ["A", "B"]
