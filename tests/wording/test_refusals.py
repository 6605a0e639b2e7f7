"""Refusals and counts as a judge would say them aloud."""

import pytest

from judge import games
from judge.wording.grammar import copies
from judge.wording.headline import headline

DANDYLION = """A: {monsters: [Dandylion], hand: [Caius]}
play: [{summon: Caius, tribute: Dandylion}, {activate: Caius, target: Caius}]
"""


@pytest.mark.parametrize(
    ("board", "said"),
    [
        (
            """phase: battle
A: {monsters: [Shining Angel], hand: [Honest]}
B: {monsters: [Giant Rat]}
play: [{attack: Shining Angel, target: Giant Rat}, {activate: Honest, at: after-damage-calculation}]""",
            "since only counter traps, effects that negate an activation and effects made for that moment may be used",
        ),
        (
            """A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [G.B. Hunter, Stardust Dragon]}
play: [{activate: Compulsory Evacuation Device, target: Stardust Dragon}]""",
            "cannot be activated, since G.B. Hunter applies: it could not return the target to the extra deck.",
        ),
        (
            "A: {monsters: [Shura], hand: [Delta Crow]}\nB: {spells: [Mirror Force]}\nplay: [{activate: Delta Crow}]",
            "since it can be used from the hand only if A controls exactly three Blackwing monsters.",
        ),
        ("A: {hand: [Jar of Greed]}\nplay: [{activate: Jar of Greed}]", "since it must be set first."),
        (
            """A: {monsters: [Power Tool Dragon], deck: [Mage Power, Axe of Despair, Megamorph]}
B: {monsters: [Thunder King Rai-Oh]}
play: [{activate: Power Tool Dragon}]""",
            "since Thunder King Rai-Oh prevents it.",
        ),
        (
            """A: {monsters: [Power Tool Dragon], deck: [Mage Power]}
B: {monsters: [Thunder King Rai-Oh]}
play: [{activate: Power Tool Dragon}]""",
            "since it works only if there are at least three equip cards",
        ),
        (
            """A: {hand: [Allure of Darkness, Sangan], deck: [Sangan, Sangan, Ryko]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}]}
play: [{activate: Allure of Darkness}]""",
            "since Imperial Iron Wall prevents it.",
        ),
        (
            """phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Neo-Spacian Grand Mole, position: set}]}
play: [{attack: Gene-Warped Warwolf, target: Grand Mole}]
asks: {activates: Grand Mole}""",
            "does not activate, since it was still face-down at the start of the damage step, when it would trigger.",
        ),
        (DANDYLION + "asks: {how-many: {summoned: Fluff Token}}", "2 Fluff Tokens. Dandylion special summons 2 Fluff"),
        (DANDYLION + "asks: {count: monsters, card: Fluff Token, of: A}", "2 Fluff Tokens. "),
        (
            """A: {monsters: [{card: "Morphing Jar #2", position: set}]}
B: {monsters: [G.B. Hunter]}
play: [{flip_summon: "Morphing Jar #2"}]""",
            "Morphing Jar #2 cannot return cards to the deck, because of G.B. Hunter.",
        ),
    ],
)
def test_headline(rule, board, said):
    assert said in headline(rule(f"ruleset: edison\n{board}")).text


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("a Blackwing monster", "two Blackwing monsters"),
        ("the spare X-Saber monster", "two spare X-Saber monsters"),
        ("a monster with 1500 ATK", "two monsters with 1500 ATK"),
        ("Sheep Token", "2 Sheep Tokens"),
        ("A Legendary Ocean", "2 × A Legendary Ocean"),
    ],
)
def test_copies(name, said):
    assert copies(name, 2) == said


@pytest.mark.parametrize(("title", "source"), [("title: Second edition\n", "Second edition"), ("", "The ruleset mine")])
def test_a_ruleset_is_the_source_of_its_own_rules_by_its_title(tmp_path, title, source):
    path = tmp_path / "mine.yaml"
    path.write_text(
        f"format: 2\n{title}extends: starlight\nsettings: {{hand-limit: 6}}\nrules: {{house.calm: Nobody shouts.}}\n"
    )
    rules = games.load(str(path)).ruleset
    assert {rules.rules["house.calm"].source, rules.options["hand-limit"].source} == {source}


