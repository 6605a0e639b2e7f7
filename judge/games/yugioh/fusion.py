"""Fusion, contact fusion and ritual summons: a monster, and materials that must fit it as a group."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple, cast

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.expressions import MANY
from judge.engine.compile.words.moves import can_go, can_tribute, missing_required_tribute
from judge.engine.flow.primitives import move
from judge.engine.mechanics.summons import (
    pick_position,
    special_summon_refusal,
    summon,
    summoning_room,
    use_as_materials,
)
from judge.engine.state.acts import Act, Summon
from judge.engine.state.board import SET, Card, mentions
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Action, Flow, Test
from judge.engine.state.modifiers import forbidder, has, shield, stat, traits
from judge.games.yugioh.roles import is_barred, roles
from judge.games.yugioh.words import WORDS
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, NOTHING, Default, Many, OneOf
from judge.language.tree import Cards, Span, Term
from judge.rulebook.errors import InputError


class Recipe(NamedTuple):
    """One test for each material. If `more`, any number of further ones may fit the last."""

    tests: tuple[Test, ...]
    more: bool
    names: frozenset[str]
    named: tuple[int, ...] = ()  # the indexes of the tests that ask for a name

    def is_made_by(self, act: Act, group: Sequence[Card]) -> bool:
        spare = len(group) - len(self.tests)
        return (spare == 0 or (spare > 0 and self.more)) and _fill(act, (*self.tests, *self.tests[-1:] * spare), group)

    def is_made_with(self, act: Act, group: Sequence[Card], substitutes: Sequence[Card]) -> bool:
        """At most one of *substitutes* may stand in for a material that is named."""
        return self.is_made_by(act, group) or any(
            _fill(act, self._without(index, len(group)), [each for each in group if each is not card])
            for card in substitutes
            if card in group
            for index in self.named
        )

    def _without(self, index: int, size: int) -> tuple[Test, ...]:
        return *self.tests[:index], *self.tests[index + 1 :], *self.tests[-1:] * (size - len(self.tests))

    def usable(self, act: Act, cards: Sequence[Card]) -> list[Card]:
        free = (card for card in cards if not forbidder(act.duel, "be-fusion-material", card, act.player))
        return [card for card in free if any(test(act, card) for test in self.tests)]


def _fill(act: Act, tests: Sequence[Test], cards: Sequence[Card]) -> bool:
    if not tests:
        return True
    fitting = [card for card in cards if tests[0](act, card)]
    tried = fitting[:1] if len(set(tests)) == 1 else fitting
    return any(_fill(act, tests[1:], [each for each in cards if each is not card]) for card in tried)


@WORDS.card_keys.define("fusion", Many(g.CardsOf("anywhere", 1)), "its materials are {:and}")
def _fusion(term: Term, c: Compiler) -> Recipe:
    """Its materials, each with a `count` if that is not 1. The last may have `count: {min: N}`."""
    parts: tuple[Cards, ...] = term.value
    counts = [each.count for each in parts if isinstance(each.count, Span)]
    if len(counts) < len(parts) or any(type(each.min) is not int for each in counts):
        raise InputError(term.place, 'the "count" of a material is a number, or {min: N}.')
    tests = [c.filters(replace(each.filters, hidden=True)) for each in parts]
    repeated = [test for test, count in zip(tests, counts, strict=True) for _ in range(cast(int, count.min))]
    names = frozenset(name for each in parts for name in each.filters.get("name") or ())
    by_name = [test for test, each in zip(tests, parts, strict=True) if each.filters.get("name")]
    named = tuple(index for index, test in enumerate(repeated) if test in by_name)
    return Recipe(tuple(repeated), bool(counts) and not counts[-1].is_exact, names, named)


@WORDS.card_keys.define("no-substitutes", NOTHING, "Nothing can stand in for its materials.")
def _no_substitutes(_: Term, __: Compiler) -> None:
    """Its fusion summon needs the very materials that it names."""


@WORDS.filters.define("material-of", g.REFERENCE, "is a named material of {}")
def _material_of(term: Term, c: Compiler) -> Test:
    """One of those names it as a material."""
    known = c.reference(term.value)

    def test(act: Act, card: Card) -> bool:
        recipes = [each.card.face.extras.get("fusion") for each in known(act)]
        return any(recipe and recipe.names & traits(act.duel, card, "name") for recipe in recipes)

    return test


def _at_hand(act: Act, cards: Sequence[Card]) -> list[Card]:
    """The opponent's face-down monsters are not known to fit."""
    return [card for card in cards if card.controller is act.player or card.position != SET]


