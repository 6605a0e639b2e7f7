"""Reads a question's clauses, in the order in which things happened, into one story."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from judge.engine.state.game import Game
from judge.questions.ask.claims import ClauseReader
from judge.questions.ask.clause_parts import ClauseParts
from judge.questions.ask.clauses import Clause, Noun, Unread, parse
from judge.questions.ask.numbers import read_number
from judge.questions.ask.phrasings import Word
from judge.questions.ask.story import Claim, Guesses, Story, Thing, able, attaches, has_ignition, is_spent
from judge.questions.ask.things import Things, settle_sides
from judge.questions.ask.tokens import Stretch, stretches
from judge.questions.card_names import Mentioned
from judge.questions.staging.sketch import other

_TOLD_FIRST = ("if", "after", "that", "turn")
_MOST_DROPPED = 5


def tellings(game: Game, text: str, mentions: Sequence[Mentioned]) -> Iterator[Iterator[Story]]:
    """The readings of the whole text and then, if it has asides, those of the rest."""
    yield _readings(game, list(stretches(game, text, mentions, asides=True)), mentions)
    parts = list(stretches(game, text, mentions, asides=False))
    if any(each.is_cut for each in parts):
        yield _readings(game, parts, mentions)


def _readings(game: Game, parts: list[Stretch], mentions: Sequence[Mentioned]) -> Iterator[Story]:
    """The likeliest, and then each that differs from it by one guess. What cannot be read is in a story's `unread`."""
    likeliest = _read(Story(game), parts, mentions)
    yield likeliest
    for number, count in enumerate(likeliest.guess.made):
        yield from (_read(Story(game, Guesses((number, each))), parts, mentions) for each in range(1, count))


def _read(story: Story, parts: list[Stretch], mentions: Sequence[Mentioned]) -> Story:
    reader, story.is_one_stretch = _Reader(story), len(parts) == 1
    for stretch in parts:
        reader.take(stretch)
    players = {each.typed for each in story.words if each.terminal == "PLAYER"}
    if "player a" in players and players & {"they", "he"}:
        story.unread.append("I could not tell which player is meant")
    last = story.claims[-1] if story.claims and story.question in ("can", "does", "order") else None
    if last and not (last.times or last.turn):  # "can I use it? We are in the damage step"
        last.times, last.turn = reader.times, reader.turn
    elif reader.times or reader.turn:
        story.unread.append("I could not tell what happens at that time")
    if story.question is None:
        story.unread.append("I found no question in it")
    story.unread += [
        f"I could not tell what part {each.name} plays"
        for each in mentions
        if each.name not in story.named
        and all(not thing.face or thing.face.name != each.name for thing in story.things)
    ]
    settle_sides(story)
    _use_up(story)
    for thing in (each.patient for each in story.told if each.patient and each.patient.face and not each.patient.state):
        is_idle = not (thing.zone or attaches(thing) or any(each.doer is thing for each in story.claims))
        if is_idle and thing.face and thing.face.type.stays:  # it is hit as it applies
            thing.state["position"] = "face-up"
    for first, then in pairwise(story.claims[:2]):  # a fast card is used in the turn of the slow play that follows it
        is_fast = first.verb == "use" and all(each.speed > 1 for each in able(first.doer))
        is_slow = (then.verb == "attack" and not first.patient) or (then.verb == "use" and has_ignition(then.doer))
        if is_fast and is_slow and then.doer and not then.turn and (then.verb == "attack" or not then.mode):
            first.turn = first.turn or then.doer.side
    return story


def _use_up(story: Story) -> None:
    """A card that is "active" but does not stay on the field has been used, before all else."""
    for thing in (each for each in story.bystanders if is_spent(each) and each.state.get("position") == "face-up"):
        assert thing.face is not None
        if not any(each.words & {"apply", "later"} for each in thing.face.effects):
            story.unread.append(f"{thing.face.name} leaves nothing in force")
        first = next((each.doer for each in story.claims if each.verb != "befall" and each.doer), None)
        turn = first.side if first else None
        sides = [other(turn or "A"), turn or "A"] if all(each.speed > 1 for each in able(thing)) else [turn or "A"]
        thing.zone, thing.state, thing.side = None, {}, thing.side or story.guess(sides)
        story.claims[0].flags.add("later") if story.claims else None
        story.told.insert(0, Claim("use", thing, turn=turn))


