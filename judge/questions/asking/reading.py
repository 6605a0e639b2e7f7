"""Reads a question's clauses, in the order in which things happened, into one story."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.engine.state.game import Game
from judge.questions.asking.claims import ClauseReader
from judge.questions.asking.clauses import Clause, Noun, Unread, parse
from judge.questions.asking.story import Claim, Story, able
from judge.questions.asking.things import Things, settle_sides
from judge.questions.asking.tokens import ERA, Stretch, Word, stretches
from judge.questions.card_names import Mentioned

_TOLD_FIRST = ("if", "after", "that")


def read(game: Game, text: str, mentions: Sequence[Mentioned]) -> Story:
    """What cannot be read is left out, and the story's `unread` says so."""
    reader = _Reader(game)
    for stretch in stretches(game, text, mentions):
        reader.take(stretch)
    story = reader.story
    if story.question is None:
        story.unread.append("I found no question in it")
    story.unread += [
        f"I could not tell what part {each.name} plays"
        for each in mentions
        if all(not thing.face or thing.face.name != each.name for thing in story.things)
    ]
    settle_sides(story)
    return story


class _Reader:
    """`subjects` are those of the clause before, for one that has none, and `latest` is what that clause claimed."""

    def __init__(self, game: Game) -> None:
        self.story = Story(game)
        self.things = Things(self.story)
        self.subjects: list[Noun] = []
        self.latest: list[Claim] = []

    def take(self, stretch: Stretch) -> None:
        clauses = list(self._parsed([each for each in stretch.words if each.terminal != ERA]))
        if stretch.asks and clauses and not any(each.mode for each in clauses):
            last = clauses[-1]
            last.mode = "can" if last.card_verb or last.verb in ("use", "chain", "pay", "usable") else "does"
        mode = None
        for index, clause in enumerate(clauses):
            goes_on = clause.form == "terse" and index > 0 and clause.link in ("and", "then", None)
            mode = clause.mode or (mode if goes_on else None)
            if not clause.subjects and clause.form not in ("bare", "tag", "open"):
                clause.subjects = self.subjects if goes_on or clause.link == "that" else [Noun(player="A")]
                clause.subjects = [Noun(pronoun="it")] if clause.link == "that" else clause.subjects
            try:
                self._clause(replace(clause, mode=mode), is_late=any(each.mode for each in clauses[:index]))
            except Unread as unread:
                self.story.unread.append(str(unread))
            self.subjects = clause.subjects or self.subjects

    def _parsed(self, words: list[Word]) -> Iterator[Clause]:
        """A stretch that cannot be read whole is cut at its first joining word, so that the rest is not lost."""
        try:
            yield from parse(words) if words else ()
        except Unread as unread:
            self.story.unread.append(str(unread))
            joints = [index for index, each in enumerate(words) if index and each.terminal in ("LINK", "AND", "ASKS")]
            for start, end in zip([0, *joints], [*joints, len(words)], strict=True) if joints else ():
                try:
                    yield from parse(words[start:end])
                except Unread:
                    continue

    def _clause(self, clause: Clause, is_late: bool) -> None:
        story = self.story
        if clause.form == "tag":
            if not story.asked and story.told:
                self._ask([story.told.pop()], clause.mode or "")
        elif clause.form == "open":
            self._open(clause)
        elif clause.link == "before":
            self._before(clause)
        elif clause.mode == "there":
            noun = clause.objects[0] if clause.objects else Noun(part=clause.verb)
            deed = {"replay": "replay", "damage": "burn"}.get(noun.part or "")
            if deed is None:
                raise Unread("I could not tell what there is to be")
            self._ask([Claim("befall", deed=deed)], "does")
        else:
            self._add(clause, ClauseReader(story, self.things, clause), is_late)

    def _add(self, clause: Clause, reader: ClauseReader, is_late: bool) -> None:
        story = self.story
        if "not" in clause.flags and not clause.mode:
            raise Unread("I do not read what is said not to happen")
        claims = reader.claims()
        own = claims[len(reader.before) :]
        story.told += reader.before
        if clause.link in ("then", "after") and (later := story.asked if is_late and clause.link == "after" else own):
            later[0].flags.add("later")
        if clause.mode and not own:
            raise Unread("I could not tell what is asked")
        if clause.mode:
            self._ask(own, clause.mode)
        elif clause.link in _TOLD_FIRST and self.latest and self.latest[0] in story.told and not is_late:
            index = story.told.index(self.latest[0])
            story.told[index:index] = own
        else:
            story.told += own
        self.latest = own

    def _ask(self, claims: list[Claim], mode: str) -> None:
        story = self.story
        if mode == "denied":
            story.unread.append("a yes or no to a question that is put in the negative would be misheard")
            mode = "can"
        if story.question not in (None, mode):
            raise Unread("it asks more than one question")
        for each in claims:
            each.mode = mode
        story.question, story.asked = mode, [*story.asked, *claims]

    def _before(self, clause: Clause) -> None:
        """ "Before he Bottomlesses": it is a matter of priority, for whichever of the two is a monster's own effect."""
        later = ClauseReader(self.story, self.things, replace(clause, mode=None)).claims()[-1:]
        first = self.story.asked[-1:]
        for claim, rival in ((first, later), (later, first)):
            if claim and rival and any(each.kind == "ignition" for each in able(claim[0].doer, claim[0].deed)):
                claim[0].flags |= {"priority", *(["denied"] if claim is later else [])}
                claim[0].mode, self.story.asked[-1] = "can", claim[0]
                return
        raise Unread("I could not tell what comes before what")

    def _open(self, clause: Clause) -> None:
        story, mode = self.story, clause.mode or ""
        if story.question not in (None, mode):
            raise Unread("it asks more than one question")
        story.question = mode
        noun = next(iter(clause.topics or clause.subjects), Noun())
        if mode in ("outcome", "order"):
            for each in [*clause.topics, *clause.phrases.pop("to", [])]:
                self.things.meant(each, None)
            if clause.verb or clause.phrases:
                raise Unread("I could not tell what is asked")
        elif mode == "when":
            story.asked = ClauseReader(story, self.things, clause).claims()
        elif noun.part in (*story.game.book.stats, "attack") and not clause.verb:
            owner = next(iter(clause.phrases.get("of", [])), replace(noun, part=None, owner=None))
            thing = self.things.meant(owner, None, lambda each: each.is_fighter)
            story.topic = (noun.part if noun.part != "attack" else story.game.book.stats[0]) or "", thing
        elif mode == "amount" and noun.part in ("damage", "burn") and clause.verb in (None, "take", "get", "work"):
            story.topic = "damage", next((each.player for each in clause.subjects if each.player), None)
        elif mode == "amount" and ("token" in noun.kinds or clause.verb in ("draw", "mill")):
            story.topic = {"draw": "draws", "mill": "mills"}.get(clause.verb or "", "tokens"), None
        else:
            raise Unread("I could not tell which number is asked for")
