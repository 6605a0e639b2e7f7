"""The grammar: tokens become clauses, each a subject, a verb and what goes with them. No token is passed over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from judge.questions.ask.nouns import END, HEADS, SUMMONS, NounParser, Phrase, mark_of
from judge.questions.ask.story import Unread
from judge.questions.ask.tokens import Token

_WHOLE = ("legal", "right", "outcome", "order")


@dataclass(eq=False)
class Clause:
    """`link` joins it to the clause before; `asks` is set if it is a question. `tool` is a card used as the verb.

    Its parts are taken away as they are understood, and `said` keeps its phrases.
    """

    link: str
    asks: str = ""
    subject: Phrase | None = None
    verb: str = ""
    form: str = ""
    tool: Phrase | None = None
    be: bool = False
    negated: bool = False
    remark: bool = False
    queried: bool = False
    reverses: bool = False
    objects: list[Phrase] = field(default_factory=list)
    preps: list[tuple[str, Phrase]] = field(default_factory=list)
    zones: list[tuple[str, str | None, str]] = field(default_factory=list)
    marks: dict[str, Any] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    times: list[str] = field(default_factory=list)
    turn: str | None = None
    text: str = ""
    said: list[Phrase] = field(default_factory=list)

    @property
    def phrases(self) -> list[Phrase]:
        found = [self.subject, self.tool, *self.objects, *(phrase for _, phrase in self.preps)]
        return [each for each in found if each]

    def prep(self, *names: str) -> Phrase | None:
        """Take the phrase after one of these prepositions."""
        found = next((each for each in self.preps if each[0] in names), None)
        if found:
            self.preps.remove(found)
        return found[1] if found else None

    def flag(self, *names: str) -> bool:
        """Take these flags, and say whether there was any."""
        found = self.flags.intersection(names)
        self.flags -= found
        return bool(found)

    def object(self) -> Phrase | None:
        return self.objects.pop(0) if self.objects else None


class _Parser(NounParser):
    def __init__(self, tokens: Sequence[Token]) -> None:
        super().__init__(tokens)
        self.clauses: list[Clause] = []
        self.early_preps = 0
        """How many of the present clause's prepositions came before its verb."""

    def read(self) -> list[Clause]:
        while self.peek() is not END:
            link = self.link()
            if self.peek() is END:
                break
            start, clause = self.at, Clause(link)
            self.clause(clause)
            if self.at == start:
                raise Unread.part(self.peek().text)
            clause.text, clause.said = self.since(start), clause.phrases
            self.clauses.append(clause)
        return self.clauses

    def link(self) -> str:
        """Of several links in a row the most telling holds. With none, the clause tells of the noun before it."""
        links = []
        start = self.at
        while token := self.take("link"):
            links.append(token.value)
            if token.value == "query" and self.clauses:
                self.clauses[-1].queried = True
        is_fresh = not self.clauses or bool(links)
        word = self.tokens[self.at - 1] if self.at > start else END
        is_open = word.text in ("when", "where") and (
            self.peek().kind == "asks"
            or (
                self.peek().kind == "be"
                and self.peek().text != "theres"
                and self.peek(1).kind != "verb"
                and self.peek().value != "there"
            )
        )
        if (
            is_open
            or (is_fresh and self.peek().text in ("which", "who") and "and" not in links)
            or self.peek().value == "meaning"
        ):
            raise Unread('it asks for more than a yes or no. Ask "can", "does" or "what happens", or try judge when')
        if self.clauses and (not links or self.peek().text == "which") and self.take("that"):
            return "that"
        if not links and self.peek().value == "to" and self.peek(1).kind == "verb":
            self.at += 1
            return "to"
        last = self.clauses[-1] if self.clauses and not links else None
        if last and last.verb == "let" and last.objects:
            return "from"
        if last and last.verb == "stop" and self.peek().value == "from" and self.peek(1).kind in ("verb", "be"):
            self.at += 1
            return "from"
        if not links and self.clauses and self.peek().value in ("by", "with") and self.peek(1).form == "ing":
            self.at += 1
        order = ("or", "before", "after", "if", "then", "query", "stop", "and")
        link = next((each for each in order if each in links), "" if self.clauses else "stop")
        opens = not self.clauses or {"query", "stop"} & set(links)
        return "stop" if link == "query" or (opens and link in ("if", "after")) else link

    def clause(self, clause: Clause) -> None:
        clause.remark = bool(self.take("remark"))
        while not clause.remark and self.peek().kind in ("preposition", "time") and self.adjunct(clause):
            if self.peek().value == "standing" or self.peek().value == "position=face-up":
                self.at += 1
                clause.flags.add("standing")
        if (clause.preps or clause.times) and self.peek().text == ",":
            self.at += 1
        if self.opening(clause):
            while self.adjunct(clause):
                pass
            return
        self.early_preps = len(clause.preps)
        if not clause.subject and not clause.verb and not self.is_verb(clause):
            clause.subject = self.phrase(is_subject=True)
        if clause.asks and clause.subject and not clause.be and self.peek().form == "ed" and self.peek().kind == "verb":
            self.participle(clause)
        if not clause.verb:
            self.predicate(clause)
        while self.adjunct(clause) or self.complement(clause):
            if not clause.verb and not clause.objects:
                self.predicate(clause)

    def participle(self, question: Clause) -> None:
        """In "can a monster destroyed by battle be used", what follows the subject is a clause of its own."""
        start, clause = self.at, Clause("if", subject=question.subject, be=True)
        self.predicate(clause)
        while self.adjunct(clause):
            pass
        clause.text, clause.said = self.since(start), clause.phrases
        self.clauses.append(clause)

    def opening(self, clause: Clause) -> bool:
        """Read what comes before the subject. True if that is the whole question."""
        token = self.peek()
        if token.kind == "asks" and not (
            clause.link in ("that", "and") and self.peek(1).kind == "verb" and token.value != "can-i"
        ):
            self.at += 1
            clause.asks = token.value
            if token.value == "can-i":
                clause.asks, clause.subject = "can", Phrase(self.at, "player", "A")
            elif token.value == "there":
                clause.asks, clause.verb = "does", "get"
        elif token.kind == "be":
            self.at += 1
            clause.be, clause.verb = True, "exist" if token.value == "there" else ""
            if token.value != "there" and clause.link != "that" and self.peek().kind != "verb":
                clause.asks = "does"
            else:
                clause.negated = token.form == "not"
        elif token.kind in ("player-be", "player-have"):
            self.at += 1
            clause.subject, clause.be = (
                Phrase(self.at, "player", token.value, text=token.text),
                token.kind == "player-be",
            )
            clause.verb = "have" if not clause.be and self.peek().form != "ed" else ""
        elif token.value == "it" and token.text == "its" and not clause.asks and self.means_it_is():
            self.at += 1
            clause.subject, clause.be = Phrase(self.at, "pronoun", "it", text="it"), True
        return clause.asks in _WHOLE

    def means_it_is(self) -> bool:
        after = self.peek(1)
        is_state = after.kind in ("article", "owner", "mark", "preposition", "flag", "not", "be")
        return is_state or (after.kind == "verb" and (after.form in ("ed", "ing") or after.value == "set"))

    def is_verb(self, clause: Clause) -> bool:
        """Whether the clause has left its subject out."""
        token, after = self.peek(), self.peek(1)
        if token.kind == "card":
            takes_object = after.kind in ("pronoun", "owner", "article") and clause.link != "that"
            takes_object = takes_object and (clause.link in ("and", "then", "to") or self.peek(2).value != "only")
            return not clause.asks and (takes_object or token.form in ("ed", "ing"))
        if token.value == "set" and after.kind in HEADS:
            return not clause.asks and self.peek(2).kind not in ("verb", "be")
        if token.kind == "verb" and token.value in SUMMONS and token.form == "s":
            return not clause.asks
        return token.kind in ("verb", "be", "flag")

    def predicate(self, clause: Clause) -> None:
        self.early_preps = len(clause.preps)
        while True:
            token, after = self.peek(), self.peek(1)
            is_participle = after.kind in ("verb", "card") and (
                after.form == "ed" or after.value in ("hit", "set", "beat")
            )
            if token.kind == "not":
                clause.negated = True
            elif token.kind == "be" and token.value != "there":
                clause.be, clause.negated = True, clause.negated or token.form == "not"
            elif token.kind == "verb" and token.value == "get" and is_participle:
                clause.be = True
            elif token.kind == "verb" and token.value == "have" and (is_participle or after.kind == "be"):
                clause.flags.add("past")
            elif token.kind == "asks" and token.value in ("can", "does", "must") and not clause.asks:
                if after.kind not in ("verb", "be", "not", "card", "flag") or (
                    after.kind == "card" and not self.acts(clause)
                ):
                    return
                if token.text in ("does", "do") and after.kind != "not":
                    return
                clause.negated = token.form == "not"
                clause.flags.add(f"says-{token.value}")
            elif token.kind == "flag" and token.value in ("must", "able", "attempt", "at-once"):
                clause.flags.add(token.value)
            elif token.kind == "pronoun" and token.value == "both" and clause.subject:
                if clause.subject.text in ("we", "you"):
                    raise Unread.part(f"{clause.subject.text} both")
                clause.subject.plural = True
            else:
                break
            self.at += 1
        if token.kind == "asks" and token.text in ("do", "does") and after.kind in ("aspect", "number"):
            token = token._replace(kind="verb", value="deal")
        if token.value == "priority" and token.text.startswith("call"):
            clause.verb = "call"
        elif token.kind == "verb":
            clause.verb, clause.form = token.value, token.form
            self.at += 1
        elif token.kind == "card" and (self.acts(clause) or (clause.be and token.form == "ed")):
            clause.verb, clause.form = "use", token.form
            clause.tool = Phrase(self.at, "card", token.value, text=token.text)
            self.at += 1

    def acts(self, clause: Clause) -> bool:
        return clause.subject is None or clause.subject.head == "player"

    def complement(self, clause: Clause) -> bool:
        token = self.peek()
        if token.kind == "mark" and not self.leads_to_head(0) and token.form != "s":
            self.at += 1
            clause.marks.update(mark_of(token))
            return True
        if clause.verb == "let":
            phrase = None if clause.objects else self.phrase(is_subject=True)
            clause.objects += filter(None, [phrase])
            return phrase is not None
        is_new_subject = token.kind == "player" and (
            token.text not in ("me", "him", "them") and self.peek(1).kind in ("verb", "card", "be")
        )
        if is_new_subject or not (clause.verb or clause.be) or (clause.objects and clause.objects[-1].head != "player"):
            return False
        if (
            len(clause.preps) > self.early_preps
            and token.kind != "number"
            or (clause.turn == "same" and token.kind != "number")
        ):
            return False
        if phrase := self.phrase():
            clause.objects.append(phrase)
            self.conjuncts(clause, None)
        return phrase is not None

    def conjuncts(self, clause: Clause, prep: str | None) -> None:
        """Further nouns after "and", unless they begin a clause."""
        while self.peek().text == "and" and self.peek(1).kind in (*HEADS, "article", "number", "owner"):
            start = self.at
            self.at += 1
            phrase = None if self.peek().text == "its" else self.phrase(is_subject=True)
            if (
                phrase is None
                or self.peek().kind in ("verb", "be", "pronoun", "owner", "article", "card")
                or (self.peek().value == "standing" and clause.verb != "have" and prep != "with")
            ):
                self.at = start
                return
            clause.preps.append((prep, phrase)) if prep else clause.objects.append(phrase)

    def adjunct(self, clause: Clause) -> bool:
        """A flag, a time, a zone, or a preposition with its noun."""
        start = self.at
        if flag := self.take("flag"):
            clause.flags.add(flag.value)
            return True
        prep = self.take("preposition")
        owner = self.take("owner") or self.take("article", "the", "a")
        side = owner.value if owner and owner.kind == "owner" else None
        if time := self.take("time"):
            clause.times.append(time.value)
            clause.turn = side or clause.turn
        elif (
            (turn := self.take("turn")) and (turn.value or side in ("A", "B")) and not (turn.value == "first" and side)
        ):
            clause.turn = side or turn.value
        elif not turn and (prep or self.peek().value == "empty-field") and (zone := self.take("zone")):
            self.locate(clause, prep.value if prep else "with", side, zone.value)
            for each in clause.phrases if owner and owner.text.endswith(" own") else ():
                each.own |= each.zone == zone.value
        elif prep and not turn:
            self.at = start + 1
            if self.peek().kind == "mark" and not self.leads_to_head(0) and self.peek().form != "s":
                clause.marks.update(mark_of(self.peek()))
                self.at += 1
                return True
            is_deed = self.peek().kind == "verb" and (prep.value == "to" or self.peek().form == "ing")
            if is_deed or not (phrase := self.phrase()):
                self.at = start
                return False
            clause.preps.append((prep.value, phrase))
            self.conjuncts(clause, prep.value)
        else:
            self.at = start
        return self.at > start

    def locate(self, clause: Clause, prep: str, side: str | None, zone: str) -> None:
        """Where a card is belongs to the noun before; where it goes belongs to the clause."""
        last = max(clause.phrases, key=lambda phrase: phrase.at, default=None)
        is_goal = (
            prep in ("to", "with") or zone == "empty-field" or (clause.verb in ("spin", "bounce") and prep != "from")
        )
        if prep == "from" and clause.verb in (*SUMMONS, "float") and last is clause.subject and not clause.be:
            is_goal = True
        if prep in ("by", "for", "under", "answering"):
            raise Unread.part(self.since(self.at - 2))
        if is_goal or last is None or last.head in ("player", "") or last.zone:
            clause.zones.append((prep, side, zone))
        else:
            last.zone, last.side = zone, last.side or side


