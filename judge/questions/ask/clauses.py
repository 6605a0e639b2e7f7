"""The grammar: tokens become clauses, each a subject, a verb and what goes with them. No token is passed over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.questions.ask.story import Thing, Unread
from judge.questions.ask.tokens import Token

SUMMONS = ("summon", "normal-summon", "special-summon", "flip-summon", "tribute-summon", "synchro-summon")
_DEEDS = (*SUMMONS, "attack", "search", "draw", "mill", "negate", "bounce", "destroy", "banish", "flip", "trigger")
_DEEDS += ("replay", "float", "revive", "discard", "tribute", "deal", "chain", "pierce", "spin", "steal")
"""The verbs that are nouns too."""
_HEADS = ("card", "noun", "kind")
_OPENERS = (*_HEADS, "article", "owner", "number", "mark", "pronoun", "aspect", "player", "stat", "resource")
_WHOLE = ("legal", "right", "outcome", "order")
_END = Token("end", "", "")


@dataclass(eq=False)
class Phrase:
    """A noun phrase. `head` is a kind of token, or empty for a bare aspect or number.

    `aspect` is the part of the head that is meant ("Shura's effect"). `side` is `it` after "its". `at` is its place.
    """

    at: int
    head: str = ""
    value: str = ""
    article: str = ""
    side: str | None = None
    count: int | None = None
    plural: bool = False
    marks: dict[str, Any] = field(default_factory=dict)
    aspect: str | None = None
    zone: str | None = None
    text: str = ""
    thing: Thing | None = None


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


class _Parser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens, self.at = list(tokens), 0
        self.clauses: list[Clause] = []
        self.early_preps = 0
        """How many of the present clause's prepositions came before its verb."""

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else _END

    def take(self, kind: str, *values: str) -> Token | None:
        token = self.peek()
        if token.kind != kind or (values and token.value not in values):
            return None
        self.at += 1
        return token

    def since(self, start: int) -> str:
        return " ".join(token.text for token in self.tokens[start : self.at])

    def read(self) -> list[Clause]:
        while self.peek() is not _END:
            link = self.link()
            if self.peek() is _END:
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
        word = self.tokens[self.at - 1] if self.at > start else _END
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
        if not links and self.clauses and self.peek().value in ("by", "with") and self.peek(1).form == "ing":
            self.at += 1
        order = ("or", "before", "after", "if", "then", "query", "stop", "and")
        link = next((each for each in order if each in links), "" if self.clauses else "stop")
        opens = not self.clauses or {"query", "stop"} & set(links)
        return "stop" if link == "query" or (opens and link in ("if", "after")) else link

    def clause(self, clause: Clause) -> None:
        clause.remark = bool(self.take("remark"))
        if not clause.remark:
            while self.peek().kind in ("preposition", "time") and self.adjunct(clause):
                pass
        if self.opening(clause):
            while self.adjunct(clause):
                pass
            return
        self.early_preps = len(clause.preps)
        if not clause.subject and not clause.verb and not self.is_verb(clause):
            clause.subject = self.phrase(is_subject=True)
        if not clause.verb:
            self.predicate(clause)
        while self.adjunct(clause) or self.complement(clause):
            if not clause.verb and not clause.objects:
                self.predicate(clause)

    def opening(self, clause: Clause) -> bool:
        """Read what comes before the subject. True if that is the whole question."""
        token = self.peek()
        if token.kind == "asks" and not (clause.link in ("that", "and") and self.peek(1).kind == "verb"):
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
            clause.subject, clause.be = Phrase(self.at, "player", token.value), token.kind == "player-be"
            clause.verb = "have" if not clause.be and self.peek().form != "ed" else ""
        elif token.value == "it" and token.text == "its" and not clause.asks and self.means_it_is():
            self.at += 1
            clause.subject, clause.be = Phrase(self.at, "pronoun", "it", text="it"), True
        return clause.asks in _WHOLE

    def means_it_is(self) -> bool:
        after = self.peek(1)
        is_state = after.kind in ("article", "owner", "mark", "preposition", "flag", "not")
        return is_state or (after.kind == "verb" and (after.form in ("ed", "ing") or after.value == "set"))

    def is_verb(self, clause: Clause) -> bool:
        """Whether the clause has left its subject out."""
        token, after = self.peek(), self.peek(1)
        if token.kind == "card":
            takes_object = after.kind in ("pronoun", "owner", "article") and clause.link in ("and", "then", "to")
            return not clause.asks and (takes_object or token.form in ("ed", "ing"))
        if token.value == "set" and after.kind in _HEADS:
            return not clause.asks and self.peek(2).kind not in ("verb", "be")
        if token.kind == "verb" and token.value in SUMMONS and token.form == "s":
            return not clause.asks
        return token.kind in ("verb", "be", "flag")

    def predicate(self, clause: Clause) -> None:
        self.early_preps = len(clause.preps)
        while True:
            token, after = self.peek(), self.peek(1)
            is_participle = after.kind in ("verb", "card") and (after.form == "ed" or after.value in ("hit", "set"))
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
                clause.subject.plural = True
            else:
                break
            self.at += 1
        if token.kind == "asks" and token.text in ("do", "does") and after.kind in ("aspect", "number"):
            token = token._replace(kind="verb", value="deal")
        if token.kind == "verb":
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
            clause.marks.update([token.value.split("=")])  # type: ignore[list-item]
            return True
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
        while self.peek().text == "and" and self.peek(1).kind in (*_HEADS, "article", "number", "owner"):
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
        elif prep and not turn:
            self.at = start + 1
            if self.peek().kind == "mark" and not self.leads_to_head(0) and self.peek().form != "s":
                clause.marks.update([self.peek().value.split("=")])
                self.at += 1
                return True
            if (prep.value == "to" and self.peek().kind == "verb") or not (phrase := self.phrase()):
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
        if is_goal or last is None or last.head in ("player", "") or last.zone:
            clause.zones.append((prep, side, zone))
        else:
            last.zone, last.side = zone, last.side or side

    def leads_to_head(self, ahead: int) -> bool:
        while self.peek(ahead).kind in ("mark", "number", "stat"):
            ahead += 1
        return self.peek(ahead).kind in _HEADS

    def phrase(self, *, is_subject: bool = False) -> Phrase | None:
        start, token = self.at, self.peek()
        is_marked = token.kind == "verb" and token.value in ("set", "flip") and self.leads_to_head(1)
        is_deed = token.kind == "verb" and token.value in (*SUMMONS, "replay") and not is_subject and token.form != "ed"
        if token.kind not in (*_OPENERS, "that") and not is_marked and not is_deed:
            return None
        phrase = Phrase(start)
        if (
            token.kind == "that"
            and not self.leads_to_head(1)
            and self.peek(1).kind != "aspect"
            and not (self.peek(1).value in (*SUMMONS, "attack") and not self.peek(1).form and not is_subject)
        ):
            token = token._replace(kind="pronoun", value="it")
        if token.text == "her" and (self.peek(1).kind == "aspect"):
            token = self.tokens[self.at] = token._replace(kind="owner", value="it")
        if token.kind in ("player", "pronoun"):
            self.at += 1
            phrase.head, phrase.value = token.kind, token.value
        else:
            self.determiners(phrase)
            self.head(phrase, is_subject)
        phrase.text = self.since(start)
        if not (phrase.head or phrase.aspect or phrase.count is not None):
            self.at = start
            return None
        return phrase

    def determiners(self, phrase: Phrase) -> None:
        while True:
            token, after = self.peek(), self.peek(1)
            if token.kind in ("article", "that"):
                phrase.article = phrase.article if phrase.article == "no" else token.value or "the"
            elif token.kind == "owner":
                phrase.side = token.value
            elif token.kind == "mark":
                phrase.marks.update([token.value.split("=")])  # type: ignore[list-item]
            elif token.kind == "number" and (
                after.kind == "stat" or (after.text == "attack" and int(token.value) % 50 == 0)
            ):
                phrase.marks[after.value if after.kind == "stat" else "atk"] = int(token.value)
                self.at += 1
            elif token.kind == "stat" and after.kind == "number":
                phrase.marks[token.value] = int(after.value)
                self.at += 1
            elif token.kind == "number" and phrase.count is None:
                phrase.count = int(token.value)
            elif (
                token.kind == "verb" and self.leads_to_head(1) and (token.value == "set" or token.form in ("ed", "ing"))
            ):
                phrase.marks.update({"position": "set"} if token.value == "set" else {"was": token.value + token.form})
            elif token.value == "synchro-summon" and after.kind == "noun":
                phrase.marks["subtype"] = "synchro"
            else:
                return
            self.at += 1

    def head(self, phrase: Phrase, is_subject: bool) -> None:
        token = self.peek()
        is_determined = self.at > phrase.at
        if token.kind in _HEADS and token.form in ("", "s"):
            self.at += 1
            phrase.head, phrase.value, phrase.plural = token.kind, token.value, token.form == "s"
            if size := self.peek().value.partition("size=")[2]:
                phrase.marks["size"] = size
                self.at += 1
            is_determined = token.form == "s"
        elif phrase.marks and token.kind != "aspect":
            phrase.head, phrase.value = "noun", "fighter"
            return
        token, after = self.peek(), self.peek(1)
        is_deed = token.kind == "verb" and token.value in _DEEDS and token.form in ("", "s")
        if is_deed and not phrase.head and not phrase.article and phrase.count is not None:
            is_deed = False
        elif is_deed and phrase.head and is_subject:
            is_deed = is_determined and phrase.head == "card" and (after.kind in ("verb", "be", "aspect"))
        elif is_deed and phrase.head:
            is_deed = is_determined or (token.value in SUMMONS and not token.form) or after.value == "effect"
        if token.kind in ("aspect", "resource") or is_deed:
            self.at += 1
            phrase.aspect, phrase.plural = token.value, False
            if token.value in ("effect", "activation") or is_deed:
                while self.take("aspect", "effect", "activation"):
                    pass
            if token.text == "synchro" and not phrase.head:
                phrase.aspect = "synchro-summon"
        elif token.kind == "noun" and token.value == "token" and phrase.head == "card":
            self.at += 1
            phrase.aspect = "token"
        if phrase.aspect and not phrase.head and self.peek().value == "of" and self.peek().kind == "preposition":
            self.at += 1
            owner = self.phrase(is_subject=is_subject)
            if owner is None or owner.aspect:
                raise Unread.part(self.since(phrase.at))
            vars(phrase).update(vars(owner), aspect=phrase.aspect)


def parse(tokens: Sequence[Token]) -> list[Clause]:
    return _Parser(tokens).read()
