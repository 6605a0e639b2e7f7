"""Runs a draft through the engine, and looks in the ruling for what the story says."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from judge.engine.state.acts import Act, Step
from judge.engine.state.board import Card, Mention
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import stat
from judge.questions.ask.abilities import activated, face_of, harms
from judge.questions.ask.draft import Check, Draft, Move
from judge.questions.ask.story import SUPPORT, Event, Thing
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

_NO_RESULT = (
    "resolves",
    "no-result",
    "target-gone",
    "link-negated",
    "effect-negated",
    "must-remain",
    "does-not-activate",
    "picked",
    "toss",
)
_EARLY = "before-damage-calculation"
"""Said of a result, this is any time up to the calculation, and not just the point of that name."""
_NEGATED = ("negates-activation", "negates-effect", "effect-negated", "link-negated")
_MOVES: dict[str, Callable[[dict[str, Any], str], bool]] = {
    "destroy": lambda facts, _: bool(facts["how"] == "destroyed"),
    "banish": lambda _, role: role == "banished",
    "bounce": lambda facts, role: facts["how"] == "returned" and role in ("hand", "reserve", ""),
    "search": lambda _, role: role == "hand",
    "spin": lambda _, role: role in ("deck", "reserve"),
    "send": lambda _, role: role == "graveyard",
    "discard": lambda facts, _: bool(facts["how"] == "discarded"),
    "tribute": lambda facts, _: facts["how"] in ("tributed", "released"),
    "mill": lambda facts, _: bool(facts["how"] == "milled"),
    "perish": lambda _, role: role in ("graveyard", "banished", ""),
    "leave": lambda *_: True,
}
_KINDS = {
    "steal": "control",
    "draw": "drew",
    "heal": "gained-life",
    "transform": "transformed",
    "target": "targeted",
    "lose": "doomed",
    "pierce": "piercing",
    "pierced": "piercing",
    "equip": "equipped",
    "finish": "battle-ended",
    "boost": "stats-changed",
}


class Unclear(Exception):  # noqa: N818
    """What happened is neither a plain yes nor a plain no to the question as it was put."""


@dataclass
class Line:
    """One ruling of a draft. `doers` holds, for each step, the card whose effect made it; `links` its chain link."""

    draft: Draft
    ruling: Ruling
    behind: list[Move | None]
    doers: list[int | None] = field(default_factory=list)
    links: list[Act | None] = field(default_factory=list)
    raised: list[tuple[int, int]] = field(default_factory=list)
    """Each step and card at which a battle or an effect found the card stronger than it is printed."""
    cards: dict[Thing, Card] = field(default_factory=dict)

    @property
    def stopped(self) -> Move | None:
        """The move that was illegal."""
        return self.behind[self.ruling.stopped_at - 1] if self.ruling.stopped_at else None

    def thing(self, mention: Mention) -> Thing | None:
        return next((thing for thing, card in self.cards.items() if card.uid == mention.uid), None)

    def uid(self, thing: Thing | None) -> int | None:
        return self.cards[thing].uid if thing in self.cards else None

    def is_about(self, step: Step, thing: Thing | None, *keys: str) -> bool:
        values = [step.facts.get(key) for key in keys or ("card", "cards", "targets")]
        named = [each for value in values for each in (value if isinstance(value, list) else [value])]
        return thing is None or any(isinstance(each, Mention) and each.uid == self.uid(thing) for each in named)

    def steps(self, *kinds: str, about: Thing | None = None) -> list[int]:
        return [i for i, step in enumerate(self.ruling.steps) if step.kind in kinds and self.is_about(step, about)]

    def results(self, thing: Thing | None) -> list[int]:
        """The steps that the effects of *thing* made."""
        steps = self.ruling.steps
        doers = enumerate(self.doers[: len(steps)] if thing in self.cards else ())
        made = (i for i, doer in doers if doer == self.uid(thing) and steps[i].kind not in _NO_RESULT)
        return [i for i in made if steps[i].facts.get("cause") not in ("rule", "cost")]

    def find(self, event: Event) -> list[int]:
        """The steps that show *event*."""
        finder = _FINDERS.get(event.verb, _done)
        found = list(finder(self, event))
        if event.times == (_EARLY,) and finder in (_done, _damage):
            return [i for i in found if i < min(self.steps("compared"), default=len(self.ruling.steps))]
        if event.times and finder in (_done, _damage, _use):
            nodes = [self.draft.game.nodes.get(self.ruling.steps[i].point or "") for i in found]
            found = [
                i for i, node in zip(found, nodes, strict=True) if node and {*event.times} <= node.spans | node.names
            ]
        return found

    def holds(self, check: Check) -> bool:
        found = self.find(check.event)
        if check.after:
            start = next(iter(self.find(check.after)), len(self.ruling.steps))
            found = [i for i in found if i > start]
        return bool(found) != check.event.inverted


def run(draft: Draft, *, asked: bool = True) -> Line:
    data, behind = draft.scenario(asked=asked)
    doers: list[int | None] = []
    links: list[Act | None] = []
    raised: list[tuple[int, int]] = []
    asks_boost = any(check.event.verb == "boosted" for check in draft.checks)

    def watch(duel: Duel) -> None:
        step, link = duel.steps[-1], duel.link
        is_automatic = (
            doers and not link and step.kind in ("moved", "damage", "lingers") and step.facts.get("cause") != "battle"
        )
        if step.kind == "applies":
            doers.append(step.facts["card"].uid)
        elif len(doers) and duel.steps[-2].kind == "applies":
            doers.append(doers[-1])
        else:
            doers.append(
                link.source.uid if link and link.resolved else doers[-1] if is_automatic and not links[-1] else None
            )
        links.append(link)
        for card in duel.field() if asks_boost and step.kind in ("compared", "stats-changed") else ():
            name = draft.game.book.stats[0]
            if (printed := card.printed.get(name)) is not None and stat(duel, card, name) > printed:
                raised.append((len(links) - 1, card.uid))

    line = Line(draft, play_out(from_data(data), draft.game, observer=watch), behind, doers, links, raised)
    by_label = {card.label: card for card in line.ruling.duel.cards} if line.ruling.duel else {}
    line.cards = {thing: by_label[label] for thing, label in draft.labels().items() if label in by_label}
    return line


def _by_agent(line: Line, event: Event, index: int) -> bool:
    step = line.ruling.steps[index]
    by_battle = step.facts.get("cause") == "battle" or step.kind in ("doomed", "piercing")
    if (
        event.how in ("battle", "effect", "cost")
        and step.kind in ("moved", "damage")
        and step.facts["cause"] != event.how
    ):
        return False
    if event.verb == "flip" or (event.verb == "mill" and step.facts["cause"] == "cost"):
        return True
    if event.agent is None or (by_battle and (event.flags & {"fought"} or event.verb == "pierce")):
        return True
    link = line.links[index]
    return line.doers[index] == line.uid(event.agent) or (
        event.verb == "target" and bool(link and link.source.uid == line.uid(event.agent))
    )


def _is_beside_the_point(line: Line, event: Event) -> bool:
    """Whether the battle is only there to give a card its moment, so that what it destroys is no answer."""
    story = line.draft.story
    tools = (face_of(line.draft.game, each) for each in story.things if each.kind == SUPPORT)
    is_threatened = any(harms(effect) and effect.when for face in tools for effect in activated(face))
    is_told = any(
        (each.verb == "attack" and not (is_threatened and "implied" in each.flags))
        or each.how == "battle"
        or each.times
        for each in (*story.events, *story.asked)
    )
    if is_told or event.agent or event not in story.asked:
        return False
    return not any(each.verb in ("destroy", "flip", "lose", "send") for each in story.events)


def _done(line: Line, event: Event) -> Iterator[int]:
    game, verb, patient = line.draft.game, event.verb, event.patient
    for index, step in enumerate(line.ruling.steps):
        facts = step.facts
        if step.kind == "moved" and verb in _MOVES:
            fits = _MOVES[verb](facts, game.role.get(facts["zone"], ""))
            fits = fits and (
                verb not in ("bounce", "spin", "leave") or facts["origin"] in game.field_zones or not patient
            )
            fits = fits and (event.amount is None or len(facts["cards"]) == event.amount)
            fits = fits and ("to-hand" not in event.flags or facts["zone"] == game.hand)
            fits = fits and ("suffers" not in event.flags or event.player in {each.player for each in facts["cards"]})
            is_fallen = fits and facts["cause"] == "battle" and line.is_about(step, patient)
            fits = fits and not (is_fallen and _is_beside_the_point(line, event))
        elif verb == "flip":
            fits = (
                step.kind == "turned"
                and facts["before"] == "set"
                or (step.kind == "summoning" and "flip" in facts["how"])
            )
        elif verb == "hit":
            fits = step.kind in ("moved", "turned", "control", "stats-changed", "effects-negated", "equipped")
        elif verb == "destroy" and step.kind == "doomed":
            fits = event.how != "effect" and not any(
                check.event is event and check.asked for check in line.draft.checks
            )
        else:
            fits = step.kind == _KINDS.get(verb)
            if verb in ("draw", "heal"):
                fits = fits and event.player in (None, facts.get("player"))
                fits = fits and (event.amount is None or verb == "heal" or len(facts["cards"]) == event.amount)
        subject = event.agent if verb.startswith("pierce") else patient
        keys = ("targets",) if verb == "target" else ()
        if fits and line.is_about(step, subject, *keys) and _by_agent(line, event, index):
            yield index


def _damage(line: Line, event: Event) -> Iterator[int]:
    paid = [line.ruling.steps[i].facts for i in line.steps("paid-life")]
    if not event.how and not event.agent and not line.steps("damage", "compared", "attack-declared") and paid:
        raise Unclear("life is paid here, which is not damage. Ask whether the card can be used, or what happens")
    for index in line.steps("damage"):
        facts = line.ruling.steps[index].facts
        is_dealt = event.agent is None or facts["cause"] != "battle" or facts["player"] != event.agent.side
        if (
            event.player in (None, facts["player"])
            and event.amount in (None, facts["amount"])
            and is_dealt
            and _by_agent(line, event, index)
        ):
            yield index


def _summon(line: Line, event: Event) -> Iterator[int]:
    negated = line.steps("negates-summon", about=event.patient)
    for index in line.steps("summoning", about=event.patient):
        is_theirs = event.agent is None or line.doers[index] == line.uid(event.agent)
        is_theirs = is_theirs and event.position in (None, line.ruling.steps[index].facts.get("position"))
        if is_theirs and not ("succeeds" in event.flags and negated):
            yield index


def _use(line: Line, event: Event) -> list[int]:
    return line.steps("activated", about=event.agent)["again" in event.flags :]


def _chain(line: Line, event: Event) -> Iterator[int]:
    """The agent's link lies above the patient's."""
    is_open = False
    for index in line.steps("activated"):
        step = line.ruling.steps[index]
        is_open = is_open and step.facts["number"] > 1
        if is_open and line.is_about(step, event.agent):
            yield index
        is_open = is_open or line.is_about(step, event.patient)


def _works(line: Line, event: Event) -> list[int]:
    effects = {move.effect for move in line.draft.made("activate", by=event.agent)}
    found = [i for i in line.results(event.agent) if (link := line.links[i]) and link.effect in effects]
    for index in () if found else line.steps("target-gone"):
        link, gone = line.links[index], line.ruling.steps[index].facts["targets"]
        is_ours = link and link.effect in effects and link.source.uid == line.uid(event.agent)
        if is_ours and not any(line.thing(each) in line.draft.story.things for each in gone):
            raise Unclear("it resolves, but what it then does turns on a target that the question does not name")
    return found


def _applies(line: Line, event: Event) -> list[int]:
    card = line.cards.get(event.agent) if event.agent else None
    return [0] if card and card.showing and not card.negated else []


def _is_thwarted(line: Line, event: Event) -> bool:
    """Whether a link that did nothing would have done something, but for the agent of *event*."""
    draft, card = line.draft, line.cards.get(event.patient) if event.patient else None
    if card and not any(move.effect and move.effect.steps for move in draft.made("activate", by=event.patient)):
        return not card.on_field or bool(card.negated)
    if not draft.made("activate", by=event.agent):
        return True
    alone = replace(
        draft, moves=tuple(move for move in draft.moves if move.thing is not event.agent or move.verb != "activate")
    )
    undisturbed = run(alone)
    return undisturbed.ruling.verdict == "incomplete" or bool(undisturbed.results(event.patient))


def _negate(line: Line, event: Event) -> list[int]:
    """To stop is to leave without a result; to negate takes more, and what lies between is unclear."""
    patient, steps = event.patient, line.ruling.steps
    kinds = {"summon": ("negates-summon",), "attack": ()}.get(
        event.against or "", ("negates-summon",) * (not event.against)
    )
    is_link = bool(line.steps("activated", about=patient)) and event.against != "attack"
    found = line.steps(*kinds, *(_NEGATED if is_link else ()), about=patient)
    found += line.steps("effects-negated", about=patient) if not (is_link or event.against) else []
    stops = (
        line.steps("attack-stops", about=patient)
        if event.against == "attack" or (not event.against and not is_link)
        else []
    )
    found += [i for i in stops if steps[i].facts["why"] == "attack-negated"]
    if found:
        return found
    is_empty = (
        is_link
        and event.against != "summon"
        and not line.results(patient)
        and line.steps("resolves", "must-remain", about=patient)
    )
    is_empty = is_empty if is_empty and _is_thwarted(line, event) else []
    if event.against == "attack" and not stops and line.steps("compared", about=patient):
        return []
    is_undone = event.against == "summon" or (not is_link and not stops)
    if is_undone and event.verb == "stop" and line.find(Event("hit", event.agent, patient)):
        raise Unclear("it does not negate the summon, though it does deal with the card afterwards")
    if (
        not event.against
        and line.find(Event("hit", event.agent, patient))
        and event.verb == "stop"
        and patient
        and patient.kind == "fighter"
        and not is_empty
        and not stops
    ):
        raise Unclear("it deals with the card, but its effect still resolves")
    if (is_empty or stops) and event.verb == "negate":
        raise Unclear('it negates nothing, though the play then comes to nothing. Ask whether it "stops" it')
    return (line.steps("resolves", "must-remain", about=patient) if is_empty else []) + stops


def _weakened(line: Line, event: Event) -> list[int]:
    """Whether it is weaker than it is printed, once all is played."""
    card, duel = line.cards.get(event.patient) if event.patient else None, line.ruling.duel
    if not (card and duel and card.on_field):
        raise Unclear("that card is no longer on the field by then")
    name = line.draft.game.book.stats[0]
    is_weaker = stat(duel, card, name) < (card.printed.get(name) or 0)
    return line.steps("stats-changed", about=event.patient) if is_weaker else []


def _refund(line: Line, _: Event) -> list[int]:
    """Life that comes back to whoever paid some, or a card that moves on after it was paid."""
    steps = line.ruling.steps
    payers = {(steps[i].facts["player"], steps[i].facts["amount"]) for i in line.steps("paid-life")}
    spent = [i for i in line.steps("moved") if steps[i].facts["cause"] == "cost"]
    if not (payers or spent):
        raise Unclear("no cost is paid here")
    cards = {card.uid for i in spent for card in steps[i].facts["cards"]}
    back = [
        i
        for i in line.steps("moved")
        if i > max(spent, default=0) and cards & {each.uid for each in steps[i].facts["cards"]}
    ]
    return back + [
        i for i in line.steps("gained-life") if (steps[i].facts["player"], steps[i].facts["amount"]) in payers
    ]


def _miss(line: Line, event: Event) -> list[int]:
    lapses = line.steps("does-not-activate", about=event.agent)
    return [i for i in lapses if line.ruling.steps[i].facts["why"].kind == "missed-timing"]


_FINDERS: dict[str, Callable[[Line, Event], Any]] = {
    "use": _use,
    "trigger": _use,
    "chain": _chain,
    "works": _works,
    "applies": _applies,
    "negate": _negate,
    "stop": _negate,
    "miss": _miss,
    "damage": _damage,
    "summon": _summon,
    "set": lambda line, event: line.steps("card-set", about=event.patient),
    "attack": lambda line, event: line.steps("attack-declared", about=event.agent),
    "boosted": lambda line, event: [index for index, uid in line.raised if uid == line.uid(event.patient)],
    "weakened": _weakened,
    "refund": _refund,
    "calculated": lambda line, _: line.steps("compared"),
    "replay": lambda line, _: line.steps("replay"),
    "connect": lambda line, event: line.steps("compared", "replay", about=event.agent),
}