def _tells_the_time(clause: Clause) -> bool:
    """As in "in his end phase", "we are in the damage step", "it is his turn"."""
    is_empty = not (clause.card_verb or clause.objects or clause.phrases or clause.purposes or clause.mode)
    is_timed = clause.verb in (None, "is", "send") and (clause.times or clause.turn) and not clause.flags
    return bool(is_empty and is_timed) and all(each.player or each.pronoun for each in clause.subjects)


def _is_the_same_use(first: Claim, then: Claim) -> bool:
    """As in "I discard for X; can I bring back that card?" is about one use, not two."""
    is_begun = first.verb == then.verb == "use" and first.doer is then.doer and not first.patient
    if is_begun and ("wish" in first.flags or ("named" in first.flags and then.mode and "twice" not in then.flags)):
        return True
    return is_begun and bool(then.deed and (then.patient or first.mode)) and not then.flags & {"twice", "later"}


def _longest(words: list[Word], least: int) -> list[Clause]:
    """The clauses of the longest beginning that parses."""
    for end in range(len(words), max(least, 1, len(words) - _MOST_DROPPED) - 1, -1):
        with suppress(Unread):
            return parse(words[:end])
    return []


class _Reader:
    """`subjects` and `verb` are those of the clause before, for one without, and `latest` is what that clause claimed.
    If it only named a card, that is `named`.

    `times` and `turn` have been stated by themselves, and hold for the next claim.
    """

    def __init__(self, story: Story) -> None:
        self.story = story
        self.things = Things(self.story)
        self.subjects: list[Noun] = []
        self.latest: list[Claim] = []
        self.named: Thing | None = None
        self.times: list[str] = []
        self.turn: str | None = None
        self.verb: str | None = None
        self.is_cut = False

    def take(self, stretch: Stretch) -> None:
        if self.story.question == "order" and (stretch.asks or any(e.terminal == "OPEN" for e in stretch.words[:1])):
            return  # a second question, which the order bears on
        self.story.words += stretch.words
        self.story.named.update(stretch.passed)
        clauses = self._parsed(stretch.words)
        if stretch.asks and clauses and not any(each.mode for each in clauses):
            self._put_as_a_question(clauses, stretch.words)
        mode = None
        for index, parsed in enumerate(clauses):
            goes_on = parsed.form == "terse" and (parsed.link == "and" or (index > 0 and parsed.link in ("then", None)))
            clause = self._with_subjects(parsed, stretch, goes_on, is_first=not index)
            clause.mode = None if clause.link in _TOLD_FIRST and clause.form == "told" and index else clause.mode
            mode = clause.mode or (mode if goes_on else None)
            if not index and clause.link in _TOLD_FIRST[:2]:  # it leads in, and is no afterthought
                clause.flags |= {"earlier"} if clause.link == "after" else set()
                clause.link, self.latest = None, []
            try:
                self._clause(replace(clause, mode=mode), is_late=any(each.mode for each in clauses[:index]))
            except Unread as unread:
                self.story.unread.append(str(unread))
            is_aside = clause.link == "that" and not self.story.asked
            self.subjects, self.verb = self.subjects if is_aside else clause.subjects or self.subjects, clause.verb
        self.is_cut = stretch.is_cut

    def _put_as_a_question(self, clauses: list[Clause], words: list[Word]) -> None:
        """It has only its question mark to say so. "X's attack?" and "X vs Y?" do not say what they ask."""
        last = next((each for each in reversed(clauses) if each.link not in _TOLD_FIRST), clauses[-1])
        cards = {each.meaning for each in words if each.terminal == "CARD"}
        is_figure = any(one.meaning in cards and then.typed in ("attack", "defense") for one, then in pairwise(words))
        is_aimed = any(each.typed == "on" for each in words) and "on" in last.phrases
        has_verb = last.verb or is_aimed or (last.card_verb and any(each.terminal != "CARD" for each in words))
        if is_figure or (len(cards) > 1 and not has_verb):
            self.story.unread.append("it does not say what is asked")
        is_play = last.card_verb or last.verb in (None, "use", "activate", "chain", "pay", "usable")
        last.mode = "can" if is_play else "does"

    def _with_subjects(self, clause: Clause, stretch: Stretch, goes_on: bool, is_first: bool) -> Clause:
        """One that has none is about the speaker, unless it goes on from another or is suffered, as "got booked" is."""
        it, nouns = [Noun(pronoun="it")], clause.subjects
        is_had = all(not (e.owner or e.is_standing or e.part or (e.card and e.zone and not clause.link)) for e in nouns)
        is_more = clause == Clause("bare", clause.link, subjects=nouns) and self.verb == "have" and not stretch.asks
        if (
            is_more and nouns and is_had and all(e.card or e.figures or e.article == "a" for e in nouns)
        ):  # "and 3 in deck"
            if not clause.link and (blank := self.things.blank(nouns[0])) and blank is self.things.recent[-1]:
                return Clause("told", verb="is", subjects=it, objects=nouns)  # "one set card, a Solemn"
            return Clause("told", verb="have", subjects=self.subjects, objects=nouns)
        if clause.subjects:
            return clause
        if clause.form in ("terse", "bare") and clause.link in ("if", "after") and not is_first:
            is_done_to = clause.verb not in ("summon", "use") and not clause.objects and clause.link == "if"
            clause.is_passive = clause.verb is None or is_done_to
            clause.subjects = it if clause.is_passive else self.subjects
        is_suffered = clause.is_past and clause.verb in ("destroy", "banish", "negate") and not clause.objects
        is_suffered |= clause.is_passive and clause.verb not in ("hit", "attack")
        if clause.form == "terse" and is_suffered and not clause.subjects:
            own = [each for each in self.subjects if not each.player and not stretch.asks]
            clause.is_passive, clause.subjects = True, own or it
        if not clause.subjects and clause.form not in ("bare", "tag", "open"):
            clause.subjects = it if clause.link == "that" else (goes_on and self.subjects) or [Noun(player="A")]
        return clause

    def _parsed(self, words: list[Word]) -> list[Clause]:
        """Of a stretch that cannot be read whole, as much is kept as parses without its unknown words, or in parts."""
        try:
            return parse(words) if words else []
        except Unread as unread:
            self.story.unread.append(str(unread))
        known = [each for each in words if each.terminal != "UNKNOWN"]
        joints = [index for index, each in enumerate(known) if index and each.terminal in ("LINK", "AND", "ASKS")]
        parts = [known[start:end] for start, end in zip([0, *joints], [*joints, len(known)], strict=True)]
        return _longest(known, len(known)) or [clause for part in parts for clause in _longest(part, 2)]

    def _clause(self, clause: Clause, is_late: bool) -> None:
        story = self.story
        if clause.subjects and clause.subjects[0].part == "priority" and clause.verb == "exist":
            monster = self.things.new(is_fighter=True, wanted={"subtype": ["effect"]}, side="A")
            self._ask([Claim("use", monster, flags={"priority"})], "can")
        elif clause.form == "tag":
            self._tag(clause.mode or "")
        elif clause.form == "open":
            self._open(clause)
        elif clause.link == "before" and (self.latest or story.asked):
            self._before(clause)
        elif clause.link == "before":  # "X was up before Y came": both are there
            self._clause(replace(clause, link=None, flags=clause.flags | {"last-turn"}), is_late)
        elif clause.form == "there":
            deed = {"replay": "replay", "damage": "burn"}.get(clause.subjects[0].part or "")
            if deed is None or clause.phrases or clause.purposes:
                raise Unread("I could not tell what there is to be")
            self._ask([Claim("befall", deed=deed)], "does")
        elif _tells_the_time(clause):
            self.times, self.turn = clause.times, clause.turn
        else:
            self._add(clause, ClauseReader(story, self.things, clause), is_late)

    def _tag(self, mode: str) -> None:
        """As in "is that legal?" asks of the last thing told, or of the one card that has only been named."""
        story = self.story
        if story.asked or story.question:
            return
        if self.is_cut:
            raise Unread("I could not tell which play is asked about")
        if story.told and mode != "can" and "wish" in story.told[-1].flags:
            raise Unread("a yes or no to a question that is put in the negative would be misheard")
        if story.told and not self.latest and self.named:
            self._ask([Claim("use", self.named)], mode)
        elif story.told and self.latest:
            self._ask([story.told.pop()], mode)
        elif story.told:
            raise Unread("I could not tell which play is asked about")
        elif card := self.things.latest(able):
            self._ask([Claim("use", card)], mode)

    def _add(self, clause: Clause, reader: ClauseReader, is_late: bool) -> None:
        story = self.story
        if clause.link == "that" and clause.mode:
            raise Unread("it asks for more than a yes or no")
        if "not" in clause.flags and not clause.mode:
            raise Unread("I do not read what is said not to happen")
        claims = reader.claims()
        own = claims[len(reader.before) :]
        story.told += reader.before
        if not own and (clause.times or clause.turn):
            self.times, self.turn = clause.times, clause.turn
        for each in own[:1]:
            each.times, each.turn, self.times, self.turn = each.times or self.times, each.turn or self.turn, [], None
        if own and story.told and "earlier" in story.told[-1].flags:
            own[0].flags.add("later")
        is_led_up_to = clause.link != "then" and self.latest and (is_late or clause.link == "turn")
        for each in (self.latest if is_led_up_to else own)[: clause.link in ("then", "after", "turn")]:
            each.flags.add("later")
        is_stray = is_late and clause.form == "bare" and any(each.kinds and not each.zone for each in clause.subjects)
        if (clause.mode or is_stray) and not own:
            raise Unread("I could not tell what is asked")
        again = [("use", each.doer, [each.doer]) for each in story.asked[-1:] if is_late]
        if own and [(each.verb, each.doer, each.things) for each in own] == again and "chained" in own[0].flags:
            story.asked[-1].flags.add("chained")  # "does X negate it if I chain X?"
            return
        begun_in = story.asked or story.told
        is_alike = clause.mode == "can" or not (clause.mode or story.asked)
        if is_alike and own and begun_in and _is_the_same_use(begun_in[-1], own[-1]):
            first, then = begun_in.pop(), own[-1]
            then.using, then.flags, then.times = first.using, then.flags | first.flags, then.times or first.times
            then.to, then.side, then.turn = first.to, first.side or then.side, then.turn or first.turn
        for begun in (each for each in story.told if clause.mode == "does" and own and each.verb == "use"):
            is_sought = own[-1].deed in ("revive", "search") and own[-1].patient and own[-1].patient.face
            if is_sought and begun.doer is own[-1].doer and own[-1].patient is not begun.doer:
                begun.patient = begun.patient or own[-1].patient
        is_earlier = clause.link in _TOLD_FIRST and (not is_late or clause.link == "after")
        if clause.mode:
            self._ask(own, clause.mode)
        elif is_earlier and self.latest and self.latest[0] in story.told:
            index = story.told.index(self.latest[0])
            story.told[index:index] = own
        else:
            story.told += own
        self.latest = own or (self.latest if clause.link in _TOLD_FIRST else [])
        is_named = clause.form == "bare" and not own and clause.subjects and not clause.subjects[0].is_standing
        self.named = self.things.latest(lambda e: is_named and e.face and e.face.name == clause.subjects[0].card)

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
        """As in "before he can use X": a matter of priority, for whichever of the two is a monster's own effect."""
        later = ClauseReader(self.story, self.things, replace(clause, mode=None)).claims()[-1:]
        first = self.story.asked[-1:]
        for claim, rival in ((first, later), (later, first)):
            if claim and rival and has_ignition(claim[0].doer, claim[0].deed):
                claim[0].flags |= {"priority", *(["denied"] if claim is later else [])}
                claim[0].mode, self.story.asked[-1] = "can", claim[0]
                return
        raise Unread("I could not tell what comes before what")

    def _open(self, clause: Clause) -> None:
        story, mode = self.story, clause.mode or ""
        if story.question not in (None, mode):
            raise Unread("it asks more than one question")
        story.question = mode
        if mode in ("outcome", "order"):
            parts = ClauseParts(story, self.things, clause)
            about = parts.phrases.pop("to", []) + parts.phrases.pop("with", [])
            if any(each.part for each in about):
                raise Unread("I could not tell what is asked")
            parts.each([each for each in (*clause.topics, *clause.subjects) if not each.player])
            story.topic = next((("where", each) for each in parts.each(about)), None)
            if clause.verb or parts.phrases or clause.times or clause.purposes or len(about) > 1:
                raise Unread("I could not tell what is asked")
        elif mode == "when":
            story.asked = ClauseReader(story, self.things, replace(clause, mode="can")).claims()
        else:
            story.asked_at, self.times, self.turn = (clause.times or self.times, clause.turn or self.turn), [], None
            read_number(ClauseParts(story, self.things, clause))
