"""Reads clauses as a story: which of them is the question, who acts in each, and in what order things happen."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.engine.state.game import Game
from judge.questions.ask.abilities import able, activated, face_of
from judge.questions.ask.circumstances import take_circumstances, take_moment
from judge.questions.ask.clauses import Clause
from judge.questions.ask.context import Context
from judge.questions.ask.joining import join
from judge.questions.ask.nouns import HEADS
from judge.questions.ask.occasions import SUMMON, family
from judge.questions.ask.story import OTHER, Event, Story, Unread

_HARMLESS = ("past", "able", "back", "left", "says-can", "says-does", "says-must")
_KEPT = ("at-once", "attempt", "chained", "twice", "on-summon", "link-two", "early", "resolved", "priority")
_SUFFERED = ("discard", "tribute", "send", "mill", "destroy", "banish", "bounce", "spin")
_OPEN = ("outcome", "order", "meaning")

Handler = Callable[["Reader", Clause], Sequence[Event]]


class Reader(Context):
    def __init__(self, game: Game, clauses: Sequence[Clause], verbs: dict[str, Handler], *, still: bool) -> None:
        super().__init__(game, clauses, still=still)
        self.verbs = verbs

    def read(self) -> Story:
        last = self.clauses[-1] if len(self.clauses) == 2 else None
        if last and last.verb == "costs" and not last.link and not last.phrases:
            return self._is_a_cost(self.clauses[0])
        story, question = self.story, self._question()
        start = 0
        for clause in self.clauses:
            is_joined = clause.link in ("and", "then", "to") or (not clause.link and clause.form == "ing")
            goes_on = is_joined and not clause.subject and clause.verb and self.before and not self.before.queried
            was_asking, self.asking = self.asking, clause is question or bool(self.asking and goes_on)
            count = len(story.events)
            story.reverses |= clause.reverses
            self.is_relative = False
            try:
                events = [*self._clause(clause)]
            except Unread:
                if not (was_asking and self.asking and clause.link == "to" and story.mode == "can" and story.asked):
                    raise
                story.doubted = True  # what a play is for makes no difference if it cannot be made
                break
            join(self, clause, events)
            if self.asking:
                story.asked += events
            elif events or len(story.events) > count:
                story.events += events
                is_earlier = clause.link in ("after", "if") or (
                    self.before and self.before.turn == "same" and not clause.link
                )
                is_earlier = is_earlier or self.is_relative or (clause.form, clause.verb) == ("ing", "attack")
                if (
                    is_earlier
                    and not was_asking
                    and not any(each.flags & {"chained"} or each.answers for each in events)
                ):
                    story.events[start:] = story.events[count:] + story.events[start:count]
                    count = start
                if clause.link == "then" and events:
                    events[0].flags.add("later")
                if clause.link == "after" and was_asking and events:
                    events[-1].flags.add("over")
            start = start if clause.verb == "pay" and not events else count
            self.before, self.latest = clause, list(events) or self.latest
        if any("priority" in event.flags for event in story.asked) and story.mode == "does":
            story.mode = "can"
        if not story.asked and story.mode not in _OPEN:
            raise Unread("I found no question in it")
        self._check_parts()
        story.rivals = self.mentions.rivals
        return story

    def _check_parts(self) -> None:
        """A card with no part was lost in the reading, unless it is only what the opponent would answer with."""
        story = self.story
        parts = {*story.standing, *(thing for each in (*story.events, *story.asked) for thing in each.things)}
        answers = {phrase.value for each in self.clauses if each.link == "before" for phrase in each.said}
        for thing in story.things:
            if thing not in parts and not thing.tacit and thing.name not in answers:
                raise Unread(f"I could not tell what part {thing.name or 'one of the cards'} has in it")

    def _is_a_cost(self, clause: Clause) -> Story:
        """ "Is discarding for X a cost?" and "is X's discard a cost?"."""
        cards = [phrase for phrase in clause.phrases if phrase.head == "card"]
        deed = clause.verb or next((phrase.aspect for phrase in clause.phrases if phrase.aspect), None)
        if len(cards) != 1 or not deed or clause.negated:
            raise Unread.part(clause.text)
        self.story.mode, self.story.asked = "does", [Event("costs", self.mentions.thing(cards[0]), how=deed)]
        return self.story

    def _question(self) -> Clause | None:
        clauses, story = self.clauses, self.story
        tags = [clause for clause in clauses if clause.asks in ("legal", "right", "outcome", "order")]
        asking = [clause for clause in clauses if clause.asks and clause not in tags]
        if any(clause.link == "or" for clause in clauses) and not any(each.asks == "order" for each in tags):
            raise Unread('it asks "this or that", and a yes or no would fit either. Ask about one of them')
        if len(asking) + len(tags) > 1:
            raise Unread("it holds more than one question. Ask them one at a time")
        if tags and tags[0].asks in _OPEN:
            story.mode = tags[0].asks
            return None
        told = [each for each in clauses[: clauses.index(tags[0]) if tags else None] if not each.remark]
        claims = [each for each in told if each.link != "that" and any(flag.startswith("says-") for flag in each.flags)]
        main = [each for each in told if each.link not in ("if", "after", "before", "to", "that", "")]
        is_asked = tags or len(main) == 1 or (told and told[-1].queried)
        question = next(iter(asking or claims[-1:] or (main[-1:] if is_asked else [])), None)
        if question is None:
            raise Unread("I found no question in it")
        if tags:
            clauses.remove(tags[0])
        said = next((flag[5:] for flag in question.flags if flag.startswith("says-")), "")
        by_player = question.subject is None or question.subject.head == "player"
        is_play = (tags and tags[0].asks == "legal") or not question.verb or (by_player and question.verb != "get")
        story.mode = question.asks or said or ("can" if is_play else "does")
        if question.flag("must"):
            story.mode = "must"
        elif story.mode == "does" and ("able" in question.flags or question.verb == "legal"):
            story.mode = "can"
        if question.negated:
            raise Unread('it has a "not" that would make a yes or no unclear. Ask it without')
        return question

    def _clause(self, clause: Clause) -> Sequence[Event]:
        story, self.clause = self.story, clause
        self.mentions.now = min((phrase.at for phrase in clause.phrases), default=self.mentions.now + 1)
        if clause.remark or (clause.negated and "says-can" in clause.flags):
            story.doubted = story.doubted or not clause.remark
            self.remark = clause if clause.remark else self.remark
            return ()
        if self.asking and self.remark and not (clause.times or clause.preps):
            if self.remark.preps:
                raise Unread.part(self.remark.text)
            clause.times, clause.turn = self.remark.times, clause.turn or self.remark.turn
        if clause.link == "before":
            return self._before(clause)
        if not self.asking and any(flag.startswith("says-") for flag in clause.flags):
            raise Unread.part(clause.text)
        if clause.asks and clause.be and clause.form == "ing" and not clause.subject:
            raise Unread.part(clause.text)
        is_run_on = (
            self.before and not clause.link and clause.subject and not clause.asks and self.before.turn != "same"
        )
        if is_run_on and clause.be and clause.form == "ed" and self.before and "chain" in self.before.text:
            raise Unread.part(clause.text)
        self._find_subject(clause)
        if self.subject and self.subject.head == "pronoun" and not self.subject.thing and (main := self.main_subject()):
            self.subject.thing = main
        clause.flag(*_HARMLESS[1:])
        if clause.verb == "activate" and any(prep == "despite" for prep, _ in clause.preps):
            clause.verb = "use"  # to be let activate a card that is then negated is no plain yes
        take_circumstances(self, clause)
        handler = self.verbs.get(clause.verb)
        if handler is None or (clause.negated and clause.verb != "have"):
            raise Unread.part(clause.text)
        events = [*handler(self, clause)]
        for event in events:
            if event.player not in (None, *OTHER):
                raise Unread('I could not tell which player is meant. Say "me" or "my opponent"')
            event.flags |= clause.flags.intersection(_KEPT)
            if clause.form == "ed" or "past" in clause.flags:
                event.flags.add("past")
            event.times += tuple(clause.times)
            event.turn = clause.turn
            take_moment(self, clause, event)
        events += self._left_out(clause, events)
        for phrase in (each for each in clause.said if each.zone and each.value == "itself"):
            for event in (each for each in events if each.agent):
                event.things[0].zone = phrase.zone
        if (
            self.before
            and not clause.link
            and clause.subject
            and not self.is_relative
            and _ends_open(self.before, clause)
        ):
            raise Unread.part(clause.text)
        if clause.turn == "first":
            story.first_turn = True
        elif not events and clause.turn in OTHER:
            story.turn = clause.turn
        if (
            any(
                each.head in HEADS
                and not (each.thing or each.value in ("card", "token") or each.only or each.article == "no")
                for each in clause.said
            )
            and not clause.negated
        ):
            raise Unread.part(clause.text)
        clause.flag(*_HARMLESS, *(_KEPT if events else ()))
        if (
            clause.objects
            or clause.preps
            or clause.zones
            or clause.marks
            or clause.flags
            or (clause.times and not events)
        ):
            raise Unread.part(clause.text)
        return events

    def _left_out(self, clause: Clause, events: Sequence[Event]) -> list[Event]:
        """ "Without flipping it" and "without damage calculation" are asked too."""
        if not (self.asking and events):
            return []
        battles = [each for each in (*self.story.events, *events) if each.verb == "attack"]
        hidden = battles[-1].patient if battles else events[-1].patient
        found = [Event("flip", None, hidden, inverted=True)] if hidden and clause.flag("unflipped") else []
        return found + [Event("calculated", inverted=True)] * clause.flag("uncalculated")

    def _is_ahead_of_summoner(self, clause: Clause) -> bool:
        """Whether it is asked if an answer to a summon comes before the effect of the summoned card."""
        summons = [each for each in self.story.events if each.verb == "summon" and each.patient]
        if len(self.story.events) != 1 or not summons or len(self.story.asked) != 1 or not clause.subject:
            return False
        play, thing = self.story.asked[0], summons[0].patient
        face, side = face_of(self.game, thing), summons[0].player
        is_summoner = clause.subject.value in (side, "it", face and face.name)
        is_act = clause.verb in ("use", "activate", "tribute", "discard", "pay") or bool(able(face, clause.verb))
        is_plain = able(face, "ignition") and not any(family(self.game, each) == SUMMON for each in activated(face))
        is_answer = play.verb == "use" and play.agent is not thing and play.player not in (side, None)
        return bool(is_summoner and is_act and is_plain and is_answer and not (clause.negated or clause.times))

    def _before(self, clause: Clause) -> Sequence[Event]:
        """ "Before the opponent can answer" asks who acts first. What they would answer with does not matter."""
        if self._is_ahead_of_summoner(clause):
            self.story.asked[0].flags |= {"ahead", "on-summon"}
            return ()
        subject = clause.subject
        is_theirs = subject and (subject.head == "card" or "B" in (subject.value, subject.side))
        if not (
            is_theirs
            and self.story.asked
            and self.asking is False
            and clause.verb in ("", "use", "activate", "respond", "chain", "flip")
        ):
            raise Unread.part(f"before {clause.text}")
        first = next((each for each in self.story.asked if each.verb != "summon"), self.story.asked[0])
        if clause.negated or clause.times or first.verb in ("works", "trigger", "summon", "attack"):
            raise Unread.part(f"before {clause.text}")
        for phrase in clause.phrases:
            face = self.game.face(phrase.value) if phrase.head == "card" else None
            if any(effect.speed > 2 or "negate-summon" in effect.words for effect in activated(face)):
                raise Unread.part(f"before {clause.text}")
        first.flags.add("priority")
        return ()

    def _find_subject(self, clause: Clause) -> None:
        subject, before = clause.subject, self.before
        is_passive = clause.be and clause.form == "ed" and clause.verb not in ("attack", "hit", "legal", "deal", "burn")
        is_suffered = clause.verb in ("die", "survive") or (is_passive and not clause.objects)
        if subject and subject.text in ("he", "hes") and is_suffered:
            subject.head, subject.value = "pronoun", "it"
        if subject and subject.head == "player" and subject.value == "attacker":
            attackers = [each.agent for each in self.story.events if each.verb == "attack" and each.agent]
            if not attackers:
                raise Unread.part(clause.text)
            subject.value = attackers[-1].side = self.mentions.likely_side(attackers[-1]) or "B"
        if subject and subject.head == "player" and subject.value == "controller":
            named = [each for each in self.story.things if each.name]
            if len(named) != 1:
                raise Unread.part(subject.text)
            subject.value = named[0].side = named[0].side or "A"
        if subject and subject.head == "player":
            self.story.first_turn |= subject.value == "first"
            self.story.turn = "A" if subject.text.endswith("turn player") else self.story.turn
            self.player, self.subject = "A" if subject.value == "first" else subject.value, None
        elif clause.verb == "exist" and not subject:
            self.player, self.subject = self.player or "A", None
        elif subject:
            self.player, self.subject = None, subject
            is_told = clause.preps or clause.flags & {"cost", "battle", "tribute"}
            is_bare = clause.form == "ed" and not clause.objects and is_told and clause.link != ""
            clause.be = clause.be or bool(is_bare and clause.verb in _SUFFERED and "past" not in clause.flags)
        elif before and (clause.link == "that" or (not clause.link and clause.form != "ing")) and before.turn != "same":
            if not (nouns := [phrase for phrase in before.said if phrase.head != "player"]):
                raise Unread.part(clause.text)
            self.player, self.subject = None, max(nouns, key=lambda phrase: phrase.at)
            clause.be = clause.be or (clause.link == "" and clause.form == "ed")
        elif (
            before
            and before.be
            and self.subject
            and clause.link == "and"
            and clause.form == "ed"
            and not clause.objects
        ):
            clause.be = True
        elif clause.link == "stop" or (clause.tool and self.player is None and not clause.be):
            self.player, self.subject = "A", None
        elif clause.link == "if" and clause.form == "ed" and self.subject:
            clause.be = True


def _ends_open(before: Clause, clause: Clause) -> bool:
    """Whether *clause* has no object, and follows "the monster" in such a way that it must be about that."""
    last = max(before.said, key=lambda phrase: phrase.at, default=None)
    has_object = any(each.at > clause.said[0].at and each is not clause.tool for each in clause.said)
    is_next = last and last.head == "noun" and before.text.endswith(last.text)
    return bool(is_next and not has_object and not clause.asks and clause.form == "ed" and not clause.be)
