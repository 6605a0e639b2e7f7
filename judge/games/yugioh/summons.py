"""Normal summons and sets, flip summons, changes of position, and synchro summons."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.acts import Act, Ground, Refusal, Summon
from judge.engine.board import ATTACK, DEFENSE, SET, Card
from judge.engine.continuous import applying, forbidder, has, stat, value_of
from judge.engine.definitions import Action, Effect, Face, Flow, Pick
from judge.engine.language.effects import compile_effect
from judge.engine.language.lasting import Granted, define_flag
from judge.engine.language.moves import can_tribute
from judge.engine.language.selectors import MANY, card_test, selector
from judge.engine.language.source import Source
from judge.engine.primitives import move, put, turn_to
from judge.engine.summons import SetCard, room_refusal, summon
from judge.engine.vocabulary import Verb
from judge.games.yugioh.words import WORDS

for _name in ("needs-no-tribute", "tribute-as-yours"):
    define_flag(WORDS.grants, _name)


def _tributes(act: Act) -> list[Card]:
    duel, player = act.duel, act.player
    lent = [card for card in duel.fighters(player.other) if has(duel, "tribute-as-yours", card, player)]
    cards = [*duel.fighters(player), *lent]
    return [card for card in cards if can_tribute(act, card) and not forbidder(duel, "tribute-summon", card, player)]


def _tributes_needed(act: Act) -> tuple[int, int]:
    duel, level = act.duel, act.source.printed.get("level") or 0
    needed = (level >= duel.option("one-tribute-level")) + (level >= duel.option("two-tribute-level"))
    return (0 if has(duel, "needs-no-tribute", act.card) else needed), needed


_TRIBUTES = Pick("cost", "tributes", _tributes, _tributes_needed, leaves=True)


def normal_refusal(act: Act, deed: str) -> Refusal | None:
    duel, card = act.duel, act.source
    if card.zone != duel.game.hand:
        return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone}, ("normal-summon",))
    if card.face.kind != "monster":
        return Refusal("not-a-fighter", Ground.PLACE)
    if "no-normal-summon" in card.face.limits:
        return Refusal("summon-limit", Ground.CONDITION)
    if by := forbidder(duel, deed, card, act.player):
        return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
    if act.player.done.count("turn-summon") >= duel.option("normal-summons"):
        return Refusal("summon-used", Ground.CONDITION, cites=("normal-summons",))
    return None


def _pay_tributes(plan: Act) -> frozenset[str]:
    plan.player.done.append("turn-summon")
    if tributes := plan.cards("tributes"):
        move(plan.duel, tributes, plan.duel.game.graveyard, "tributed", "summon", plan, "tributes")
    return frozenset({"normal", "tribute"} if tributes else {"normal"})


@WORDS.verb
class NormalSummon(Verb):
    name = "summon"
    keys = ("tribute",)

    def refusal(self, act: Act) -> Refusal | None:
        return normal_refusal(act, "normal-summon")

    def picks(self, act: Act) -> Sequence[Pick]:
        return (_TRIBUTES,)

    def futile(self, act: Act) -> Refusal | None:
        return room_refusal(act, act.duel.game.fighters)

    def perform(self, plan: Act) -> Flow[None]:
        def pay(what: Summon) -> Flow[None]:
            what.how = _pay_tributes(plan)
            yield from ()

        yield from summon(plan.duel, Summon(plan, [plan.source], frozenset({"normal"}), [ATTACK], pay=pay))


@WORDS.verb
class SetMonsterOrCard(SetCard):
    keys = ("tribute",)

    def refusal(self, act: Act) -> Refusal | None:
        return normal_refusal(act, "set-fighter") if act.source.face.kind == "monster" else super().refusal(act)

    def picks(self, act: Act) -> Sequence[Pick]:
        return (_TRIBUTES,) if act.source.face.kind == "monster" else ()

    def futile(self, act: Act) -> Refusal | None:
        return room_refusal(act, act.duel.game.fighters) if act.source.face.kind == "monster" else None

    def perform(self, plan: Act) -> Flow[None] | None:
        duel, card = plan.duel, plan.source
        if card.face.kind != "monster":
            return super().perform(plan)
        how = _pay_tributes(plan)
        duel.pause()
        put(duel, card, plan.player, duel.game.fighters, SET)
        card.fresh, card.summoned_by = True, how
        plan.player.done.append("set-fighter")
        duel.note("card-set", "set-fighter", player=plan.player.label, card=card.mention)
        return None


def _turning_refusal(act: Act, *, face_down: bool) -> Refusal | None:
    duel, card = act.duel, act.source
    if card.zone != duel.game.fighters:
        return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone}, ("position-change",))
    if (card.position == SET) != face_down:
        return Refusal("not-face-down" if face_down else "needs-flip-summon", Ground.CONDITION)
    if card.fresh or card.turned or card.attacks:
        why = "arrived" if card.fresh else "turned" if card.turned else "attacked"
        return Refusal("position-fixed", Ground.CONDITION, {"why": why})
    by = forbidder(duel, "change-position", card, act.player)
    if by := by or (forbidder(duel, "flip-summon", card, act.player) if face_down else None):
        return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
    return None


@WORDS.verb
class FlipSummon(Verb):
    name = "flip_summon"

    def refusal(self, act: Act) -> Refusal | None:
        return _turning_refusal(act, face_down=True)

    def perform(self, plan: Act) -> Flow[None]:
        yield from summon(plan.duel, Summon(plan, [plan.source], frozenset({"flip"}), [ATTACK]))


@WORDS.verb
class ChangePosition(Verb):
    name = "change_position"

    def refusal(self, act: Act) -> Refusal | None:
        return _turning_refusal(act, face_down=False)

    def perform(self, plan: Act) -> None:
        card = plan.source
        card.turned = True
        plan.player.done.append("change-position")
        turn_to(plan.duel, [card], [DEFENSE if card.position == ATTACK else ATTACK], "position-change")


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
    needs.map.allow(("tuner", "others", "min"))
    is_tuner = card_test(source.of({"subtype": "tuner"}))
    tuner_fits, other_fits = (card_test(needs[key]) for key in ("tuner", "others"))
    count = {"min": needs["min"].number(1) + 1, "max": MANY}
    chosen = selector(source.of({"from": "monsters", "side": "you", "face": "up", "count": count}))

    def accepts(act: Act, group: list[Card]) -> bool:
        duel, tuners = act.duel, [card for card in group if is_tuner(act, card)]
        if len(tuners) != 1 or sum(stat(duel, card, "level") for card in group) != act.source.printed.get("level"):
            return False
        for card in group:
            for limit in applying(duel, "synchro-only", card):
                result, partners = value_of(limit)
                others = [each for each in group if each is not card]
                if (result and not result(act, act.source)) or (
                    partners and not all(partners(act, each) for each in others)
                ):
                    return False
        return all((tuner_fits if card in tuners else other_fits)(act, card) for card in group)

    def run(act: Act, cards: list[Card]) -> bool:
        move(act.duel, cards, act.duel.game.graveyard, "sent", "summon", act, "synchro-summon")
        return True

    chosen.accepts = accepts
    return Action(run, chosen, lambda act, card: not forbidder(act.duel, "be-material", card, act.player), removes=True)
