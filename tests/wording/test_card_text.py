import re

import pytest

from judge.cli.cards import library
from judge.wording import cardtext

JARGON = re.compile(
    r'marked "|the card concerned|it is not so that|is read as|; also |what was paid|the noted |a card named'
    r"|that this is attached to|used from|that you control|when it is the|the number of .* is \d|a card that is an? "
    r"|with (ATK|DEF|level) (up to )?\d|[×(){}\[\]]|  | [,.]|,[,.]|\bNone\b|\b([a-z]+) \3\b",
)


def game(ruleset="edison"):
    return library(None).game(ruleset)


def effect(card, index=0, ruleset="edison"):
    return game(ruleset).face(game(ruleset).ruleset.card_named(card)).effects[index]


@pytest.mark.parametrize("ruleset", ["edison", "modern", "ygo-2009", "starlight"])
def test_no_card_reads_as_its_selectors(ruleset):
    rules = game(ruleset)
    effects = [(name, each) for name in rules.ruleset.cards for each in rules.face(name).effects]
    texts = [(name, cardtext.effect_text(rules, each)) for name, each in effects]
    assert len(texts) > 50
    assert [(name, found[0]) for name, text in texts if (found := JARGON.search(text))] == []


@pytest.mark.parametrize(
    ("card", "index", "text"),
    [
        (
            "Solar Recharge",
            0,
            "If there are at least four cards in your deck: as a cost, discard a Lightsworn monster. Draw two cards. "
            "Then send the top two cards of your deck to the graveyard.",
        ),
        (
            "Caius",
            0,
            "When this card is tribute summoned, target a card on the field. Banish the target. If you do and the "
            "banished card is a DARK monster, the opponent takes 1000 damage, unless the target is under an effect "
            "that acts instead of leaving the field.",
        ),
        (
            "Giant Kozaky",
            1,
            "When this card is destroyed while face-up and is then in the graveyard or banished, unless it was "
            "attacked while face-down and either a monster has lost the battle or this card has not battled in this "
            "battle: the player who controlled it takes 2500 damage.",
        ),
        ("Mage Power", 1, "The equipped monster gains 500 ATK and DEF for each spell or trap you control."),
        ("Polymerization", 0, "Fusion summon a monster from your extra deck, using materials from your hand or field."),
        ("Heavy Storm", 0, "Destroy all spells and traps on the field other than this card."),
    ],
)
def test_text(card, index, text):
    assert cardtext.effect_text(game(), effect(card, index)) == text


@pytest.mark.parametrize(
    ("card", "index", "clause"),
    [
        ("Gorz", 1, "this card was summoned by its own effect after battle damage"),
        ("Stardust", 1, "this card was tributed this turn for its own effect, which resolved"),
        ("Mystic Swordsman LV2", 2, "this card has destroyed a monster by battle this turn"),
        ("Gladiator Beast Laquari", 0, "this card counts as warmed up"),
    ],
)
def test_a_note_is_told_by_what_made_it_unless_another_card_did(card, index, clause):
    assert cardtext.condition(game(), effect(card, index)) == clause


def test_the_opposite_of_several_conditions_is_any_one_failing():
    assert cardtext.condition(game(), effect("Giant Kozaky", 1)) == (
        "this card was not attacked while face-down or no monster has lost the battle "
        "and this card has battled in this battle"
    )


def test_a_silenced_link_keeps_the_number_of_its_targets():
    assert "Every effect that targets a card in either graveyard" in cardtext.effect_text(
        game(), effect("Necrovalley", 1)
    )
