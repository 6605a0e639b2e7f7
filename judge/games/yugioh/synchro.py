"""Synchro summons."""

from __future__ import annotations

from itertools import product

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted
from judge.engine.flow.primitives import move
from judge.engine.mechanics.copies import procedures, summon_now
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Action
from judge.engine.state.modifiers import applying, forbidder, stat, value_of
from judge.games.yugioh.roles import is_barred, roles
from judge.games.yugioh.words import WORDS
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, NUMBER, Default, Keys, OrBare
from judge.language.tree import Term

_NEEDS = Keys(
    {
        "tuner": g.FILTERS,
        "others": g.FILTERS,
        "including": g.FILTERS,
        "min": Default(NUMBER, 1),
        "max": NUMBER,
        "more-tuners": FLAG,
    }
)


def _procedure(needs: object) -> dict[str, object]:
    return {"procedure": "synchro", "from": "extra", "cost": {"synchro-materials": needs}}


@WORDS.card_keys.define("synchro", OrBare(_NEEDS), adds=_procedure)
def _synchro(_: Term, __: Compiler) -> None:
    """It can be synchro summoned: with such a `tuner`, and from `min` to `max` such `others`, `including` one that
    fits these filters."""


def _only_text(term: Term, say: Say) -> str:
    if term.value["one-from"]:
        return say.fill("can be a synchro material only with one other monster, from {one-from:your}", term)
    also = ", and only" * bool(term.value["for"])
    return say.fill(f"can be a synchro material only[ for {{for}}][{also} if every other material {{with:is}}]", term)


@WORDS.grants.define("synchro-only", Keys({"for": g.FILTERS, "with": g.FILTERS, "one-from": g.ZONE}), _only_text)
def _synchro_only(term: Term, c: Compiler) -> Granted:
    """As a material, it limits the monster that is summoned (`for`) and the other materials (`with`), which
    may have to be just `one-from` another zone of yours."""
    tests = tuple(term.value[key] and c.filters(term.value[key]) for key in ("for", "with"))
    yield "synchro-only", lambda _: tests
    if zone := term.value["one-from"]:
        yield "synchro-partner", lambda _: zone


def _materials_text(term: Term, say: Say) -> str:
    say.call("paid", "its materials", several=True)
    needs = {} if term.value is True else term.value

    def noun(key: str, *, plural: bool = False) -> str:
        text = say.noun(needs[key], plural=plural) if needs.get(key) else "card" + "s" * plural
        return text.replace("card", "monster", 1)

    tuner = noun("tuner").replace("monster", "tuner monster", 1)
    least = say.value(needs.get("min", 1), "count")
    others = f"{least} or more other {noun('others', plural=True)}"
    if most := needs.get("max"):
        others = f"{least if most == needs['min'] else f'{least} to {most}'} other {noun('others', plural=most > 1)}"
    others += f", including {say.value(needs['including'])}" if needs.get("including") else ""
    return (
        f"send {say.value(tuner, 'a')} and {others}, whose levels add up to its own, from your field to the graveyard"
    )


def _levels(act: Act, card: Card) -> set[int]:
    """The levels that *card* may count as, for the monster that *act* summons."""
    if is_barred(act, card, "synchro", act.source):
        return set()
    given = [each for each in roles(act, card, "synchro", act.source) if each.level is not None]
    own = [] if any(each.only for each in given) else [stat(act.duel, card, "level")]
    return {*own, *(each.level for each in given if each.level is not None)}


@WORDS.actions.define("synchro-materials", OrBare(_NEEDS), _materials_text)
def _synchro_materials(term: Term, c: Compiler) -> Action:
    """The cost of a synchro summon: a face-up tuner and other face-up monsters, whose levels add up to this card's."""
    needs = c.implied(_NEEDS, {}, term) if term.value is True else term.value
    more_tuners, is_tuner = needs["more-tuners"], c.filters(c.implied(g.FILTERS, {"subtype": "tuner"}, term))
    tuner_fits, other_fits = (c.filters(needs[key] or c.implied(g.FILTERS, {}, term)) for key in ("tuner", "others"))
    named = needs["including"] and c.filters(needs["including"])
    count = {"min": needs["min"] + 1, "max": needs["max"] and needs["max"] + 1}
    own = {"from": "monsters", "side": "you", "face": "up", "count": count}
    chosen = c.cards(c.implied(g.CARDS, own, term))
    on_field = chosen.cards

    def partners(act: Act, cards: list[Card]) -> dict[Card, str]:
        return {card: value_of(each) for card in cards for each in applying(act.duel, "synchro-partner", card)}

    def at_hand(act: Act) -> list[Card]:
        found = on_field(act)
        zones = dict.fromkeys(partners(act, found).values())
        return [*found, *(card for zone in zones for card in act.player.zones[zone] if card.face.kind == "monster")]

    def accepts(act: Act, group: list[Card]) -> bool:
        duel, tuners = act.duel, [card for card in group if is_tuner(act, card)]
        if len(tuners) != 1 and not more_tuners:
            return False
        if (act.source.printed.get("level") or 0) not in map(sum, product(*(_levels(act, card) for card in group))):
            return False
        if named and not any(named(act, card) for card in group if card not in tuners):
            return False
        wanted = [partners(act, group).get(card) for card in group]
        elsewhere = [card.zone for card in group if not card.on_field]
        if elsewhere != list(filter(None, wanted)) or (elsewhere and len(group) != 2):
            return False
        for card in group:
            for limit in applying(duel, "synchro-only", card):
                result, fellows = value_of(limit)
                others = [each for each in group if each is not card]
                if (result and not result(act, act.source)) or (
                    fellows and not all(fellows(act, each) for each in others)
                ):
                    return False
        return any(
            (tuner_fits(act, tuner) or any(each.substitute for each in roles(act, tuner, "synchro", act.source)))
            and all(other_fits(act, card) for card in group if card is not tuner)
            for tuner in tuners
        )

    def run(act: Act, cards: list[Card]) -> bool:
        move(act.duel, cards, act.duel.game.graveyard, "sent", "summon", act, "synchro-summon")
        return True

    chosen.cards, chosen.accepts = at_hand, accepts
    return Action(
        run,
        chosen,
        lambda act, card: not forbidder(act.duel, "be-material", card, act.player),
        sends_to=c.game.graveyard,
    )


@WORDS.actions.define("synchro-summon", g.CardsOf("reserve", 1), "synchro summon {:from}", done="summoned")
def _synchro_summon(term: Term, c: Compiler) -> Action:
    """With its own materials, which are picked as the effect resolves."""
    return Action(
        lambda act, cards: summon_now(act, cards[0], "synchro"),
        c.cards(term.value),
        lambda act, card: bool(procedures(act, card, "synchro")),
        asks=1,
    )
