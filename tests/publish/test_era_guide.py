from judge import games
from judge.publish.era_guide import differences


def test_each_kind_of_effect_is_told_where_each_era_admits_it():
    found = differences([games.load(name) for name in ("goat", "edison", "modern")])
    said = {each.title: {era: side.text for side in each.sides for era in side.eras} for each in found}
    spells, monsters = (said[f"{kind} that change ATK or DEF"] for kind in ("Spells and traps", "Monster effects"))
    assert ["“Damage calculation”" in each["edison"] for each in (spells, monsters)] == [False, True]
    assert "“Damage calculation”" in spells["goat"]
    assert said["Ignition priority"]["modern"].startswith("Not allowed at “Answering the summon”:")
    assert said["Zero ATK tie"]["edison"].endswith("are both destroyed.")