def _hindered(clauses: list[Clause]) -> None:
    """ "Does X stop Y from drawing?" asks whether Y can draw under X, the other way round. "Let" asks it straight."""
    for first, second in list(pairwise(clauses)):
        if second.link != "from":
            continue
        if not (first.asks and first.subject and len(first.objects) == 1) or second.subject or first.preps:
            raise Unread.part(first.text)
        second.link, second.subject, second.reverses = first.link, first.objects[0], first.verb == "stop"
        second.asks = "does" if second.be or second.verb in ("die", "works", "trigger", "take") else "can"
        second.form = "" if second.form == "ing" else second.form
        second.preps.append(("despite", first.subject))
        second.said, second.text = second.phrases, f"{first.text} {second.text}"
        clauses.remove(first)


def parse(tokens: Sequence[Token]) -> list[Clause]:
    """A clause that only names a time gives it to the clause after it or, if it is the last, to the one before."""
    clauses = _Parser(tokens).read()
    _hindered(clauses)
    for clause in [each for each in clauses if each.times and not (each.verb or each.phrases or each.asks)]:
        index = clauses.index(clause)
        if len(clauses) > 1 and not (clause.flags or clause.zones or clause.marks or clause.link in ("before", "or")):
            clauses.remove(clause)
            heir = clauses[min(index, len(clauses) - 1)]
            if heir.asks not in _WHOLE:
                heir.times, heir.turn = [*clause.times, *heir.times], heir.turn or clause.turn
            elif index:
                clauses[index - 1].times += clause.times
                clauses[index - 1].turn = clauses[index - 1].turn or clause.turn
            else:
                raise Unread.part(clause.text)
    return clauses
