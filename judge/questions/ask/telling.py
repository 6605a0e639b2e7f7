"""A question as plain clauses with their subjects: those that tell, in the order of events, and the one that asks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from judge.engine.state.game import Game
from judge.questions.ask.clauses import Clause, Noun, Unread, parse
from judge.questions.ask.deeds import able, has_ignition
from judge.questions.ask.phrasings import Word
from judge.questions.ask.plain import NUMBERS, plain
from judge.questions.ask.tokens import Stretch, stretches
from judge.questions.card_names import Mentioned
from judge.questions.staging.sketch import face_named

_TOLD_FIRST = ("if", "after", "that", "turn")
_WEIGHTY = {
    "who",
    "which",
    "what",
    "where",
    "why",
    "how",
    "or",
    "nor",
    "without",
    "unless",
    "except",
    "until",
    "than",
    "order",
}
"""It changes what is asked, so a stored ruling that has such a word too does not account for it."""


@dataclass
class Telling:
    """`clauses` are as they were said. `told` are those that do not ask, in the order in which things happened.

    `question` is a meaning of ASKS or OPEN, and `topics` follow "what happens to". `unknown` words were left out, and
    `unread` says what else was.
    """

    game: Game
    words: list[Word] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    told: list[Clause] = field(default_factory=list)
    asked: Clause | None = None
    question: str | None = None
    topics: list[Noun] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def in_order(self) -> list[Clause]:
        return [*self.told, *filter(None, [self.asked])]

    @property
    def names(self) -> set[str]:
        return {name for each in self.clauses for name in (each.card_verb, *(e.card for e in each.nouns)) if name}


def tellings(game: Game, text: str, mentions: Sequence[Mentioned]) -> Iterator[Telling]:
    """That of the whole text and then, if it has asides, that of the rest."""
    for asides in (True, False):
        parts = list(stretches(game, text, mentions, asides=asides))
        if asides or any(each.is_cut for each in parts):
            yield _Teller(game).read(parts, mentions)


def _tells_the_time(clause: Clause) -> bool:
    """As in "in his end phase", "we are in the damage step", "it is his turn"."""
    is_empty = not (clause.card_verb or clause.objects or clause.phrases or clause.purposes or clause.mode)
    is_timed = clause.verb in (None, "is", "send") and (clause.times or clause.turn or clause.flags)
    return bool(is_empty and is_timed) and all(
        each.player or (each.pronoun and not clause.flags) for each in clause.subjects
    )


class _Teller:
    """`last` is the clause before, and `latest` the plain ones that it gave. `time` was stated by itself."""

    def __init__(self, game: Game) -> None:
        self.is_asking = False
        self.telling, self.last, self.latest, self.time = Telling(game), Clause(""), list[Clause](), Clause("")

    def read(self, parts: list[Stretch], mentions: Sequence[Mentioned]) -> Telling:
        telling = self.telling
        for stretch, before in zip(parts, [None, *parts], strict=False):
            if telling.question != "order" or not (
                stretch.asks or any(e.terminal == "OPEN" for e in stretch.words[:1])
            ):
                self._take(stretch, is_after_a_cut=bool(before and before.is_cut))
        for last in telling.in_order[-1:]:  # "can I use it? We are in the damage step"
            self._timed(last)
        players = {each.typed for each in telling.words if each.terminal == "PLAYER"}
        named = telling.names.union(*(each.passed for each in parts))
        telling.unread += ["I could not tell which player is meant"] * bool(
            "player a" in players and players & {"they"}
        )
        telling.unread += ["I found no question in it"] * (telling.question is None)
        if telling.question != "order":
            telling.unread += [f"I could not tell what part {e.name} plays" for e in mentions if e.name not in named]
        return telling

    def _take(self, stretch: Stretch, is_after_a_cut: bool) -> None:
        telling = self.telling
        telling.words += stretch.words
        if any(each[:2] == ("UNKNOWN", "long") and not each.typed for each in stretch.words):
            telling.unread.append("one of its sentences is too long to follow")
        unknown = [each.typed for each in stretch.words if each.terminal == "UNKNOWN"]
        telling.unknown += unknown
        telling.unread += (f'I do not know the word "{each}"' for each in unknown[:1] if _WEIGHTY.intersection(unknown))
        try:
            clauses = parse([each for each in stretch.words if each.terminal != "UNKNOWN"])
            if (
                stretch.asks
                and clauses
                and not any(each.mode for each in clauses)
                and not (self.is_asking and clauses[0].form == "terse")
            ):
                self._put_as_a_question(clauses, stretch.words)
            for index, clause in enumerate(clauses):
                if clause.form == "tag" and is_after_a_cut and not telling.question:
                    raise Unread("I could not tell which play is asked about")
                self._add(clause, clauses[:index])
        except Unread as unread:
            telling.unread.append(f'I do not know the word "{unknown[0]}"' if unknown and unknown[0] else str(unread))

        self.is_asking = bool(self.last.mode and not stretch.asks)

    def _put_as_a_question(self, clauses: list[Clause], words: list[Word]) -> None:
        """It has only its question mark to say so. "X's attack?" and "X vs Y?" do not say what they ask."""
        last = next((each for each in reversed(clauses) if each.link not in _TOLD_FIRST), clauses[-1])
        is_aimed = any(each.typed == "on" for each in words) and "on" in last.phrases
        has_verb = (
            last.verb or is_aimed or (last.card_verb and any(each.terminal not in ("CARD", "AND") for each in words))
        )
        if (
            last.verb == "attack"
            and not last.objects
            or (sum(e.terminal == "CARD" for e in words) > 1 and not has_verb)
        ):
            raise Unread("it does not say what is asked")
        last.mode = "can" if last.card_verb or last.verb in (None, "use", "activate", "chain", "usable") else "does"

    def _add(self, clause: Clause, earlier: list[Clause]) -> None:
        telling, is_late = self.telling, any(each.mode for each in earlier)
        goes_on = clause.form == "terse" and (
            clause.link == "and" or (bool(earlier or self.is_asking) and clause.link in ("then", None))
        )
        clause.mode = None if clause.link in _TOLD_FIRST and clause.form == "told" and earlier else clause.mode
        clause.mode = clause.mode or (self.last.mode if goes_on and (earlier or self.is_asking) else None)
        self._give_subject(clause, goes_on, is_first=not earlier)
        if is_late and clause.link in ("that", None) and "back" in clause.flags and not clause.mode:
            raise Unread("I could not tell what is to come back")
        if clause.form == "tag":
            return self._tag(clause.mode or "")
        if _tells_the_time(clause) and not clause.position and clause.link != "that":
            self.time = clause
            return None
        if clause.link == "before" and telling.asked and earlier:
            return self._before(clause, telling.asked)
        if clause.link == "before" and not any(each.card for each in clause.nouns) and not clause.card_verb and earlier:
            return None  # it has yet to happen
        if (clause.link == "before" and earlier) or (clause.link == "then" and is_late and not clause.mode):
            raise Unread("I could not tell what comes before what")
        if clause.mode in ("outcome", "order"):
            self._ask(None, clause.mode)
            telling.topics += clause.nouns if clause.mode == "outcome" and not clause.verb else ()
            if clause.mode == "outcome" and (
                clause.times or clause.turn or self.time.times or "next-turn" in clause.flags
            ):
                telling.unread.append("I can tell what happens at once, but not at a later time")
            clause = (
                Clause("bare", subjects=clause.nouns, times=clause.times)
                if not clause.verb
                else replace(clause, mode=None)
            )
        leads_in = not earlier and clause.link in _TOLD_FIRST[:2]
        said = plain(telling.game, self._timed(clause) if clause.verb or clause.card_verb or clause.mode else clause)
        if any(each.position and not each.nouns for each in said):
            raise Unread("I could not tell which card is meant")
        said = [each for each in said if each.nouns or each.verb or each.card_verb]
        telling.clauses += said
        own = [each for each in said if not each.is_implied]
        if own and (clause.link == "then" or "earlier" in self.last.flags):
            own[0].flags.add("later")
        if clause.link == "after":
            for each in [clause] if leads_in else self.latest[:1]:
                each.flags |= {"earlier"} if leads_in else set() if each.verb == "chain" else {"later", "there"}
        for each in said if is_late and clause.link != "then" or clause.link == "that" else ():
            each.is_loose = not (each.mode or clause.link == "after")
        is_earlier = (
            clause.link in ("if", "after", "turn")
            and not leads_in
            and self.latest[:1]
            and self.latest[0] in telling.told
        )
        index = telling.told.index(self.latest[0]) if is_earlier else len(telling.told)
        telling.told[index:index] = [each for each in said if not each.mode]
        for each in (each for each in said if each.mode):
            self._ask(each, each.mode or "")
        self.last = self.last if clause.link == "that" and not telling.asked else clause
        self.latest = own if clause.link not in _TOLD_FIRST or leads_in else self.latest
        return None

    def _timed(self, clause: Clause) -> Clause:
        clause.times, clause.turn = clause.times or self.time.times, clause.turn or self.time.turn
        clause.flags |= self.time.flags
        self.time = Clause("")
        return clause

    def _give_subject(self, clause: Clause, goes_on: bool, is_first: bool) -> None:
        """One that has none goes on from another, is suffered, as "got booked" is, or is likely about the speaker."""
        it, nouns = [Noun(pronoun="it")], clause.subjects
        last = [each for each in self.last.nouns if not each.player and each.count is None][-1:]
        is_participle = clause.form == "terse" and clause.is_past and not clause.objects and clause.verb == "equip"
        it = last if last and (clause.link == "that" or is_participle) else it
        if clause.link == "that" and nouns and nouns[0].player and not clause.objects:  # "the monster that I summoned"
            clause.objects = it
        is_had = all((e.card or e.figures or e.article) and not (e.owner or e.is_standing or e.part) for e in nouns)
        if (
            clause.form == "bare"
            and self.last.verb in ("have", "hold")
            and nouns
            and is_had
            and not (clause.mode or clause.phrases)
        ):
            clause.verb, clause.subjects, clause.objects = "have", self.last.subjects, nouns
            listed = (e for each in self.telling.told[-3:] if each.subjects is self.last.subjects for e in each.objects)
            for noun in (e for e in listed if e.card and nouns[-1].card and not (e.zone or e.is_standing or e.traits)):
                noun.zone = nouns[-1].zone  # "X, Y and Z in my graveyard"
        if clause.verb == "tribute" and not clause.objects and clause.form == "terse" and self.last.objects:
            clause.objects = it
        if nouns or clause.form in ("tag", "open"):
            return
        is_suffered = (
            clause.is_past
            and clause.verb in ("destroy", "banish", "negate", "mill", "discard", "tribute")
            and not (clause.objects or "for" in clause.phrases)
        )
        is_suffered |= is_participle or clause.is_passive and clause.verb not in ("hit", "attack")
        is_suffered |= (
            clause.link == "if" and not is_first and not clause.objects and clause.verb not in ("summon", "use")
        )
        if is_suffered:
            own = [each for each in self.last.subjects if not each.player and goes_on]
            clause.is_passive, clause.subjects = clause.is_past or clause.is_passive or not clause.verb, own or it
        elif clause.form != "bare" or clause.link == "that":
            is_same = goes_on or (clause.link == "after" and not is_first)
            clause.subjects = (
                it if clause.link == "that" else (is_same and self.last.subjects) or [Noun(player="A", is_guess=True)]
            )

    def _tag(self, mode: str) -> None:
        """As in "is that legal?", which asks of the last thing told."""
        telling = self.telling
        last = next(
            (each for each in reversed(self.latest) if each in telling.told and (not each.head or each.link == "to")),
            None,
        )
        if telling.question:
            return
        if last is None or ("wish" in last.flags and mode != "can"):
            raise Unread(
                "a yes or no to a question that is put in the negative would be misheard"
                if last
                else "I could not tell which play is asked about"
            )
        if last.is_state:
            card = next((each for each in last.nouns if each.card), None)
            if card is None or last.verb in ("have", "is") or card.is_standing:
                raise Unread("I could not tell which play is asked about")
            last.verb, last.subjects = "usable", [card]
        telling.told.remove(last)
        last.mode = mode
        self._ask(last, mode)

    def _ask(self, clause: Clause | None, mode: str) -> None:
        """Of "can I do this and that?" the first is told, so a no to either is a no."""
        telling = self.telling
        if mode == "denied" or (clause and "not" in clause.flags):
            raise Unread("a yes or no to a question that is put in the negative would be misheard")
        is_more = (
            clause and (clause.head or clause.link in ("and", "then") or clause.form == "terse") and mode not in NUMBERS
        )
        if (telling.question not in (None, mode) and not is_more) or (telling.asked and not is_more):
            raise Unread("it asks more than one question")
        meant = next((e for e in reversed(telling.told) if not (e.is_state or e.is_implied or e.head)), None)
        is_it = (
            clause
            and mode == "can"
            and clause.verb in ("use", "activate", "usable")
            and not (clause.phrases or clause.purposes or clause.flags - {"intends", "apart"})
        )
        if (
            clause
            and is_it
            and meant
            and "intends" in meant.flags
            and not any(e.card or e.kinds or e.part for e in clause.nouns)
        ):
            telling.told.remove(meant)  # "I want to use X. May I?"
            telling.clauses.remove(clause)
            meant.mode, meant.verb, clause = (
                mode,
                "activate" if meant.verb == "usable" and clause.verb == "activate" else meant.verb,
                meant,
            )
        telling.told += filter(None, [telling.asked])
        telling.question, telling.asked = mode, clause

    def _before(self, clause: Clause, asked: Clause) -> None:
        """As in "before he can use X": a matter of priority, for whichever of the two is a monster's own effect."""
        telling = self.telling
        names = [
            asked.card_verb,
            *(each.card for each in asked.objects if asked.verb in ("use", "activate", "chain", "flip")),
        ]
        faces = [face_named(telling.game, each) for each in names if each]
        later = plain(telling.game, replace(clause, mode="can", link=None))[-1]
        if faces and not has_ignition(faces[0]) and able(faces[0]):
            telling.clauses[telling.clauses.index(asked)] = telling.asked = later
            later.flags |= {"denied"}
            later.objects = [each for each in later.objects if each.pronoun != "any"]
            asked, later = later, asked
        elif not later.card_verb and later.verb not in ("use", "activate", "chain", "flip", "die", "destroy"):
            raise Unread("I could not tell what comes before what")
        asked.flags.add("priority")
        held = [
            Noun(card=each)
            for each in (later.card_verb, *(e.card for e in later.nouns))
            if each and each not in telling.names
        ]
        for each in (Clause("bare", subjects=[noun], is_loose=True) for noun in held):
            telling.clauses.append(each)
            telling.told.append(each)