def test_a_second_copy_is_not_refused_for_where_the_first_has_gone(rule):
    ruling = rule("""
        ruleset: ygo-2009
        phase: battle
        A: {monsters: [Shura], hand: [Kalut, Kalut]}
        B: {monsters: [Battle Ox]}
        play:
          - {attack: Shura, target: Battle Ox}
          - {activate: Kalut, at: damage-calculation}
          - resolve
          - {activate: Kalut, at: damage-calculation}
    """)
    assert "the chance to start a chain there has gone by" in headline(ruling).text


def test_what_does_not_happen_is_said_once(rule):
    ruling = rule("""
        ruleset: edison
        phase: battle
        A: {monsters: [Battle Ox]}
        B: {monsters: [Spirit Reaper]}
        play: {attack: Battle Ox, target: Spirit Reaper}
        asks: {destroyed: Spirit Reaper}
    """)
    assert headline(ruling).text.count("is not destroyed") == 1


def test_a_refusal_calls_a_labelled_card_by_its_name(rule):
    ruling = rule("""
        ruleset: edison
        A: {hand: [Book of Moon], monsters: [Battle Ox]}
        B: {monsters: [{card: Sangan, position: set, id: c1}]}
        play: {activate: Book of Moon, target: c1}
    """)
    assert "Sangan does not fit" in headline(ruling).text


@pytest.mark.parametrize(
    ("board", "said"),
    [
        (
            """phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Reflect Bounder, position: defense}]}
play: [{attack: Summoned Skull, target: Reflect Bounder}, {activate: Reflect Bounder}]""",
            "was in attack position when the battle began.",
        ),
        ("A: {graveyard: [Lumina]}\nplay: {activate: Lumina}", "since it cannot be used that way from the graveyard."),
        ("A: {monsters: [Sirocco]}\nplay: {activate: Sirocco}", "at least two Blackwing monsters on the field."),
        (
            """phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Sangan], hand: [Battle Fader], spells: [Compulsory Evacuation Device]}
play: [{attack: Skull, target: Sangan}, {activate: Compulsory, target: Sangan}, {attack: Skull}, {activate: Fader}]""",
            "no attack is declared in a replay.",
        ),
        (
            """A: {hand: [D.D. Crow]}
B: {graveyard: [Sangan], banished: [Jinzo]}
play: {activate: D.D. Crow, target: Jinzo}""",
            "and Jinzo is banished.",
        ),
        (
            """A: {monsters: [Debris Dragon, Celtic Guardian], extra: [Stardust Dragon]}
play: {special_summon: Stardust Dragon}""",
            "since Debris Dragon can be a synchro material only",
        ),
        (
            """asks: {activates: Ryko}
A: {hand: [Ancient Forest]}
B: {monsters: [{card: Ryko, position: set}]}
play: {activate: Ancient Forest}""",
            "since that effect sets off no flip effects.",
        ),
        (
            """asks: {atk: Colossal Fighter}
A: {monsters: [Colossal Fighter], graveyard: [Celtic Guardian, Marauding Captain]}""",
            "The effect of Colossal Fighter itself adds 200 (100 for each Warrior monster in either graveyard).",
        ),
        (
            """asks: legal
A: {hand: [Terrorking Salmon], spells: [{card: A Legendary Ocean, position: face-up}]}
play: {summon: Terrorking Salmon}""",
            "as A Legendary Ocean makes it level 4.",
        ),
    ],
)
def test_a_headline_gives_the_cause_that_decides(rule, board, said):
    assert said in headline(rule(f"ruleset: edison\n{board}")).text


def test_a_refusal_says_that_a_discard_was_never_made(rule):
    ruling = rule(
        "ruleset: edison\nA: {hand: [Red-Eyes Wyvern, 6]}\nplay: [{phase: end, discard: Wyvern}, {activate: Wyvern}]"
    )
    assert "since it does not work from the hand." in headline(ruling).text
    assert [(each.kind, each.facts["key"]) for each in ruling.warnings] == [("unused", "discard")]


def test_an_attack_that_stops_names_the_card_that_forbids_it(rule):
    board = "phase: battle\nA: {monsters: [Celtic Guardian]}\nB: {spells: [Gravity Bind]}"
    ruling = rule(f"ruleset: edison\n{board}\nplay: [{{attack: Celtic Guardian}}, {{activate: Gravity Bind}}]")
    assert "can no longer attack, because of Gravity Bind" in headline(ruling).text


