"""What a judge says first: the answer, and then the one thing that decides it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from judge.engine.state.acts import Step
from judge.engine.state.board import Card
from judge.engine.state.modifiers import applying
from judge.scenario.answers import Answer, answer
from judge.scenario.asks import NOWHERE, Asked
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.names import Named
from judge.scenario.plays import Play
from judge.scenario.ruling import Ruling
from judge.wording import refusals
from judge.wording.because import Ground, Grounds, first
from judge.wording.clauses import DETAIL, RESULT, SURPRISE, Clause, clauses
from judge.wording.phrases import capital, series, stat_name, zone_name
from judge.wording.ranges import at_point
from judge.wording.sentences import Narrator, summon_kind
from judge.wording.short_names import short_names, shortened

_WORDS = {"yes-no": 30, "outcome": 42}
"""How long a headline may grow by what is merely of interest. A value's has the length of a yes or no."""
_MOST_WORDS = 60
_CAN = {
    "attack": "can attack",
    "set": "can be set",
    "summon": "can be summoned",
    "special_summon": "can be special summoned",
    "flip_summon": "can be flip summoned",
    "change_position": "can change position",
}


class Headline(NamedTuple):
    text: str
    because: list[Ground]
    answer: str | None = None
    value: object = None
    lead: str = ""
    """The answer, with which `text` begins."""

    def to_json(self) -> dict[str, object]:
        because = [each._asdict() for each in self.because]
        return {"headline": self.text, "because": because, "answer": self.answer, "value": self.value}


def headline(ruling: Ruling) -> Headline:
    if ruling.error or not ruling.game or not ruling.duel:
        return Headline(f"This cannot be ruled: {ruling.error.cause if ruling.error else ''}", [])
    return _Writer(ruling).write()


def told(ruling: Ruling, steps: list[int]) -> str:
    """The steps with these indexes as a headline would tell them."""
    return _Writer(ruling).about(steps)