def _contact_text(term: Term, say: Say) -> str:
    say.call("paid", "its materials", several=True)
    if term.value == "send":
        return "send its materials from either field to the graveyard"
    if term.value == "banish":
        return "banish its materials from your field"
    return "return its materials from your field to the deck"


@WORDS.actions.define(
    "tribute-materials", g.REFERENCE, "tribute this card and the other materials of {}, all face-up on your field"
)
def _tribute_materials(term: Term, c: Compiler) -> Action:
    """As a cost: the materials of that fusion monster, this card among them. One may be a substitute."""
    known = c.reference(term.value)
    chosen = c.cards(
        c.implied(
            g.CARDS, {"from": c.game.fighters, "side": "you", "face": "up", "except": "self", "count": {"min": 1}}, term
        )
    )

    def accepts(act: Act, group: list[Card]) -> bool:
        monster, group = known(act)[0].card, [act.source, *group]
        recipe: Recipe | None = monster.face.extras.get("fusion")
        substitutes = [card for card in group if any(each.substitute for each in roles(act, card, "fusion", monster))]
        return can_tribute(act, act.source) and recipe is not None and recipe.is_made_with(act, group, substitutes)

    def run(act: Act, cards: list[Card]) -> bool:
        return bool(move(act.duel, [act.source, *cards], c.game.graveyard, "tributed", act.cause, act))

    chosen.accepts = accepts
    return Action(run, chosen, can_tribute, sends_to=c.game.graveyard)


@WORDS.actions.define("contact-materials", OneOf("way", ("to-deck", "banish", "send")), _contact_text)
def _contact_materials(term: Term, c: Compiler) -> Action:
    """`to-deck` and `banish` take your own; `send` sends them from either field to the graveyard."""
    sends, game = term.value == "send", c.game
    zone, kind = {"send": (game.graveyard, "sent"), "banish": (game.banished, "banished")}.get(
        term.value, (game.draw_deck, "returned")
    )
    chosen = c.cards(c.implied(g.CARDS, {"side": "both" if sends else "you", "count": {"min": 2}}, term))
    chosen.accepts = lambda act, group: act.source.face.extras["fusion"].is_made_by(act, group)

    def able(act: Act, card: Card) -> bool:
        recipe: Recipe = act.source.face.extras["fusion"]
        named = card.zone == game.fighters or card.name in recipe.names
        return named and bool(recipe.usable(act, _at_hand(act, [card]))) and can_go(act, card, zone)

    def run(act: Act, cards: list[Card]) -> bool:
        move(act.duel, cards, zone, kind, "summon", act, "contact-summon")
        return True

    return Action(run, chosen, able, sends_to=zone)


class Materials(NamedTuple):
    """The cards that could go into one monster, and which groups of them do."""

    cards: list[Card]
    low: int
    high: int
    accepts: Callable[[list[Card]], bool]
    usual: Sequence[Card] = ()
    lent: Sequence[Card] = ()  # those that another effect lets be banished in the place of the usual ones

    def groups(self) -> Iterator[list[Card]]:
        sizes = range(self.low, min(self.high, len(self.cards)) + 1)
        return filter(self.accepts, (list(group) for size in sizes for group in combinations(self.cards, size)))

    def pick(self, act: Act) -> Flow[list[Card]]:
        picked: list[Card] = yield Choice(
            "cards", act.player, act, self.cards, self.low, self.high, self.accepts, purpose="materials"
        )
        return picked


def _is_monster(card: Card) -> bool:
    return card.face.kind == "monster" and (not card.on_field or card.zone == card.face.type.zone)


