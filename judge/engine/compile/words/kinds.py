"""The words that put a card on the field as another kind, or among the supports without playing it."""

from __future__ import annotations

from typing import Any

from judge.engine.compile.compiler import Compiler
from judge.engine.mechanics.kinds import has_room, place
from judge.engine.mechanics.summons import pick_position, special_summon_refusal, summon, summoning_room
from judge.engine.state.acts import Act, Summon
from judge.engine.state.board import DEFENSE, SET, Card
from judge.engine.state.definitions import Action, Being, Flow
from judge.engine.state.guises import become, face_as
from judge.engine.state.modifiers import forbidder, has
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.scope import Scope
from judge.language.shapes import FLAG, NUMBER, Keys, Many, Schema, Shape, Value, Written
from judge.language.tree import Term
from judge.rulebook.errors import InputError

word = GENERAL.actions.define


class _Being(Shape):
    label = "{kind: KIND, subtype: SUBTYPE, STAT: N, PROPERTY: VALUE, still: true}"

    def _keys(self, scope: Scope) -> Keys:
        printed = dict.fromkeys(scope.book.stats, NUMBER) | {each: Many(Value(each)) for each in scope.book.properties}
        return Keys({"kind": g.KIND, "subtype": Many(g.SUBTYPE), "still": FLAG, **printed}, ("kind",))

    def parse(self, written: Written, scope: Scope) -> Being:
        keys = self._keys(scope).parse(written, scope)

        def given(names: list[str]) -> tuple[tuple[str, Any], ...]:
            return tuple((name, keys[name]) for name in names if keys[name] not in (None, ()))

        return Being(
            keys["kind"], keys["subtype"], given(scope.book.stats), given(scope.book.properties), keys["still"]
        )

    def schema(self, scope: Scope) -> Schema:
        return self._keys(scope).schema(scope)


def _being(term: Term, c: Compiler, zone: str) -> Being | None:
    """What a card makes of itself is also what it is if a starting board has it in that zone."""
    being: Being | None = term["being"]
    if being and c.game.book.types[being.kind].zone != zone:
        raise InputError(term.place, f'a {being.kind} cannot be in "{zone}".')
    if being and term.value.is_self:
        c.face.guises[zone] = being
    return being


@GENERAL.card_keys.define("being", _Being(), "In a zone of another kind of card, it is {}.")
def _being_when_diverted(term: Term, c: Compiler) -> None:
    """What it is in the zone of that kind, when it is diverted or set there, or a starting board has it there."""
    c.face.guises[c.game.book.types[term.value.kind].zone or ""] = term.value


@word(
    "summon-as",
    g.CardsOf("hand", 1),
    "special summon {} as {being}[ in {position} position]",
    {"being": _Being(), "position": g.POSITION},
)
def _summon_as(term: Term, c: Compiler) -> Action:
    """Special summons cards that are no fighters, `being` one until they change zone. One that is `still` of its own
    kind goes back among the supports if it is turned face-down, or negated as that kind."""
    game, allowed = c.game, [term["position"]] if term["position"] else []
    being = _being(term, c, game.fighters)
    if being is None:
        raise InputError(term.place, 'this needs "being".')

    def room(act: Act) -> int:
        return summoning_room(act, act.player, act.leaving)

    def able(act: Act, card: Card) -> bool:
        sample = Card(-1, face_as(game, card.own_face, being), act.player, act.player, "")
        return not special_summon_refusal(act, sample, face_up=allowed != [SET])

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        if len(cards) > room(act):
            return False
        positions = []
        for card in cards:
            is_shown = allowed == [SET] and has(act.duel, "sets-face-up", card, act.player)
            positions.append((yield from pick_position(act, [DEFENSE] if is_shown else allowed)))
        what = Summon(act, cards, frozenset({"special"}), positions, by_effect=True)
        what.on_arrival = lambda card: become(act.duel, card, being)
        return (yield from summon(act.duel, what))

    return Action(run, c.cards(term.value), able, room=room)


@word(
    "place-card",
    g.CardsOf("hand", 1),
    "place {} face-up[ as {being}][, as its activation{activated:?}]",
    {"being": _Being(), "activated": FLAG},
)
def _place_card(term: Term, c: Compiler) -> Action:
    """Puts cards face-up among your supports, `being` another kind if that is given. With `activated` it counts as
    their activation, though it starts no chain."""
    zone = c.zone("supports", term)
    being = _being(term, c, zone)

    def able(act: Act, card: Card) -> bool:
        duel = act.duel
        bans = ("activate", "activate-card") if term["activated"] else ()
        if any(forbidder(duel, deed, card, act.player) for deed in bans) or card.face.type.vanishes:
            return False
        return (being is not None or card.face.type.zone == zone) and (
            has_room(act) or bool(card.face.type.takes_no_slot)
        )

    def run(act: Act, cards: list[Card]) -> bool:
        placed = []
        for card in cards:
            if able(act, card):
                place(act, card, being)
                placed.append(card)
                if term["activated"]:
                    act.duel.record("activated", card, act.player, how="activation", source=card.face.types)
        act.affected = placed
        return bool(placed)

    return Action(run, c.cards(term.value), able)
