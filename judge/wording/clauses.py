"""A ruling's steps as short clauses that say who does what, each weighed by how much a player would care."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from judge.engine.state.acts import Act, Omission, Refusal, Step
from judge.engine.state.board import Mention
from judge.engine.state.definitions import BLANK
from judge.language import tree
from judge.scenario.answers import mentioned
from judge.scenario.ruling import Ruling
from judge.wording import cardtext, refusals
from judge.wording.grammar import even_one
from judge.wording.phrases import series, stat_name, stat_value, zone_name
from judge.wording.sentences import Narrator, summon_kind

ASIDE, DETAIL, RESULT, SURPRISE = 0, 10, 20, 30
"""The weights. An aside is told only if it is asked about. A surprise is what a player would expect, not happening."""
_BRIEF = 11
"""The most words of a card's text that a clause quotes."""
_REFERS_BACK = re.compile(r"\b(that|those) cards?\b")
"""Such words lean on an earlier part of the card's text."""
_TIMES = {2: "twice", 3: "three times", 4: "four times", 5: "five times"}
_SILENT = ("start", "chain-resolves", "resolves", "link-negated", "summoned", "doomed", "illegal", "incomplete")
_AS_NARRATED = {
    **dict.fromkeys(("summoned-onto", "slots-blocked"), RESULT),
    **dict.fromkeys(("won", "substituted", "no-battle-damage", "survives-battle", "no-draw"), SURPRISE),
    **dict.fromkeys(("skipped", "picks-attack-target", "turn-ended", "stays-in-phase"), SURPRISE),
    **dict.fromkeys(("will-skip", "may-attack-again"), RESULT),
    **dict.fromkeys(("not-destroyed", "unaffected", "no-damage", "damage-changed", "given-up", "retargeted"), SURPRISE),
    **dict.fromkeys(("replay", "attack-stops", "activates-again", "keeps-one"), SURPRISE),
    **dict.fromkeys(("transformed", "battle-ended", "attack-continues", "equipped", "tie", "berserk"), RESULT),
    **dict.fromkeys(("placed", "reverted", "performs", "shifted", "rearranged", "set-in-attack"), RESULT),
    **dict.fromkeys(("will-battle-twice", "second-battle-phase", "count-advanced"), RESULT),
    **dict.fromkeys(("counters", "returned-to-graveyard", "piercing", "expired"), DETAIL),
    **dict.fromkeys(("life-set", "brought-back"), RESULT),
    **dict.fromkeys(("rolled", "revealed", "looked", "stacked"), DETAIL),
}
_DEEDS = {
    "damage": "deal damage",
    "draw": "draw",
    "mill": "mill",
    "gain-life": "gain life",
    "to-hand": "add a card to the hand",
    "to-deck": "return cards to the deck",
    "special-summon": "special summon",
    "fusion-summon": "fusion summon",
    "banish": "banish",
    "destroy": "destroy",
    "discard": "cause a discard",
    "send": "send a card to the graveyard",
    "take-control": "take control",
    "equip": "equip",
}
"""What an instruction that was left undone is called, where its own text is too long or is no command."""


@dataclass(eq=False)
class Clause:
    """It tells the steps `indexes`, or the omission `why`. `actor` is the link or effect that it is about.

    It `displaces` the cards that it moves, turns or takes, and `hinges` on those whose displacement, from the step
    `since` on, explains it.
    """

    subject: str
    predicate: str
    weight: int
    cards: set[int] = field(default_factory=set)
    indexes: list[int] = field(default_factory=list)
    position: float = 0
    times: int = 1
    actor: Act | None = None
    why: Refusal | None = None
    displaces: set[int] = field(default_factory=set)
    hinges: set[int] = field(default_factory=set)
    since: int = 0

    @property
    def text(self) -> str:
        return f"{self.subject} {self.predicate}".strip()


def clauses(ruling: Ruling, narrator: Narrator) -> list[Clause]:
    """In the order of events. What is repeated is told once, and of a card's changing stats only the last."""
    assert ruling.duel is not None
    teller, found = _Teller(ruling, narrator), dict[object, Clause]()
    every = [*teller.of_steps(), *filter(None, map(teller.of_omission, ruling.duel.omissions))]
    for clause in sorted(every, key=lambda each: each.position):
        is_stat = clause.indexes and ruling.steps[clause.indexes[0]].kind == "stats-changed"
        if earlier := found.get(key := (clause.subject, *sorted(clause.cards)) if is_stat else clause.text):
            earlier.indexes += clause.indexes
            earlier.cards |= clause.cards
            earlier.predicate, earlier.times = clause.predicate, earlier.times + (not is_stat and not clause.why)
        else:
            found[key] = clause
    for clause in found.values():
        times = _TIMES.get(clause.times, f"{clause.times} times")
        clause.predicate += (f" ({times})" if "," in clause.predicate else f" {times}") * (clause.times > 1)
    return list(found.values())


