from judge import games
from judge.publish.era_guide import differences
from judge.publish.tables import rulebook


def test_each_kind_of_effect_is_told_where_each_era_admits_it():
    found = differences([games.load(name) for name in ("goat", "edison", "modern")])
    said = {each.title: {era: side.text for side in each.sides for era in side.eras} for each in found}
    spells, monsters = (said[f"{kind} that change ATK or DEF"] for kind in ("Spells and traps", "Monster effects"))
    assert ["during damage calculation" in each["edison"] for each in (spells, monsters)] == [False, True]
    assert spells["goat"] == "Allowed during damage calculation."
    assert said["Ignition priority"]["modern"].startswith("Not allowed right after a summon:")
    assert said["Zero ATK tie"]["edison"].endswith("are both destroyed.")


def test_a_setting_is_headed_by_its_question_and_stands_with_its_subject():
    titles = [each.title for each in differences([games.load(name) for name in ("goat", "edison", "modern")])]
    assert titles[:2] == ["Ignition priority", "Is there ignition priority after a chain?"]
    assert titles.index("First turn draw") < titles.index("Does a trap monster also take up a spell and trap zone?")


def test_a_rulebook_gives_the_general_rule_before_its_exceptions():
    sections = rulebook(games.load("edison"))
    attack = [each.id for each in sections["Attack"]]
    assert next(iter(sections)) == "Turn"
    assert attack.index("attack.declaration") < attack.index("attack.further")