def _leaves_room(act: Act, group: Sequence[Card]) -> bool:
    return summoning_room(act, act.player, act.leaving.union(group)) > 0


def _lent(act: Act, monster: Card) -> list[Card]:
    """A role that says nothing more lets a card be banished from wherever it is."""
    cards = [card for zone in act.player.zones.values() for card in zone] if "as-material" in act.duel.modifiers else []
    cards = [card for card in cards if _is_monster(card) and can_go(act, card, act.duel.game.banished)]
    return [card for card in cards if any(each.is_plain for each in roles(act, card, "fusion", monster))]


def _fusion_materials(term: Term, c: Compiler, zone: str, *, summons: bool) -> Callable[[Act, Card], Materials]:
    pool = c.cards(term["materials"])

    def materials(act: Act, monster: Card) -> Materials:
        recipe: Recipe | None = monster.face.extras.get("fusion")
        if recipe is None or any(effect.kind == "procedure" for effect in monster.face.effects):
            return Materials([], 1, 0, bool)  # one that has a contact fusion comes in no other way
        # The opponent's hand and deck are never open to a fusion.
        cards = [card for card in _at_hand(act, pool.cards(act)) if card.on_field or card.controller is act.player]
        usual = [card for card in cards if _is_monster(card) and can_go(act, card, zone)]
        lent = _lent(act, monster) if summons else []
        cards = list(dict.fromkeys((*usual, *lent)))
        cards = [card for card in cards if not shield(act, "effects", card)]
        cards = [card for card in cards if not is_barred(act, card, "fusion", monster)]
        free = [] if "no-substitutes" in monster.face.extras else cards
        substitutes = [card for card in free if any(each.substitute for each in roles(act, card, "fusion", monster))]
        cards = list(dict.fromkeys([*recipe.usable(act, cards), *substitutes]))
        size = len(recipe.tests)

        def accepts(group: list[Card]) -> bool:
            if lent and not (set(group) <= set(usual) or set(group) <= set(lent)):
                return False
            return recipe.is_made_with(act, group, substitutes) and (not summons or _leaves_room(act, group))

        return Materials(cards, size, MANY if recipe.more else size, accepts, usual, lent)

    return materials


def _summon_with(
    term: Term, c: Compiler, how: str, materials: Callable[[Act, Card], Materials], zone: str, kind: str
) -> Action:
    def able(act: Act, card: Card) -> bool:
        return not special_summon_refusal(act, card, own_way=how) and any(materials(act, card).groups())

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        duel, at_hand = act.duel, materials(act, cards[0])
        used = yield from at_hand.pick(act)
        is_lent = set(used) <= set(at_hand.lent)
        if is_lent and set(used) <= set(at_hand.usual):
            (is_lent,) = yield Choice("agree", act.player, act, (True, False), purpose="banish")
        buried = [card for card in used if is_lent or card.zone == duel.game.graveyard == zone]
        if others := [card for card in used if card not in buried]:
            move(duel, others, zone, kind, "effect", act, f"{how}-summon")
        if buried:
            move(
                duel,
                buried,
                duel.game.banished,
                "banished",
                "substitute" if is_lent else "effect",
                act,
                f"{how}-summon",
            )
        duel.break_timing()
        position = yield from pick_position(act)
        ways = frozenset({"special", "own-way", how})
        return (yield from summon(duel, Summon(act, cards, ways, [position], by_effect=True, materials=used)))

    return Action(run, c.cards(term.value), able, asks=1)


_FUSION, _MATERIALS = g.CardsOf("reserve", 1), Default(g.CardsOf(side="you"), {})


def _fusing(term: Term, say: Say) -> str:
    pattern = "show {:from} and send its materials {materials} to the graveyard"
    if term.word == "fusion-summon":
        use = "banishing{banishing}" if term["banishing"] else "using"
        pattern = f"fusion summon {{:from}}, {use} materials {{materials}}"
    return say.fill(pattern, term, materials=say.place(term["materials"], taken=True))