def _uids(cards: Any) -> set[int]:
    return {each.uid for each in cards}


def _mention(act: Act) -> Mention:
    return Mention(act.source.name, act.player.label, act.source.uid)


def _lacks_a_target(omission: Omission) -> bool:
    """What was left undone is done to a target, and its link never took one."""
    action = omission.why.facts["instruction"].action
    return bool(action and action.selector and action.selector.is_target and not omission.actor.bound.get("target"))


def _needs_only_targets(link: Act) -> bool:
    """Then what becomes of its own card explains nothing."""
    nodes = tree.nodes_in(link.effect.node.steps) if link.effect and link.effect.node else []
    is_plain = not any(isinstance(each, tree.Term) and each.table in ("conditions", "amounts") for each in nodes)
    return is_plain and {name for each in nodes if isinstance(each, tree.Cards) for name in each.of} == {"target"}


def _is_aimed(instruction: tree.Step) -> bool:
    """Whether it may turn on a certain card, and not just on whatever its zones hold."""
    cards = instruction.cards
    return bool(not cards or instruction.condition or any(each.of for each in cards.find(tree.Cards)))


class _Teller:
    def __init__(self, ruling: Ruling, narrator: Narrator) -> None:
        self.ruling, self.narrator, self.the, self.game = ruling, narrator, narrator.the, narrator.game
        self.steps = ruling.steps
        self.explained = {step.facts["link"] for step in self.steps if step.kind == "target-gone"}
        self.began = {step.facts["link"]: i for i, step in enumerate(self.steps) if step.kind == "activated"}
        self.beaten = dict(self._beaten())
        self.idle = {step.facts["link"] for step in self.steps if step.kind == "no-result"}

    def _beaten(self) -> Iterator[tuple[int, int]]:
        """The step of each battle that plainly destroys one card, and the step in which it does."""
        battle = None
        for index, step in enumerate(self.steps):
            if step.kind == "compared":
                battle = index
            elif battle is not None and step.kind == "moved" and step.facts["cause"] == "battle":
                is_plain = not step.facts["instead"] and len(step.facts["cards"]) == 1
                fought = self.steps[battle].facts
                yield from [(battle, index)] if is_plain and fought["power"] != fought["against"] else []

    def of_steps(self) -> Iterator[Clause]:
        for index, step in enumerate(self.steps):
            tell: Callable[[Step], Clause | None] = getattr(self, f"_{step.kind.replace('-', '_')}", self._narrated)
            if step.kind not in _SILENT and (clause := tell(step)):
                clause.indexes, clause.position = [index, *clause.indexes], index
                clause.actor = clause.actor or step.facts.get("link") or step.actor
                clause.since = clause.since or self.began.get(step.facts.get("link"), 0)
                clause.cards |= _uids(mentioned(step))
                clause.cards |= {clause.actor.source.uid} if clause.actor and clause.actor.card else set()
                yield clause

    def of_omission(self, omission: Omission) -> Clause | None:
        link, why = omission.actor, omission.why
        instruction = why.facts["instruction"]
        if instruction.word in ("apply", "pick", "toss") and not why.facts.get("by"):
            return None
        deed, is_aimed = self._deed(omission), _is_aimed(instruction.node)
        if why.kind in ("forbidden", "no-room"):
            cause = f"because of {self.the(why.facts['by'])}" if why.kind == "forbidden" else "for lack of room"
            predicate, weight = f"cannot {deed or 'carry out all of its effect'}, {cause}", SURPRISE
            self.idle.discard(link)
        elif _lacks_a_target(omission) and link not in self.idle:
            subject, position = self.the(_mention(link)), omission.before - 0.5
            return Clause(subject, "has no target", DETAIL, {link.source.uid}, position=position, actor=link, why=why)
        elif deed and link not in self.explained | self.idle:
            deed += " anything else" * (deed in ("banish", "destroy") and self._has_moved_cards(link))
            predicate, weight = f"does not {deed}", RESULT if is_aimed and self._is_disturbed(link) else DETAIL
        else:
            return None
        cards = {link.source.uid, *_uids(link.cards("target")), *_uids(filter(None, [why.facts.get("by")]))}
        subject, hinges = self.the(_mention(link)), self._pointed_at(link) if is_aimed else set()
        clause = Clause(subject, predicate, weight, cards, position=omission.before - 0.5, actor=link, why=why)
        clause.hinges, clause.since = set() if weight == SURPRISE else hinges, self.began.get(link, 0)
        return clause

    def _has_moved_cards(self, link: Act) -> bool:
        return any(
            step.kind == "moved" and step.actor is link and step.facts["cause"] == "effect" for step in self.steps
        )

    def _is_disturbed(self, link: Act) -> bool:
        """Whether another effect has moved or turned a card that *link* points at, since it was activated."""
        later = (step for step in self.steps[self.began.get(link, 0) :] if step.kind in ("moved", "turned", "control"))
        by_others = (step for step in later if step.actor and step.actor is not link)
        return any(_uids(mentioned(step)) & self._pointed_at(link) for step in by_others)

    def _deed(self, omission: Omission) -> str | None:
        instruction, player = omission.why.facts["instruction"], omission.actor.player.label
        text = self.narrator.seen_by(cardtext.instruction(self.game, instruction, omission.actor.effect), player, None)
        if not text:  # it only keeps a note, which a card's text does not tell
            return None
        text = text.partition(" (")[0].partition(" if ")[0]
        text = even_one(text) if omission.why.kind == "would-do-nothing" else text
        verb = _DEEDS.get(instruction.word, instruction.word).split("-")[0].split()[0]
        is_command = text.split()[0] == verb != "for" and not _REFERS_BACK.search(text)
        return text if is_command and len(text.split()) <= _BRIEF else _DEEDS.get(instruction.word)

    def _pointed_at(self, link: Act) -> set[int]:
        subjects = [event.card.card for event in link.events if event.card]
        return _uids([*link.cards("target"), *subjects])

    def _doer(self, step: Step) -> Mention | None:
        act = step.actor
        is_effect = act and act.card and act.effect and not act.paying and step.facts.get("cause") != "rule"
        return _mention(act) if act and is_effect and act.verb == "activate" else None

    def _object(self, step: Step, cards: list[Mention]) -> str:
        doer = self._doer(step)
        others = [each for each in cards if not doer or each.uid != doer.uid]
        if all(each.name == BLANK for each in others) and others or len({each.name for each in others}) > 3:
            return f"{len(cards)} cards" if len(cards) > 1 else "a card"
        named = self.the(others) if others else ""
        return (
            named
            if len(others) == len(cards)
            else f"itself, {named}"
            if " and " in named
            else f"itself and {named}"
            if others
            else "itself"
        )

    def _narrated(self, step: Step) -> Clause:
        text = self.narrator.step(step).rstrip(".")
        first, _, rest = text.partition(" ")
        is_name = any(text.startswith(each.name) for each in mentioned(step)) or first.removesuffix("'s") in "AB"
        return Clause("", f"{first if is_name else first.lower()} {rest}", _AS_NARRATED.get(step.kind, ASIDE))

    def _attack_stops(self, step: Step) -> Clause:
        clause, why = self._narrated(step), step.facts["why"]
        if why == "attack-negated" and (doer := self._doer(step)):
            return Clause(self.the(doer), f"negates the attack of {self.the(step.facts['card'])}", SURPRISE)
        before = takewhile(lambda each: each[1] is not step, enumerate(self.steps))
        for index, declared in [each for each in before if each[1].kind == "attack-declared"][-1:]:
            if why in ("attacker-gone", "attacker-unable", "battler-gone"):
                clause.hinges, clause.since = _uids(mentioned(declared if why == "battler-gone" else step)), index
        return clause

    def _moved(self, step: Step) -> Clause | None:
        facts, doer = step.facts, self._doer(step)
        how, cards, role = facts["how"], facts["cards"], self.game.role.get(facts["zone"])
        named, zone, by = self._object(step, cards), zone_name(facts["zone"]), facts["instead"]
        is_diverted = bool(by) and how == "returned"  # the step does not say where it was bound for
        diverter = by and ("its own effect" if by.uid in _uids(cards) else self.the(by))
        instead = f" ({'banished' if role == 'banished' else f'to {zone}'} instead, by {diverter})" if by else ""
        if any(self.steps[index] is step for index in self.beaten.values()):
            return None
        if doer is None or facts["cause"] != "effect":
            returned = "returned" if is_diverted else f"returned to {zone}"
            done = {"sent": f"sent to {zone_name(self.game.graveyard)}", "returned": returned}.get(how, how)
            cause = {"battle": " by battle", "cost": " as a cost"}.get(facts["cause"], "")
            cause = ", having lost its monster" if "equip-lost" in step.cites and how == "destroyed" else cause
            weight = (SURPRISE if by else RESULT) if how == "destroyed" else RESULT - 3 if by else DETAIL
            weight = (DETAIL if by else ASIDE) if "spent" in step.cites else weight
            verb = "is" if len(cards) == 1 else "are"
            return Clause(
                self.the(cards) if doer else named, f"{verb} {done}{cause}{instead}", weight, displaces=_uids(cards)
            )
        searched = role == "hand" and facts["origin"] not in self.game.field_zones
        predicate = {
            "destroyed": f"destroys {'and banishes ' * (role == 'banished' and not instead)}{named}",
            "banished": f"banishes {named}",
            "milled": f"mills {named}",
            "tributed": f"tributes {named}",
            "discarded": f"makes {cards[0].player} discard {named}",
            "returned": f"{'adds' if searched else 'returns'} {named} to {zone}" if role else f"removes {named}",
        }.get(how, f"sends {named} to {zone_name(self.game.graveyard)}")
        predicate = f"would return {named}" if is_diverted else predicate
        return Clause(self.the(doer), predicate + instead, SURPRISE if instead else RESULT, displaces=_uids(cards))

    def _summoning(self, step: Step) -> Clause:
        cards, how, doer = step.facts["cards"], summon_kind(step.facts["how"]), self._doer(step)
        position = {"set": " face-down", "defense": " in defense position"}.get(step.facts["position"], "")
        if doer:
            return Clause(self.the(doer), f"{how} summons {self._object(step, cards)}{position}", RESULT)
        return Clause(self.the(cards), f"{'is' if len(cards) == 1 else 'are'} {how} summoned{position}", DETAIL)

    def _turned(self, step: Step) -> Clause:
        card, position, doer = step.facts["card"], step.facts["position"], self._doer(step)
        state = (
            "face-down"
            if position == "set"
            else "face-up"
            if step.facts["before"] == "set"
            else f"to {position} position"
        )
        if doer:
            return Clause(self.the(doer), f"turns {self._object(step, [card])} {state}", RESULT, displaces={card.uid})
        return Clause(self.the(card), f"is turned {state}", ASIDE)

    def _control(self, step: Step) -> Clause:
        card, player, doer = step.facts["card"], step.facts["player"], self._doer(step)
        if doer:
            return Clause(
                self.the(doer), f"gives {self.narrator.plain(card)} to {player}", RESULT, displaces={card.uid}
            )
        return Clause(self.narrator.plain(card), f"goes to {player}'s side", RESULT, displaces={card.uid})

    def _stats_changed(self, step: Step) -> Clause:
        card, doer = step.facts["card"], self._doer(step)
        values = series([stat_value(name, value) for name, value in step.facts["values"].items()])
        if doer and self._repeats_a_copy(step, doer):
            second = f"a second {self.narrator.bare(doer)}"
            return Clause(second, f"leaves {self.the(card)} unchanged at {values}", RESULT)
        if doer and doer.uid != card.uid:
            return Clause(self.the(doer), f"brings {self.the(card)} to {values}", RESULT, displaces={card.uid})
        return Clause(self.the(card), f"goes to {values}", RESULT)

    def _repeats_a_copy(self, step: Step, doer: Mention) -> bool:
        """Whether the last thing to happen was that another copy of *doer* gave the card the same stats."""
        before = takewhile(lambda each: each is not step, self.steps)
        deeds = [
            each
            for each in before
            if each.kind not in (*_SILENT, "activated", "targeted") and "spent" not in each.cites
        ]
        other = self._doer(deeds[-1]) if deeds and deeds[-1].facts == step.facts else None
        return other is not None and other.name == doer.name and other.uid != doer.uid

    def _damage_changed(self, step: Step) -> Clause | None:
        """Of several changes to one amount, only the last says what it becomes."""
        index = next(index for index, each in enumerate(self.steps) if each is step)

        def is_alike(other: Step) -> bool:
            return other.kind == step.kind and not (other.facts["reflected"] or step.facts["reflected"])

        if any(map(is_alike, self.steps[index + 1 : index + 2])):
            return None
        clause = self._narrated(step)
        if earlier := [each.facts["by"] for each in takewhile(is_alike, reversed(self.steps[:index]))]:
            clause.predicate += f", which applies after {self.the(earlier)}"
            clause.cards |= _uids(earlier)
        return clause

    def _damage(self, step: Step) -> Clause:
        facts, doer = step.facts, self._doer(step)
        if doer:
            return Clause(self.the(doer), f"deals {facts['player']} {facts['amount']} damage", RESULT)
        before = takewhile(lambda each: each is not step, self.steps)
        battle = [each for each in before if each.kind == "compared"][-1:]
        fighters = [uid for each in battle for uid in _uids(mentioned(each))]
        weight = RESULT + 1 if any(each.kind == "stats-changed" for each in self.steps) else RESULT - 2
        return Clause(facts["player"], f"takes {facts['amount']} {facts['cause']} damage", weight, set(fighters))

    def _gained_life(self, step: Step) -> Clause:
        source = f" from {self.the(doer)}" if (doer := self._doer(step)) else ""
        return Clause(step.facts["player"], f"gains {step.facts['amount']} life{source}", RESULT)

    def _paid_life(self, step: Step) -> Clause:
        return Clause(step.facts["player"], f"pays {step.facts['amount']} life", DETAIL)

    def _resource(self, step: Step) -> Clause:
        """Income and prices are asides; what an effect or a rule's effect gives or takes is a result."""
        amount, act = step.facts["amount"], step.actor
        before = takewhile(lambda each: each is not step, self.steps)
        is_resolving = any(each.kind == "resolves" and each.facts["link"] is act for each in before)
        if not (amount and act and act.effect and (is_resolving or act.effect.kind == "automatic")):
            return self._narrated(step)
        change = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} {step.facts['resource']}"
        source = f" {'from' if amount > 0 else 'to'} {self.the(doer)}" if (doer := self._doer(step)) else ""
        return Clause(step.facts["player"], change + source, RESULT)

    def _drew(self, step: Step) -> Clause:
        count, doer = len(step.facts["cards"]), self._doer(step)
        drawn = f"draws {f'{count} cards' if count > 1 else 'a card'}" + (f" with {self.the(doer)}" if doer else "")
        return Clause(step.facts["player"], drawn, RESULT if doer else ASIDE)

    def _compared(self, step: Step) -> Clause:
        """A battle is of more interest if an effect has changed its numbers."""
        facts, index = step.facts, next(index for index, each in enumerate(self.steps) if each is step)
        own = f"{facts['power']} {stat_name('atk' if facts['stat'] == 'def' else facts['stat'])}"
        if not facts["target"]:
            return Clause(self.the(facts["card"]), f"attacks directly with {own}", DETAIL)
        assert self.ruling.duel is not None
        pairs = ((facts["card"], facts["power"]), (facts["target"], facts["against"]))
        changed = any(value not in self.ruling.duel.cards[card.uid].face.stats.values() for card, value in pairs)
        mine = f"{self.the(facts['card'])} ({own})"
        theirs = f"{self.the(facts['target'])} ({facts['against']} {stat_name(facts['stat'])})"
        if index not in self.beaten:
            later = takewhile(lambda each: each.kind != "compared", self.steps[index + 1 :])
            is_lost = any(
                each.kind in ("doomed", "survives-battle") or each.facts.get("cause") == "battle" for each in later
            )
            is_tie = facts["power"] == facts["against"] and not is_lost
            return Clause(
                mine,
                f"battles {theirs}" + ", and neither is destroyed" * is_tie,
                RESULT + 2 if changed or is_tie else DETAIL,
            )
        winner, loser = (mine, theirs) if facts["power"] > facts["against"] else (theirs, mine)
        weight = RESULT + 2 if changed else RESULT - 1
        return Clause(winner, f"destroys {loser} by battle", weight, indexes=[self.beaten[index]])

    def _activated(self, step: Step) -> Clause:
        after = step.facts["after"]
        predicate = f"is chained to {self.the(after)}" if after else "activates"
        return Clause(self.the(step.facts["card"]), predicate, ASIDE)

    def _lingers(self, step: Step) -> Clause:
        facts = step.facts
        text = cardtext.lingering(self.game, facts["grant"], self.the(facts["cards"]) if facts["cards"] else None)
        text = self.narrator.seen_by(text, facts["player"], facts["card"])
        if len(text.split()) > 2 * _BRIEF:
            return Clause(self.the(facts["card"]), "takes effect", DETAIL)
        return Clause("", f"{text}, by {self.the(facts['card'])}", DETAIL)

    def _negates(self, step: Step, what: str) -> Clause:
        assert step.actor is not None
        cards = step.facts.get("cards") or [step.facts["card"]]
        return Clause(self.the(_mention(step.actor)), f"negates {what}{self.the(cards)}", SURPRISE)

    def _negates_activation(self, step: Step) -> Clause:
        return self._negates(step, "")

    def _negates_effect(self, step: Step) -> Clause:
        return self._negates(step, "the effect of ")

    def _negates_summon(self, step: Step) -> Clause:
        return self._negates(step, "the summon of ")

    def _effects_negated(self, step: Step) -> Clause | None:
        card, by = step.facts["card"], step.facts["by"]
        if any(each.kind == "effect-negated" and each.facts["card"].uid == card.uid for each in self.steps):
            return None
        assert self.ruling.duel is not None
        now, cause = self.ruling.duel.cards[card.uid], f" by {self.the(by)}" if by else ""
        is_over = now.showing and not now.negated
        return Clause(self.the(card), f"has its effects negated{cause}" + " for a time" * is_over, DETAIL)

    def _effect_negated(self, step: Step) -> Clause | None:
        card, by = step.facts["card"], step.facts["by"]
        if not by and any(each.kind == "negates-effect" and each.facts["card"].uid == card.uid for each in self.steps):
            return None
        return Clause(self.the(card), f"activates but is negated{f' by {self.the(by)}' if by else ''}", SURPRISE)

    def _must_remain(self, step: Step) -> Clause:
        card = step.facts["card"]
        return Clause(self.the(card), "does nothing, having left the field", SURPRISE, hinges={card.uid})

    def _no_result(self, step: Step) -> Clause | None:
        link: Act = step.facts["link"]
        assert self.ruling.duel is not None
        omitted = [each for each in self.ruling.duel.omissions if each.actor is link]
        if any(each.why.kind in ("forbidden", "no-room") for each in omitted):
            return None
        if any(map(_lacks_a_target, omitted)):
            return Clause(self.the(step.facts["card"]), "resolves without effect, having no target", SURPRISE)
        deed = next((self._deed(each) for each in omitted if each.why.kind == "would-do-nothing"), None)
        if (
            not link.cards("target")
            and link.effect
            and link.effect.kind == "activation"
            and any(each.grants for each in link.source.face.effects)
        ):
            return Clause(self.the(step.facts["card"]), "comes into force", DETAIL)
        bound = [each.mention for each in link.cards("target")]
        is_lost = any(each.actor is link and each.kind in ("target-gone", "unaffected") for each in self.steps)
        if link.effect and link.effect.words == {"bind"} and bound and not omitted and not is_lost:
            return Clause(self.the(step.facts["card"]), f"takes hold of {self.the(bound)}", RESULT, _uids(bound))
        hinges = (
            _uids(link.cards("target")) if _needs_only_targets(link) else self._pointed_at(link) | {link.source.uid}
        )
        predicate = f"resolves but cannot {deed}" if deed else "resolves without effect"
        return Clause(self.the(step.facts["card"]), predicate, SURPRISE, set(hinges), hinges=hinges)

    def _target_gone(self, step: Step) -> Clause:
        targets = step.facts["targets"]
        lost = f"loses {self.the(targets)} as a target"
        return Clause(self.the(step.facts["card"]), lost, SURPRISE, hinges=_uids(targets))

    def _does_not_activate(self, step: Step) -> Clause:
        card, why = step.facts["card"], step.facts["why"]
        if why.kind == "declined":
            return Clause(self.the(card), "could activate but is not used", DETAIL, why=why)
        hinges = _uids(mentioned(step)) if why.kind in ("no-longer-there", "moved-on", "not-by-battle") else set()
        predicate = f"does not activate, since {refusals.reason(self.narrator, why, step.facts['effect'])}"
        if why.kind == "missed-timing":
            predicate = "misses the timing, since its event was not the last thing to happen"
        is_for_lack = why.kind in ("would-do-nothing", "no-target", "no-cost", "cannot-pay")
        weight = DETAIL if why.kind == "condition-unmet" else RESULT if is_for_lack else SURPRISE
        return Clause(self.the(card), predicate, weight, why=why, hinges=hinges)