def test_a_new_stat_is_told_with_the_negation_that_comes_with_it(rule):
    plays = "[{summon: Beast King Barbaros}, {activate: Forbidden Chalice, target: Barbaros}]"
    board = "asks: {atk: Barbaros}\nA: {hand: [Beast King Barbaros, Forbidden Chalice]}"
    assert "Barbaros to 3400 ATK" in headline(rule(f"ruleset: edison\n{board}\nplay: {plays}")).text


@pytest.mark.parametrize(
    ("board", "said", "unsaid"),
    [
        (
            """ruleset: edison
A: {hand: [Stratos], deck: [Stratos, 5], spells: [{card: Mask of Restrict, position: face-up}]}
B: {monsters: [Doomcaliber Knight]}
play: [{summon: Stratos}, {activate: Stratos, effect: 2}, {activate: Doomcaliber Knight}]""",
            "cannot be paid while Mask of Restrict applies",
            "has not happened",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Grand Mole, position: set}]}
play: [{attack: Battle Ox, target: Grand Mole}, {activate: Grand Mole}]""",
            "it was still face-down at the start of the damage step",
            "has not happened",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: D.D. Warrior Lady, position: defense}]}
play: [{attack: Sasuke, target: ddwl}, {activate: ddwl}]""",
            "destroys D.D. Warrior Lady, so the attack of Grandmaster Sasuke ends without damage calculation",
            "by battle",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Ehren]}
B: {monsters: [{card: D.D. Warrior Lady, position: defense}]}
play: [{attack: Ehren, target: ddwl}, {activate: ddwl}]""",
            "returns D.D. Warrior Lady to the deck, so the attack of Ehren ends without damage calculation",
            "by battle",
        ),
        (
            """ruleset: edison
A: {hand: [Sangan]}
B: {spells: [Solemn Judgment]}
play: [{summon: Sangan}, {activate: Solemn Judgment}, {activate: Sangan}]""",
            "negates the summon of Sangan and destroys it. Sangan cannot be activated, since it was never on",
            "has not happened",
        ),
        (
            """ruleset: starlight
A: {follower_deck: [Dawn Herald, 10]}
B: {spells: [Bar the Gate]}
play: [{peek: summon}, {activate: Bar the Gate}, {activate: Dawn Herald}]""",
            "Bar the Gate negates the summon of Dawn Herald",
            "has not happened",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Airknight Parshath]}
B: {spells: [Waboku]}
play: [{attack: Airknight}, {activate: Waboku}, {activate: Airknight}]""",
            "B takes no battle damage, because of Waboku. Airknight",
            "attacks",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Unifrog, Swap Frog]}
B: {spells: [Waboku, Jar of Greed]}
play: [{attack: Unifrog}, {activate: Waboku}, {activate: Unifrog}]""",
            "because of Waboku. Unifrog cannot",
            "attacks",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Battle Ox, Airknight Parshath]}
B: {spells: [Waboku]}
play: [{attack: Battle Ox}, {activate: Waboku}, {activate: Airknight}]""",
            "has not happened",
            "Waboku",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Mystic Tomato], spells: [Waboku]}
play: [{attack: Battle Ox, target: Tomato}, {activate: Waboku}, {activate: Tomato}]""",
            "is not destroyed by the battle, because of Waboku",
            "battle damage",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Colossal Fighter]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play: [{attack: Colossal, target: Man-Eater Bug}, {activate: Man-Eater Bug, target: Colossal}, {activate: Colossal}]""",
            "Man-Eater Bug destroys Colossal Fighter. ",
            "DEF",
        ),
        (
            """ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Caius]}
play: [{activate: Monster Reborn}, resolve, {activate: Caius}]""",
            "Monster Reborn special summons Caius",
            ", so ",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Morphtronic Boomboxen, position: defense}]}
play: [{attack: Battle Ox, target: Boomboxen}, {activate: Boomboxen}]""",
            "it works only if it is in defense position and not negated",
            "has not happened",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], hand: [Gorz]}
play: [{attack: Battle Ox, target: Celtic Guardian}, {activate: Gorz}]""",
            "Celtic Guardian had yet to leave the field when it would trigger",
            "will stay",
        ),
        (
            """ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Poison Draw Frog, position: set}]}
play: [{attack: Battle Ox, target: Poison Draw Frog}, {activate: Poison Draw Frog}]""",
            "it does not work if it was attacked while face-down and was destroyed by battle",
            " or ",
        ),
    ],
)
def test_a_refused_trigger_is_told_with_what_did_happen(rule, board, said, unsaid):
    text = headline(rule(board)).text
    assert said in text and unsaid not in text


