import re

import pytest

from judge.cli.cards import library
from judge.wording import cardtext

JARGON = re.compile(
    r'marked "|the card concerned|it is not so that|is read as|; also |what was paid|the noted |a card named'
    r"|that this is attached to|used from|that you control|when it is the|the number of .* is \d|a card that is an? "
    r"|\b(is|are) counted\b|set fighter|\bit's\b|\bby they\b|that this answered"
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
            "When this card is destroyed while face-up, unless it was attacked while face-down and either a monster "
            "has lost the battle or this card has not been through damage calculation: "
            "the player who controlled it takes 2500 damage.",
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
        ("Drill Warrior", 2, "this card was banished by its own effect since your last standby phase"),
        ("Core Blaster", -1, "this card was present when the equipped monster left the field"),
        ("Gladiator Beast Laquari", 0, "this card was summoned by the effect of a Gladiator Beast or Test Tiger"),
        ("Arcana Force IV - The Emperor", 1, "this card counts as heads"),
    ],
)
def test_a_note_is_told_by_what_made_it_unless_another_card_did(card, index, clause):
    assert cardtext.condition(game(), effect(card, index)) == clause


def test_the_opposite_of_several_conditions_is_any_one_failing():
    assert cardtext.condition(game(), effect("Giant Kozaky", 1)) == (
        "this card was not attacked while face-down or no monster has lost the battle "
        "and this card has been through damage calculation"
    )


def test_a_silenced_link_keeps_the_number_of_its_targets():
    assert "Every effect that targets a card in either graveyard" in cardtext.effect_text(
        game(), effect("Necrovalley", 1)
    )


@pytest.mark.parametrize(
    ("card", "said", "unsaid"),
    [
        ("Rekindling", "any of the summoned monsters that have stayed face-up on the field", "rekindled"),
        ("Vampire Lord", "has not missed a standby phase of yours", "main phase"),
        ("Strike Ninja", "was not returned by this card's effect this turn", "dodged"),
        ("Infernal Prodigy", "for the successful summon of a HERO", "counts as"),
        ("Djinn Presider of Rituals", "the summoned monster comes under this effect", "presided"),
        ("Hyper Synchron", "is under this effect, banish the summoned monster.", "counts as"),
        ("Darius", "has its effects negated for as long as", "attached monster has its effects negated"),
        ("Test Tiger", "It is treated as summoned by a Gladiator Beast.", "warmed"),
        ("Gravekeeper's Chief", "Each card in your graveyard is exempt from Necrovalley.", "beyond"),
        ("Prisma", "a card in your extra deck with a named material in your deck", "for which"),
        ("Manticore of Darkness", "is discarded for the hand limit", "by the rules"),
        ("Gemini Imps", "make you discard, or that could offer a choice and might", "that might"),
        ("Grave Ohja", "and either this card is not the attacked monster or the defending side", "defenders"),
        ("Gorz", "Its ATK and DEF become", "each"),
        ("Treeborn Frog", "no spell or trap or Treeborn Frog", "or a Treeborn"),
        ("Gravekeeper's Servant", "its controller must send the top card of their deck", "your"),
        ("Magical Merchant", "the first that is a spell or trap", "spell and trap"),
        ("Vanity's Fiend", "Neither player can special summon monsters.", "ruleset"),
        ("King Tiger Wanghu", "destroy that card", "once per chain"),
    ],
)
def test_a_card_is_told_without_its_workings(card, said, unsaid):
    text = cardtext.running_text(game(), game().face(game().ruleset.card_named(card)))
    assert said in text
    assert unsaid not in text


def test_a_text_follows_the_reading_of_its_ruling():
    lock = effect("Vanity's Fiend")
    other = next(each for each in game().ruleset.options["beaten-lock"].answers if each != "holds")
    text = cardtext.effect_text(game(), lock, readings={"beaten-lock": other})
    assert text.startswith("While this card has not lost a battle, neither")