class _Writer:
    """`told` are the clauses picked so far, and `grounds` what decides them. `ending` is a sentence of its own."""

    def __init__(self, ruling: Ruling) -> None:
        assert ruling.game and ruling.duel
        self.ruling, self.game, self.duel, self.steps = ruling, ruling.game, ruling.duel, ruling.steps
        self.narrator, self.why = Narrator(self.game, self.duel), Grounds(ruling)
        self.clauses = clauses(ruling, self.narrator)
        self.short = short_names(self.game, self.duel.copies)
        self.told: list[Clause] = []
        self.grounds: list[Iterator[Ground]] = []
        self.lead = self.ending = ""

    def write(self) -> Headline:
        asked, found = self.ruling.asked, answer(self.ruling)
        settled = found.holds is not None or found.value is not None
        if self.ruling.verdict == "illegal" and not (settled and found.steps[-1:] not in ([], [len(self.steps) - 1])):
            self.lead = f"{capital(found.yes_or_no)}." if found.yes_or_no else ""
            self._refusal()
        elif asked and settled:
            self.lead = f"{capital(found.yes_or_no or self._value(asked, found.value))}."
            for part, its_answer in found.parts[:3]:
                self._decide(part, its_answer)
            self._follow_up()
        else:
            if self.ruling.reason:
                self.ending = refusals.unsettled(self.narrator, self.ruling.reason)
            elif asked and asked.kind != "outcome":
                self.lead = "This board does not settle that."
            self._fill(_WORDS["outcome"] + 14 * bool(self.ending))
        ranked = sorted(self.told, key=lambda clause: -clause.weight)
        every = chain(*self.grounds, *map(self._grounds_of, ranked), self.why.of_step(self.steps[-1]))
        return Headline(
            self._within_bounds(),
            first(self.game, every),
            found.yes_or_no,
            found.value,
            shortened(self.lead, self.short),
        )

    def about(self, steps: list[int]) -> str:
        for clause in self.clauses:
            if set(clause.indexes) & set(steps):
                self._tell(clause)
        self._follow_up()
        return self._within_bounds() if self.told else " ".join(self.narrator.step(self.steps[each]) for each in steps)

    def _refusal(self) -> None:
        step = self.steps[-1]
        why, play = step.facts["why"], step.facts["play"]
        cards = {card.uid for card in self.duel.cards if play and play.card and play.card.fits(card)}
        hinges = cards if why.kind in ("no-longer-there", "moved-on", "not-face-up") else set()
        text = refusals.refused(self.narrator, why, play)
        self._tell(Clause("", text, SURPRISE + 1, cards, position=len(self.steps), why=why, hinges=hinges))
        self.grounds.append(self.why.of_step(step))
        self.ending = refusals.chance(self.narrator, why)

    def _decide(self, asked: Asked, found: Answer) -> None:
        """Tell what settles one simple question."""
        shown = [clause for clause in self.clauses if set(clause.indexes) & set(found.steps)]
        if asked.word == "legal":
            self._legal(found)
        elif asked.word == "order":
            self._order(asked, found)
        elif asked.word in HAPPENINGS and not found.holds:
            self._not_happening(asked)
        elif asked.word in ("when", "how-many") and not found.steps:
            self._not_happening(asked.inner[0])
        elif asked.word in ("activates", "chained", "resolves") or (asked.word in HAPPENINGS and not shown):
            step = self.steps[found.steps[-1]]
            self._state(asked, HAPPENINGS[asked.word].did, found.steps[-1], step)
        elif shown:
            for clause in shown[-2:]:
                self._tell(clause, decisive=True)
        else:
            self._final_state(asked)
        if (
            asked.equals is not None
            and asked.word != "order"
            and (asked.word == "count" or not found.holds or not self.told)
        ):
            self.ending = self._measured(asked, found.measured)

    def _legal(self, found: Answer) -> None:
        play = next(
            (each for each in reversed(self.ruling.plays) if [each.taken_at] == found.steps and each.card), None
        )
        if not play or not play.card:
            self._fill(_WORDS["yes-no"])
            return
        later = enumerate(self.steps[found.steps[0] :], found.steps[0])
        index, step = next((each for each in later if self._is_step_of(play, each[1])), (found.steps[0], None))
        predicate, link = _CAN.get(play.verb, "can do so"), step.facts.get("link") if step else None
        if step and link:
            after, used = step.facts["after"], sum(chain.count(play.card.name) for chain in self.duel.chains) > 1
            deed = f"chained to {self.narrator.the(after)}" if after else "activated" + " again" * used
            predicate = f"can be {deed}{self._where(step)}"
        elif step and step.kind == "summoning":
            paid = [card for each in self.steps[found.steps[0] : index] for card in each.facts.get("cards", ())]
            using = f" using {self.narrator.the(paid)}" if 0 < len(paid) < 4 else ""
            predicate = f"can be {summon_kind(step.facts['how'])} summoned{using}"
        cards = {card.uid for card in self.duel.cards if play.card.fits(card)}
        self._tell(Clause(self.narrator.plain(play.card), predicate, SURPRISE, cards, [index], index, actor=link))
        self.grounds.append(self.why.of_step(step or self.steps[index]))

    def _where(self, activation: Step) -> str:
        """The timing point, unless it goes without saying."""
        node = self.game.nodes[activation.point or ""]
        is_plain = activation.facts["after"] or "slow" in node.admits
        return "" if is_plain and not node.point.within else f" {at_point(node)}"

    def _is_step_of(self, play: Play, step: Step) -> bool:
        cards = step.facts.get("cards") or [step.facts.get("card")]
        is_play = step.kind in ("activated", "attack-declared", "summoning", "card-set", "turned", "transformed")
        return is_play and play.card is not None and any(each and each.name == play.card.name for each in cards)

    def _order(self, asked: Asked, found: Answer) -> None:
        links = [self.steps[index] for index in found.steps]
        if asked.equals is not None:
            self.ending = self._value(asked, found.measured)
        triggers = [step for step in links if step.facts["effect"].kind == "trigger"]
        waiting = [step for step in self.steps[: found.steps[0]] if step.kind == "simultaneous"][-1:]
        if len(triggers) > 1 and waiting:
            low, high = (step.facts for step in triggers[:2])
            if low["effect"].mandatory != high["effect"].mandatory and low["effect"].mandatory:
                cause = "mandatory triggers go on the chain before optional ones"
            elif low["player"] != high["player"] and low["player"] == self._turn_player(found.steps[0]):
                cause = "the turn player's trigger goes on the chain first"
            elif "trigger-order" in waiting[0].cites and self.duel.option("trigger-order") != "never":
                cause = "the trigger that was met earlier goes on the chain first"
            else:
                cause = f"{low['player']} may order these triggers"
            self._tell(Clause("", cause, SURPRISE))
            is_by_time = "earlier" in cause
            self.grounds.append(self.why.cited(waiting[0].cites if is_by_time else ["simultaneous"]))
        elif len(links) > 1:
            is_trigger = bool(triggers) and triggers[0] is links[0]
            cause = "a waiting trigger starts the chain" if is_trigger else "each link answers the one before it"
            self._tell(Clause("", cause, SURPRISE))
            self.grounds.append(self.why.cited(["trigger-effect" if is_trigger else "chained", "chain-order"]))
        else:
            self.grounds.append(self.why.of_step(links[0]))
        acts = [step.facts["link"] for step in links]
        for clause in [each for each in self.clauses if each.actor in acts and each.weight >= RESULT]:
            self._try(clause, _WORDS["outcome"])

    def _turn_player(self, index: int) -> str:
        turns = [step for step in self.steps[:index] if step.kind in ("start", "turn-begins")]
        return str(turns[-1].facts["player"])

    def _cards_of(self, asked: Asked) -> list[Card]:
        named = [each for each in (asked.by, asked.card) if isinstance(each, Named)]
        return [card for each in named for card in self.duel.cards if each.fits(card)]

    def _subject(self, asked: Asked) -> str:
        if asked.card:
            return (f"{asked.player}'s " if asked.player else "") + self.narrator.plain(asked.card)
        return asked.player or (
            "a player" if asked.word in HAPPENINGS and HAPPENINGS[asked.word].of_player else "a card"
        )

    def _state(self, asked: Asked, predicate: str, position: float, step: Step | None = None) -> Clause:
        """The very thing that was asked, said outright."""
        predicate += f" to {self.narrator.plain(asked.to)}" if asked.to else ""
        predicate += self._where(step) if step and step.kind == "activated" else ""
        cards = {card.uid for card in self._cards_of(asked)}
        clause = Clause(self._subject(asked), predicate, SURPRISE, cards, [int(position)] * bool(step), position)
        clause.actor = step.facts.get("link") if step else None
        self._tell(clause, decisive=step is not None)
        return clause

    def _not_happening(self, asked: Asked) -> None:
        cards = self._cards_of(asked)
        uids, happening = {card.uid for card in cards}, HAPPENINGS[asked.word]
        if asked.word == "chained":
            play = next((each for each in self.ruling.plays if each.card == asked.card and each.unchained), None)
            if play and play.unchained:
                why, act = play.unchained, play.unchained.facts["act"]
                to = f" to {self.narrator.plain(asked.to)}" if asked.to else ""
                text = f"cannot be chained{to}, since {refusals.reason(self.narrator, why)}"
                self._tell(Clause(self._subject(asked), text, SURPRISE, uids, why=why))
                self.grounds.append(self.why.of_refusal(why, act.card, act.effect, None))
                return
        start = self.ruling.plays[asked.from_play - 1].taken_at or 0 if asked.from_play else 0
        obstacles = [each for each in self.clauses if (each.why or each.weight == SURPRISE) and each.position >= start]
        about = [each for each in obstacles if each.cards & uids] or [
            each for each in obstacles if each.weight > DETAIL
        ]
        if asked.word == "damaged":
            about += [each for each in self.clauses if any(self.steps[i].kind == "berserk" for i in each.indexes)]
        obstacle = max(about, key=lambda each: (each.weight, each.position), default=None)
        if obstacle:
            self._tell(obstacle, decisive=True)
            if obstacle.cards & uids and (
                isinstance(asked.by, Named) or happening.is_play and asked.word != "summoned"
            ):
                return
        source = f" by {self.narrator.plain(asked.by)}" if isinstance(asked.by, Named) else ""
        source = f" by {asked.by}" if asked.by == "battle" else source
        source = source.replace(" by ", " through ", 1) if not happening.did.startswith("is ") else source
        node = next((each for each in self.game.nodes.values() if asked.at in each.names), None)
        source += f" {at_point(node)}" if node else f" in the {self.narrator.phase(asked.at)}" if asked.at else ""
        source += " again" * (asked.times > 1) + " after that" * bool(asked.from_play and asked.times == 1)
        clause = self._state(asked, happening.did_not + source, len(self.steps))
        if not asked.card and not asked.player:
            clause.subject = "nobody" if happening.of_player else "nothing"
            clause.predicate = happening.did + source
        self.grounds += [self.why.of_card(card) for card in cards[:1] if happening.is_play or asked.by]
        if not obstacle:
            for each in [each for each in self.clauses if each.cards & uids and each.weight][-2:]:
                self._try(each, _WORDS["yes-no"] + 8)
            self._fill(_WORDS["yes-no"])

    def _final_state(self, asked: Asked) -> None:
        """How a card came to be where and what it is."""
        cards = self._cards_of(asked)
        uids = {card.uid for card in cards}
        if asked.word in self.game.book.stats:
            card = next((each for each in cards if each.showing), cards[0])
            modifiers = [each for key in self.game.layers[asked.word] for each in applying(self.duel, key, card)]
            sources = list(dict.fromkeys(each.act.source for each in modifiers if each.effect))
            names = ["its own effect" if each is card else self.narrator.the(each.mention) for each in sources]
            text = f"{series(names)} {'applies' if len(names) == 1 else 'apply'}" if names else ""
            text = text or "" if modifiers else f"nothing changes its {stat_name(asked.word)} now"
            if text:
                self._tell(Clause("", text, RESULT, uids, position=len(self.steps)))
            self.grounds += [self.why.of_act(each.act) for each in modifiers[-1:] if len(modifiers) == 1]
            self.grounds.append(self.why.cited(["stats-changed"]))
        about = [each for each in self.clauses if each.cards & uids and each.weight > DETAIL]
        about = about or [each for each in self.clauses if each.displaces & uids]
        for clause in about[-1:]:
            self._tell(clause, decisive=True)
        if not about:
            self._fill(_WORDS["yes-no"])

    def _value(self, asked: Asked, value: object) -> str:
        word = asked.word
        if isinstance(value, list) and word == "order":
            return series([f"{name} is link {number}" for number, name in enumerate(value, 1)])
        if isinstance(value, list):
            return series([at_point(self.game.nodes[each]) for each in value[:3]]) or "never"
        if word == "where":
            role = self.game.role.get(str(value))
            said = "gone" if value == NOWHERE else "banished" if role == "banished" else f"in {zone_name(str(value))}"
            return "on the field" if value in self.game.field_zones else said
        if word == "position":
            return "face-down" if value == "set" else f"in {value} position"
        units = {"how-many": "", "count": "", "battles-with": "", "counters": "counter" + "s" * (value != 1)}
        return f"level {value}" if word == "level" else f"{value} {units.get(word, stat_name(word))}".strip()

    def _measured(self, asked: Asked, value: object) -> str:
        """What a value that was compared comes to."""
        said, subject = self._value(asked, value), self._subject(asked)
        if asked.zone:
            what = self.narrator.plain(asked.card) if asked.card else "card" + "s" * (value != 1)
            holder = f"{asked.player} has" if asked.player else "the players have"
            number = "no" if not value else f"{value} ×" if asked.card else value
            return f"{holder} {number} {what} in {zone_name(asked.zone)}"
        if asked.inner:
            return f"it happens {said}" if asked.word == "when" else f"the number is {said}"
        verb = {"where": "is", "position": "is", "damage": "takes", "battles-with": "battles with"}
        return f"{subject} {verb.get(asked.word, 'has')} {said}"

    def _cause(self, clause: Clause) -> Clause | None:
        earlier = [each for each in self.clauses if each.position < clause.position and each.weight > DETAIL]
        causes = [each for each in earlier if each.displaces & clause.hinges and each.actor is not clause.actor]
        causes = causes or [each for each in earlier if each.displaces & clause.hinges and not clause.actor]
        return causes[-1] if causes else None

    def _tell(self, clause: Clause, *, decisive: bool = False) -> None:
        self.told += [each for each in (clause, self._cause(clause)) if each and each not in self.told]
        if decisive:
            self.grounds.append(self._grounds_of(clause))

    def _try(self, clause: Clause, words: int) -> None:
        before = list(self.told)
        self._tell(clause)
        if len(self._text().split()) > words and before:
            self.told = before

    def _fill(self, words: int) -> None:
        """Add the weightiest clauses that fit."""
        fitting = self._untold()
        weighty = [each for each in fitting if each.weight > DETAIL]
        weighty = weighty or [each for each in fitting if each.weight == DETAIL] or ([] if self.told else fitting[-2:])
        for clause in sorted(weighty, key=lambda each: (-each.weight, -each.position)):
            self._try(clause, words)

    def _follow_up(self) -> None:
        """Add what else the same effect does, and whatever is surprising about the cards already told of."""
        cards = {uid for clause in self.told for uid in clause.cards}
        actors = {clause.actor for clause in self.told} - {None}
        for clause in sorted(self._untold(), key=lambda each: -each.weight):
            if (clause.actor in actors and clause.weight > DETAIL) or (
                clause.weight >= SURPRISE and clause.cards & cards
            ):
                self._try(clause, _WORDS["yes-no"] + 6)
        for clause in reversed(self._untold()):
            if clause.weight >= RESULT and clause.cards & cards:
                self._try(clause, _WORDS["yes-no"] - 4)

    def _untold(self) -> list[Clause]:
        said = {index for clause in self.told for index in clause.indexes}
        return [each for each in self.clauses if each not in self.told and said.isdisjoint(each.indexes)]

    def _grounds_of(self, clause: Clause) -> Iterator[Ground]:
        if clause.indexes:
            yield from self.why.of_step(self.steps[clause.indexes[-1]])
        elif clause.why and clause.actor:
            yield from self.why.of_refusal(clause.why, clause.actor.card, clause.actor.effect, None)

    def _within_bounds(self) -> str:
        """Users' cards may have long names and conditions. The steps still have all that is dropped here."""
        while len((text := self._text()).split()) > _MOST_WORDS and len(self.told) > 1:
            self.told.pop()
        return text

    def _text(self) -> str:
        """At most two sentences after the answer. The clauses of one subject share it."""
        told = sorted(self.told, key=lambda clause: clause.position)
        groups: list[list[Clause]] = []
        for clause in told:
            last = groups[-1][-1] if groups else None
            if (
                last
                and clause.subject
                and last.subject == clause.subject
                and not last.why
                and self._cause(clause) is not last
            ):
                groups[-1].append(clause)
            else:
                groups.append([clause])
        parts = [
            (", so " if before and self._cause(group[0]) in before else "; ", _joined(group))
            for before, group in zip([None, *groups], groups, strict=False)
        ]
        breaks = [index for index, (joiner, _) in enumerate(parts) if joiner == "; " and index]
        middle = breaks[(len(breaks) - 1) // 2] if breaks and not self.ending else len(parts)
        sentences = ["".join(chain(*half))[2:] for half in (parts[:middle], parts[middle:])]
        if not told and not self.ending and not self.lead:
            sentences = ["nothing happens"]
        text = " ".join([self.lead, *(f"{capital(each)}." for each in (*sentences, self.ending) if each)]).strip()
        return shortened(text, self.short)


def _joined(group: list[Clause]) -> str:
    """`X negates and destroys Y`, `X destroys Y and Z`: what neighbouring predicates share is said once."""
    predicates: list[str] = []
    for clause in group:
        verb, _, rest = clause.predicate.partition(" ")
        last_verb, _, last_rest = predicates[-1].partition(" ") if predicates else ("", "", "")
        if rest and rest == last_rest:
            predicates[-1] = f"{last_verb} and {clause.predicate}"
        elif verb == last_verb and verb in ("destroys", "banishes", "negates"):
            predicates[-1] += f" and {rest}"
        else:
            predicates.append(clause.predicate)
    listed = ", ".join(predicates[:-1]) + ("," * (len(predicates) > 2) + " and ") * (len(predicates) > 1)
    return f"{group[0].subject} {listed}{predicates[-1]}".strip()
