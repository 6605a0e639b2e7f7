"""Synchro summons."""

from __future__ import annotations

from judge.engine.compile.effects import compile_effect
from judge.engine.compile.lasting import Granted
from judge.engine.compile.selectors import MANY, card_test, selector
from judge.engine.compile.source import Source
from judge.engine.flow.primitives import move
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Action, Effect, Face
from judge.engine.state.modifiers import applying, forbidder, stat, value_of
from judge.games.yugioh.words import WORDS


@WORDS.card_keys.word("synchro")
def _synchro(source: Source, face: Face) -> Effect:
    """`true`, or `{tuner: FILTERS, others: FILTERS, min: N}` where the materials are limited."""
    effect = {"procedure": "synchro", "from": "extra", "cost": {"synchro-materials": source.value}}
    return compile_effect(source.of(effect), face)[0]


@WORDS.grants.word("synchro-only")
def _synchro_only(source: Source) -> Granted:
    """As a material, it limits the monster that is summoned (`for`) and the other materials (`with`)."""
    source.map.allow(("for", "with"))
    tests = tuple(card_test(source[key]) if source[key] else None for key in ("for", "with"))
    yield "synchro-only", lambda _: tests


@WORDS.actions.word("synchro-materials")
def _synchro_materials(source: Source) -> Action:
    """One face-up tuner of yours and other face-up monsters, whose levels add up to this card's."""
    needs = source if isinstance(source.value, dict) else source.of({})
    needs.map.allow(("tuner", "others", "min", "more-tuners"))
    more_tuners = needs["more-tuners"].flag()
    is_tuner = card_test(source.of({"subtype": "tuner"}))
    tuner_fits, other_fits = (card_test(needs[key]) for key in ("tuner", "others"))
    count = {"min": needs["min"].number(1) + 1, "max": MANY}
    chosen = selector(source.of({"from": "monsters", "side": "you", "face": "up", "count": count}))

    def accepts(act: Act, group: list[Card]) -> bool:
        duel, tuners = act.duel, [card for card in group if is_tuner(act, card)]
        if (len(tuners) != 1 and not more_tuners) or sum(
            stat(duel, card, "level") for card in group
        ) != act.source.printed.get("level"):
            return False
        for card in group:
            for limit in applying(duel, "synchro-only", card):
                result, partners = value_of(limit)
                others = [each for each in group if each is not card]
                if (result and not result(act, act.source)) or (
                    partners and not all(partners(act, each) for each in others)
                ):
                    return False
        return any(
            tuner_fits(act, tuner) and all(other_fits(act, card) for card in group if card is not tuner)
            for tuner in tuners
        )

    def run(act: Act, cards: list[Card]) -> bool:
        move(act.duel, cards, act.duel.game.graveyard, "sent", "summon", act, "synchro-summon")
        return True

    chosen.accepts = accepts
    return Action(
        run,
        chosen,
        lambda act, card: not forbidder(act.duel, "be-material", card, act.player),
        sends_to=source.game.graveyard,
    )