@pytest.mark.parametrize(
    ("board", "said", "unsaid"),
    [
        (
            """ruleset: edison
A: {hand: [Book of Moon]}
B: {monsters: [Dark Simorgh]}
play: [{activate: Book of Moon, target: Dark Simorgh}]""",
            "since Dark Simorgh applies",
            "cannot be its target",
        ),
        (
            """ruleset: edison
A: {hand: [Reasoning, Scapegoat], deck: [Sangan, 5]}
play: [{activate: Scapegoat}, resolve, {activate: Reasoning}]""",
            "since Scapegoat prevents it",
            "allowed",
        ),
        (
            """ruleset: starlight
phase: battle
A: {followers: [Sky Lancer]}
B: {followers: [a follower], spells: [{card: Silence Field, position: face-up}]}
play: [{attack: Sky Lancer}]""",
            "since Silence Field negates its effects",
            "applies",
        ),
        (
            """ruleset: goat
A: {monsters: [Magician of Faith], hand: [Mind Control, Metamorphosis], extra: [Thousand-Eyes Restrict]}
B: {monsters: [{card: a monster, id: c2}]}
play: [{activate: Mind Control, target: c2}, resolve, {activate: Metamorphosis, choose: c2}]""",
            "since the monster is not a legal choice",
            "c2",
        ),
        (
            """ruleset: edison
A: {hand: [Blaze Accelerator, Volcanic Shell]}
B: {monsters: [Sangan], spells: [Mystical Space Typhoon]}
play: [{activate: Blaze Accelerator}, {activate: Mystical Space Typhoon, target: Blaze Accelerator},
  {activate: Blaze Accelerator, target: Sangan}]""",
            "since its activation as a card has yet to resolve",
            "Typhoon",
        ),
    ],
)
def test_a_refusal_names_what_is_in_the_way(rule, board, said, unsaid):
    text = headline(rule(board)).text
    assert said in text and unsaid not in text


@pytest.mark.parametrize(
    ("board", "said", "ground"),
    [
        (
            """A: {monsters: [Infernity Necromancer], graveyard: [Infernity Archfiend]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play: [{activate: Infernity Necromancer, effect: revive}]""",
            "since Skill Drain negates its effects",
            "Skill Drain:",
        ),
        (
            """phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Celtic Guardian]}
play: [{attack: Asura Priest, target: Celtic Guardian}, {attack: Asura Priest}]""",
            "only if each attack is on a different monster",
            "Asura Priest:",
        ),
        (
            """A: {graveyard: [Machina Fortress], hand: [Machina Force]}
B: {hand: [D.D. Crow]}
play: [{special_summon: Machina Fortress, cost: Machina Force}, {activate: D.D. Crow, target: Machina Fortress}]""",
            "the summon of Machina Fortress starts no chain",
            "without a chain",
        ),
        (
            """A: {hand: [Heavy Storm], spells: [Torrential Tribute]}
B: {spells: [Starlight Road, Mirror Force], extra: [Stardust Dragon]}
play: [{activate: Heavy Storm}, {activate: Starlight Road, choose: Stardust Dragon}, resolve,
  {activate: Torrential Tribute}]""",
            "it was made at link 2",
            "the last thing that happened",
        ),
        (
            """phase: battle
A: {monsters: [Battle Ox], hand: [My Body as a Shield]}
B: {monsters: [{card: Ryko, position: set}]}
play: [{attack: Battle Ox, target: Ryko}, {activate: Ryko, target: Battle Ox}, {activate: My Body as a Shield}]""",
            "may negate an activation then.\n",
            "counter traps",
        ),
        (
            "A: {monsters: [Lumina], hand: [Wulf]}\nplay: [{activate: Lumina, cost: Wulf, target: Wulf}]",
            "and Wulf is in the hand",
            "Summoner:",
        ),
        (
            """phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [{card: Macro Cosmos, position: face-up}, {card: "Gravekeeper's Servant", position: face-up}]}
play: [{attack: Battle Ox}]""",
            "the cost that Gravekeeper's Servant imposes",
            "Macro Cosmos:",
        ),
    ],
)
def test_a_refusal_rests_on_what_decides_it(rule, board, said, ground):
    told = headline(rule(f"ruleset: edison\n{board}"))
    assert said in f"{told.text}\n" and ground in told.because[0].statement
