"""What a judge says first: the answer, and then the one thing that decides it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from math import inf
from typing import NamedTuple

from judge.engine.state.acts import Act, Step
from judge.engine.state.board import Card, mentions
from judge.engine.state.modifiers import applying, stat, stat_without
from judge.language.tree import Amount
from judge.scenario.answers import Answer, answer
from judge.scenario.asks import Asked
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.names import Named
from judge.scenario.plays import Play
from judge.scenario.ruling import Ruling
from judge.wording import asked as words_for
from judge.wording import cardtext, negations, refusals, root_causes
from judge.wording.because import MOST, Ground, Grounds, first, with_text
from judge.wording.bystanders import Bystander, bystander
from judge.wording.clauses import DETAIL, RESULT, SURPRISE, Clause, clauses
from judge.wording.composing import Composer
from judge.wording.phrases import capital, full_stop, series, stat_name
from judge.wording.ranges import at_point
from judge.wording.sentences import Narrator, summon_kind
from judge.wording.short_names import short_names, shortened
from judge.wording.trust import cautions

_WORDS = {"yes-no": 30, "outcome": 42}
"""How long a headline may grow by what is merely of interest. A value's has the length of a yes or no."""
_BRIEF = 12
"""A headline shorter than this has room for a surprise about any card."""
_LONGEST_BASIS = 14
_AMOUNTS = {"damage": "damage", "gained-life": "gain-life"}
"""For a kind of step, the word whose amount it tells."""
_CAN = {
    "attack": "can attack",
    "block": "can block",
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
    cautions: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        because = [each._asdict() for each in self.because]
        said = {"headline": self.text, "because": because, "answer": self.answer, "value": self.value}
        return said | {"cautions": list(self.cautions)}


def headline(ruling: Ruling, *, bystanders: bool = True) -> Headline:
    """Without *bystanders*, a card that makes no difference is left out, so that boards can be compared."""
    if ruling.error or not ruling.game or not ruling.duel:
        return Headline(f"This cannot be ruled: {ruling.error.cause if ruling.error else ''}", [])
    return _Writer(ruling).write(bystanders)._replace(cautions=tuple(cautions(ruling)))


def told(ruling: Ruling, steps: list[int]) -> str:
    """The steps with these indexes as a headline would tell them."""
    return _Writer(ruling).about(steps)


def _rank(clause: Clause) -> tuple[int, float]:
    """Among equals, an effect that applies by itself goes first: no play shows it, and it sets off what follows."""
    is_automatic = clause.actor and clause.actor.effect and clause.actor.effect.kind == "automatic"
    return -clause.weight, clause.position if is_automatic else inf


class _Writer:
    """Chooses the clauses to be `said`. `grounds` are what decides them."""

    def __init__(self, ruling: Ruling) -> None:
        assert ruling.game and ruling.duel
        self.ruling, self.game, self.duel, self.steps = ruling, ruling.game, ruling.duel, ruling.steps
        self.narrator, self.why = Narrator(self.game, self.duel), Grounds(ruling)
        self.clauses = clauses(ruling, self.narrator)
        self.said = Composer(self.clauses, short_names(self.game, self.duel.copies))
        self.grounds: list[Iterator[Ground]] = []

    def write(self, bystanders: bool) -> Headline:
        asked, found = self.ruling.asked, answer(self.ruling)
        settled = found.holds is not None or found.value is not None
        idle = None
        if self.ruling.verdict == "illegal" and not (settled and found.steps[-1:] not in ([], [len(self.steps) - 1])):
            self.said.lead = f"{capital(found.yes_or_no)}." if found.yes_or_no else ""
            self._refusal()
        elif asked and settled:
            self.said.lead = full_stop(found.yes_or_no or words_for.value(self.narrator, asked, found.value))
            for part, its_answer in found.parts[:3]:
                self._decide(part, its_answer)
            self._follow_up()
            self._negation(found)
            idle = bystander(self.ruling, found) if bystanders else None
        else:
            if self.ruling.reason:
                self.said.ending = refusals.unsettled(self.narrator, self.ruling.reason)
            elif asked and asked.kind != "outcome":
                self.said.lead = "This board does not settle that."
            self._fill(_WORDS["outcome"] + 14 * bool(self.said.ending))
        ranked = sorted(self.said.told, key=_rank)
        last = self.why.of_step(self.steps[-1])  # it decides only where play stopped; otherwise it is a last resort
        every = chain(*self.grounds, *map(self._grounds_of, ranked), last if self.ruling.reason else ())
        because = first(self.game, every) or first(self.game, last)
        because = self._in_spite_of(idle, because) if idle else because
        return Headline(
            self.said.text(),
            because,
            found.yes_or_no,
            found.value,
            shortened(self.said.lead, self.said.short),
        )

    def about(self, steps: list[int]) -> str:
        for clause in self.clauses:
            if set(clause.indexes) & set(steps):
                self._tell(clause)
        self._follow_up()
        return self.said.text() if self.said.told else " ".join(self.narrator.step(self.steps[each]) for each in steps)

    def _refusal(self) -> None:
        step = self.steps[-1]
        why, play = step.facts["why"], step.facts["play"]
        cards = {card.uid for card in self.duel.cards if play and play.card and play.card.fits(card)}
        is_displaced = why.kind in ("no-longer-there", "moved-on", "not-face-up", "wrong-zone")
        is_early = why.facts.get("arriving") or why.facts.get("unresolved")
        hinges, cause = cards if is_displaced and not is_early else set(), None
        if missed := root_causes.missed_summon(self.narrator, self.steps, why):
            cause = missed[0]
            self.grounds.append(self.why.cited([missed[1]]))
        elif cause := root_causes.summoned_at_once(self.narrator, self.steps, why):
            self.grounds.append(self.why.cited(["special-summon"]))
        elif cause := root_causes.replayed(self.steps, why):
            self.grounds.append(self.why.cited(["replay"], "replay" if "replay" in self.game.nodes else None))
        elif card := root_causes.material_in_the_way(self.ruling):
            cause = root_causes.restriction(self.narrator, card)
            self.grounds.append(self.why.of_card(card, lasting=True))
        elif card := root_causes.card_in_the_way(self.ruling):
            cause = root_causes.hindrance(self.narrator, card, why)
            self.grounds.append(self.why.of_card(card, lasting=True))
        elif cause := root_causes.trigger_first(self.narrator, self.steps, why):
            self.grounds.append(self.why.cited(["trigger-effect"]))
        else:
            cause = root_causes.untriggered(self.narrator, self.steps, why)
        text = refusals.refused(self.narrator, why, play, cause)
        self._tell(Clause("", text, SURPRISE + 1, cards, position=len(self.steps), why=why, hinges=hinges))
        self.grounds.append(self.why.of_step(step))
        self.said.ending = "" if cause else refusals.chance(self.narrator, why)
        for index in root_causes.in_its_place(self.steps, why):
            for clause in (each for each in self.clauses if index in each.indexes):
                self.said.tell_within(clause, _WORDS["outcome"] + 14)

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
            if asked.word == "battles-with":
                self.grounds.append(self.why.of_figures(self.steps[found.steps[-1]], self._cards_of(asked)))
            for clause in shown[-2:]:
                self._tell(clause, decisive=True)
            if asked.word in ("damage", "gained", "life"):
                self._basis(found.steps[-1])
        else:
            self._final_state(asked)
        if asked.word == "negated" and (index := negations.outlived(self.duel, found.steps)):
            text = (
                f"that holds only on the field, so the effect of {self.narrator.the(self.steps[index].facts['card'])}"
            )
            self._tell(Clause("", f"{text} still works", SURPRISE, position=index))
        if (
            asked.equals is not None
            and asked.word != "order"
            and (asked.word == "count" or not found.holds or not self.said.told)
        ):
            self.said.ending = words_for.measured(self.narrator, asked, found.measured)

    def _negation(self, found: Answer) -> None:
        """Name a card that negates others, if the answer is due to it or comes about in spite of it."""
        if "negated" not in self.duel.modifiers:
            return
        told, the = " ".join(each.text for each in self.said.told), self.narrator.the
        if cause := negations.deciding(self.ruling, found, told):
            by, cards = cause
            verb = (
                "negates" if any(each.negated or not each.on_field for each in cards) and by.showing else "has negated"
            )
            named = the(mentions(cards)) if len(cards) < 3 else f"{len(cards)} cards"
            self._tell(Clause(the(by.mention), f"{verb} {named}", SURPRISE, position=self._began(cards)))
            self.grounds.insert(0, self.why.of_card(by, lasting=True))
            return
        for link in dict.fromkeys(each.actor for each in self.said.told if each.actor and each.actor.card):
            if (idle := negations.escaped(self.duel, link)) and idle.name not in told:
                text = f"does not reach {the(link.source.mention)}, as it is not face-up on the field then"
                self.said.tell_within(
                    Clause(the(idle.mention), text, SURPRISE, position=len(self.steps)), _WORDS["outcome"]
                )
                return

    def _in_spite_of(self, idle: Bystander, grounds: list[Ground]) -> list[Ground]:
        """Name the card that a player would expect to make a difference, and put its text among *grounds*."""
        has_acted = idle.has_acted(self.clauses, self.steps)
        if not has_acted and (clause := idle.clause(self.narrator, self.said.told, self.duel)):
            self.said.tell_within(clause, _WORDS["outcome"])
        return with_text(self.game, grounds, self.why.of_part(idle.card, idle.effect), may_lead=not has_acted)

    def _began(self, negated: list[Card]) -> float:
        """Where the negation of those cards comes among the steps."""
        uids = {card.uid for card in negated}
        steps = enumerate(self.steps)
        return next((i for i, step in steps if step.kind == "effects-negated" and step.facts["card"].uid in uids), -1)

    def _basis(self, index: int) -> None:
        """Say what the damage or the gain of that step was worked out from."""
        step, act = self.steps[index], self.steps[index].actor
        if step.facts.get("cause") == "battle":
            battles = [each for each in self._clauses_of("compared") if each.position < index]
            is_known = any(
                each.subject and each.subject == battle.subject for each in self.said.told for battle in battles
            )
            for battle in () if is_known else battles[-1:]:
                self.said.tell_within(battle, _WORDS["yes-no"] + 6)
        elif step.kind in _AMOUNTS and act and act.effect and act.effect.node:
            terms = list(act.effect.node.terms("actions", _AMOUNTS[step.kind]))
            bases = {self._counted(act, term.value) for term in terms}
            for clause in (each for each in self.said.told if each.indexes == [index] and len(bases) == 1):
                clause.predicate += next(iter(bases))

    def _counted(self, act: Act, amount: Amount) -> str:
        """What *amount* counts, in brackets, if that is briefly said."""
        assert act.effect is not None
        text = self.narrator.seen_by(cardtext.basis(self.game, act.effect, amount), act.player.label, None)
        is_clear = " tally" not in text and "that number" not in text  # those lean on the rest of the card's text
        return f" ({text})" if is_clear and 0 < len(text.split()) <= _LONGEST_BASIS else ""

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
            earlier = (each.facts for each in self.steps[:index] if each.kind == "activated")
            after, used = step.facts["after"], any(each["effect"] is step.facts["effect"] for each in earlier)
            deed = f"chained to {self.narrator.the(after)}" if after else "activated" + " again" * used
            predicate = f"can be {deed}{self._where(step)}"
        elif step and step.kind == "attack-declared":
            predicate += f" {self.narrator.the(step.facts['target'])}" if step.facts["target"] else " directly"
        elif step and step.kind == "summoning":
            paid = [card for each in self.steps[found.steps[0] : index] for card in each.facts.get("cards", ())]
            using = f" using {self.narrator.the(paid)}" if 0 < len(paid) < 4 else ""
            predicate = f"can be {summon_kind(step.facts['how'])} summoned{using}{self._changed_level(step)}"
        cards = {card.uid for card in self.duel.cards if play.card.fits(card)}
        self._tell(Clause(self.narrator.plain(play.card), predicate, SURPRISE, cards, [index], index, actor=link))
        self.grounds.append(self.why.of_step(step or self.steps[index]))

    def _changed_level(self, summon: Step) -> str:
        """A continuous effect that bears on the tributes of a normal summon."""
        if "normal" not in summon.facts["how"] or "level" not in self.game.layers:
            return ""
        card = self.duel.cards[summon.facts["cards"][0].uid]
        changes = [each for key in self.game.layers["level"] for each in applying(self.duel, key, card) if each.effect]
        by = next((each.act.source for each in changes if each.act.source.stamp < card.stamp), None)
        nodes = (each.effect.node for each in changes if each.effect and each.effect.node)
        reached = (grants.to for node in nodes for grants in node.continuous)
        if not (by and any(cards and self.game.hand in cards.zones for cards in reached)):
            return ""
        self.grounds.append(self.why.of_card(by, lasting=True))
        return f", as {self.narrator.the(by.mention)} makes it level {stat(self.duel, card, 'level')}"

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
            self.said.ending = words_for.value(self.narrator, asked, found.measured)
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
            self._tell(Clause("", self._first_links(*links[:2]), SURPRISE))
        else:
            self.grounds.append(self.why.of_step(links[0]))
        acts = [step.facts["link"] for step in links]
        for clause in [each for each in self.clauses if each.actor in acts and each.weight >= RESULT]:
            self.said.tell_within(clause, _WORDS["outcome"])

    def _first_links(self, first: Step, second: Step) -> str:
        """Why a chain begins as it does, where no triggers wait together."""
        node, effect = self.game.nodes[first.point or ""], first.facts["effect"]
        if effect.kind == "trigger":
            self.grounds.append(self.why.cited(["trigger-effect"]))
            return "a waiting trigger starts the chain"
        if effect.kind == "ignition" and not node.point.rests:
            self.grounds.append(self.why.cited(["window"], first.point))
            return f"the turn player has priority for an ignition effect {at_point(node)}"
        if second.facts["effect"].mandatory:
            self.grounds.append(self.why.of_act(second.facts["link"]))
            return f"{self.narrator.the(second.facts['card'])} is mandatory, and takes the next link at once"
        self.grounds.append(self.why.cited(["chained"]))
        return "each link answers the one before it"

    def _turn_player(self, index: int) -> str:
        turns = [step for step in self.steps[:index] if step.kind in ("start", "turn-begins")]
        return str(turns[-1].facts["player"])

    def _cards_of(self, asked: Asked) -> list[Card]:
        named = [each for each in (asked.by, asked.card) if isinstance(each, Named)]
        return [card for each in named for card in self.duel.cards if each.fits(card)]

    def _state(self, asked: Asked, predicate: str, position: float, step: Step | None = None) -> Clause:
        """The very thing that was asked, said outright."""
        predicate += f" to {self.narrator.plain(asked.to)}" if asked.to else ""
        predicate += self._where(step) if step and step.kind == "activated" else ""
        cards = {card.uid for card in self._cards_of(asked)}
        clause = Clause(
            words_for.subject(self.narrator, asked), predicate, SURPRISE, cards, [int(position)] * bool(step), position
        )
        clause.actor = step.facts.get("link") if step else None
        self._tell(clause, decisive=step is not None)
        return clause

    def _clauses_of(self, kind: str) -> list[Clause]:
        return [each for each in self.clauses if any(self.steps[index].kind == kind for index in each.indexes)]

    def _not_happening(self, asked: Asked) -> None:
        cards = self._cards_of(asked)
        uids, happening = {card.uid for card in cards}, HAPPENINGS[asked.word]
        if asked.word == "chained":
            play = next((each for each in self.ruling.plays if each.card == asked.card and each.unchained), None)
            if play and play.unchained:
                why, act = play.unchained, play.unchained.facts["act"]
                to = f" to {self.narrator.plain(asked.to)}" if asked.to else ""
                where = refusals.place(self.narrator, why, play)
                text = f"cannot be chained{to}{where}, since {refusals.reason(self.narrator, why)}"
                self._tell(Clause(words_for.subject(self.narrator, asked), text, SURPRISE, uids, why=why))
                self.grounds.append(self.why.of_refusal(why, act.card, act.effect, None))
                return
        start = self.ruling.plays[asked.from_play - 1].taken_at or 0 if asked.from_play else 0
        obstacles = [each for each in self.clauses if (each.why or each.weight == SURPRISE) and each.position >= start]
        about = [each for each in obstacles if each.cards & uids] or [
            each for each in obstacles if each.weight > DETAIL
        ]
        if asked.word == "damaged":
            about += self._clauses_of("berserk")
        if asked.word == "verifies" and (evident := self._clauses_of("accounted-for")):
            self._tell(evident[-1], decisive=True)
            return
        obstacle = max(about, key=lambda each: (each.weight, each.position), default=None)
        is_told = any(each.why and each.subject.endswith(cards[0].name) for each in about) if cards else False
        cause = None if is_told else root_causes.no_occasion(self.narrator, self.steps, asked, cards)
        if obstacle:
            self._tell(obstacle, decisive=True)
            is_its_deed = isinstance(asked.by, Named) or (happening.is_play and asked.word != "summoned")
            if obstacle.cards & uids and is_its_deed and not cause:
                return
        source = words_for.circumstances(self.narrator, asked)
        said = f"{obstacle.subject} {obstacle.predicate}" if obstacle else ""
        if cards and not (source or cause) and f"{cards[0].name} {happening.did_not}" in said:
            return
        clause = self._state(asked, happening.did_not + source + (f", since {cause}" if cause else ""), len(self.steps))
        if not asked.card and not (asked.player and happening.of_player):
            clause.subject = (
                "nobody" if happening.of_player else "nothing" + f" of {asked.player}'s" * bool(asked.player)
            )
            clause.predicate = happening.did + source
        self.grounds += [self.why.of_deed(card, asked.word) for card in cards[:1] if happening.is_play or asked.by]
        if not obstacle:
            for each in [each for each in self.clauses if each.cards & uids and each.weight][-2:]:
                self.said.tell_within(each, _WORDS["yes-no"] + 8)
            self._fill(_WORDS["yes-no"])

    def _final_state(self, asked: Asked) -> None:
        """How a card came to be where and what it is."""
        cards = self._cards_of(asked)
        uids = {card.uid for card in cards}
        if asked.word in self.game.book.stats:
            card = next((each for each in cards if each.showing), cards[0])
            modifiers = [each for key in self.game.layers[asked.word] for each in applying(self.duel, key, card)]
            fixed = applying(self.duel, f"fix {asked.word}", card)
            sources = list(dict.fromkeys(each.act.source for each in modifiers if each.effect))
            sources = [each for each in sources if not fixed]
            names = [
                f"the effect of {self.narrator.the(card.mention)} itself"
                if each is card
                else self.narrator.the(each.mention)
                for each in sources
            ]
            text = f"{series(names)} {'applies' if len(names) == 1 else 'apply'}" if names else ""
            gains = [each for each in modifiers if each.effect and each.grant.key.startswith("gain ")]
            if names and len(gains) == sum(bool(each.effect) for each in modifiers):
                without = stat_without(self.duel, card, asked.word, [each.effect for each in gains if each.effect])
                change = stat(self.duel, card, asked.word) - without
                verb = ("adds", "add", "takes away", "take away")[2 * (change < 0) + (len(names) > 1)]
                text = f"{series(names)} {verb} {abs(change)}" if change else text
                nodes = [each.effect.node for each in gains if each.effect and each.effect.node]
                terms = [term for node in nodes for term in node.terms("grants", "gain") if asked.word in term.value]
                if change > 0 and len(terms) == len(gains) == 1:
                    text += self._counted(gains[0].act, terms[0].value[asked.word])
            text = text or "" if modifiers else f"nothing changes its {stat_name(asked.word)} now"
            changes = [
                each for each in self.steps if each.kind == "stats-changed" and each.facts["card"].uid == card.uid
            ]
            if fixer := next((each for each in fixed if changes and changes[-1].actor is each.act), None):
                text = f"{self.narrator.the(fixer.act.source.mention)} has fixed the value, whatever applied before"
            if text:
                self._tell(Clause("", text, RESULT, uids, position=len(self.steps)))
            self.grounds += [self.why.of_act(each.act) for each in modifiers[::-1] if len(modifiers) < MOST]
            self.grounds.append(self.why.cited(["stats-changed"]))
        about = [each for each in self.clauses if each.cards & uids and each.weight > DETAIL]
        about = about or [each for each in self.clauses if each.displaces & uids]
        for clause in about[-1:]:
            self._tell(clause, decisive=True)
        if not about:
            self._fill(_WORDS["yes-no"])

    def _tell(self, clause: Clause, *, decisive: bool = False) -> None:
        self.said.tell(clause)
        if decisive:
            self.grounds.append(self._grounds_of(clause))

    def _fill(self, words: int) -> None:
        """Add the weightiest clauses that fit."""
        fitting = self.said.untold()
        weighty = [each for each in fitting if each.weight > DETAIL]
        weighty = (
            weighty or [each for each in fitting if each.weight == DETAIL] or ([] if self.said.told else fitting[-2:])
        )
        for clause in sorted(weighty, key=lambda each: (-each.weight, -each.position)):
            self.said.tell_within(clause, words)

    def _follow_up(self) -> None:
        """Add what else the same effect does, and whatever is surprising about the cards already told of."""
        cards = {uid for clause in self.said.told for uid in clause.cards}
        actors = {clause.actor for clause in self.said.told} - {None}
        for clause in sorted(self.said.untold(), key=lambda each: -each.weight):
            if (clause.actor in actors and clause.weight > DETAIL) or (
                clause.weight >= SURPRISE and clause.cards & cards
            ):
                self.said.tell_within(clause, _WORDS["yes-no"] + 6)
        for clause in reversed(self.said.untold()):
            if clause.weight >= RESULT and clause.cards & cards:
                self.said.tell_within(clause, _WORDS["yes-no"] - 4)
        for clause in self.said.untold():
            if clause.weight >= SURPRISE and self.said.length() < _BRIEF:
                self.said.tell_within(clause, _WORDS["yes-no"])

    def _grounds_of(self, clause: Clause) -> Iterator[Ground]:
        if clause.indexes:
            yield from self.why.of_step(self.steps[clause.indexes[-1]])
        elif clause.why and clause.actor:
            yield from self.why.of_refusal(clause.why, clause.actor.card, clause.actor.effect, None)