@WORDS.actions.define("fusion-summon", _FUSION, _fusing, {"materials": _MATERIALS, "banishing": FLAG}, done="summoned")
def _fusion_summon(term: Term, c: Compiler) -> Action:
    """With `materials` that fit; `banishing` them, or else sending them to the graveyard."""
    zone, kind = (c.game.banished, "banished") if term["banishing"] else (c.game.graveyard, "sent")
    return _summon_with(term, c, "fusion", _fusion_materials(term, c, zone, summons=True), zone, kind)


@WORDS.actions.define("send-materials", _FUSION, _fusing, {"materials": _MATERIALS}, done="shown")
def _send_materials(term: Term, c: Compiler) -> Action:
    """Show a fusion monster and send its materials to the graveyard, without summoning it yet. For the effect to be
    activated, nothing may forbid that summon."""
    graveyard = c.game.graveyard
    materials = _fusion_materials(term, c, graveyard, summons=False)

    def able(act: Act, card: Card) -> bool:
        refusal = special_summon_refusal(act, card, own_way="fusion", face_up=False)
        is_banned = refusal and (refusal.kind == "summon-limit" or not act.resolved)
        return not is_banned and any(materials(act, card).groups())

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        act.duel.note("picked", player=act.player.label, cards=mentions(cards))
        used = yield from materials(act, cards[0]).pick(act)
        move(act.duel, used, graveyard, "sent", "effect", act, "fusion-summon")
        use_as_materials(act, used, cards[0], frozenset({"fusion", "in-advance"}))
        return True

    return Action(run, c.cards(term.value), able, asks=1)


def _ritual_text(term: Term, say: Say) -> str:
    used = "tributing monsters from your hand or field"
    if term["materials"]:
        used = f"sending to the graveyard {say.value(term['materials'], 'plural')}"
    total = "add up to exactly" if term["exactly"] else "reach"
    return f"ritual summon {say.value(term.value, 'from')}, {used} that {total} its level"


@WORDS.actions.define(
    "ritual-summon",
    g.CardsOf("hand", 1),
    _ritual_text,
    {"materials": g.CardsOf(side="you"), "exactly": FLAG},
    done="summoned",
)
def _ritual_summon(term: Term, c: Compiler) -> Action:
    """Monsters from your hand or field whose levels reach its own, with none to spare; or make it `exactly`.
    Other `materials` are sent to the graveyard, and not tributed."""
    game = c.game
    usual = {"kind": "monster", "side": "you", "from": [game.hand, game.fighters]}
    pool, sends = c.cards(term["materials"] or c.implied(g.CARDS, usual, term)), term["materials"] is not None

    def materials(act: Act, monster: Card) -> Materials:
        duel, wanted = act.duel, monster.printed.get("level") or 0
        lent = [] if sends else duel.fighters(act.player.other)
        lent = [card for card in lent if card.showing and has(duel, "tribute-as-yours", card, act.player)]
        cards = [card for card in (*pool.cards(act), *lent) if card is not monster]
        cards = [
            card
            for card in cards
            if sends or (can_tribute(act, card) if card.on_field else not forbidder(duel, "tribute", card, act.player))
        ]
        for card in act.player.zones[game.graveyard] if "as-material" in duel.modifiers and not sends else ():
            if roles(act, card, "ritual", monster) and can_go(act, card, game.banished):
                cards.append(card)
        cards = [card for card in cards if not is_barred(act, card, "ritual", monster)]
        whole = [card for card in cards if any(each.counts == "all" for each in roles(act, card, "ritual", monster))]

        def accepts(group: list[Card]) -> bool:
            levels = [stat(duel, card, "level") for card in group]
            enough = 0 <= sum(levels) - wanted < (1 if term["exactly"] else min(levels))
            enough = enough or (len(group) == 1 and group[0] in whole)
            return enough and _leaves_room(act, group) and not missing_required_tribute(act, lent, group)

        return Materials(cards, 1, max(wanted, 1), accepts)

    return _summon_with(term, c, "ritual", materials, game.graveyard, "sent" if sends else "tributed")
