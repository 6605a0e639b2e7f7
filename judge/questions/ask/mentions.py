"""Which card a noun phrase means: a new one, or one that the question has already brought in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from judge.engine.state.game import Game
from judge.questions.ask.abilities import able, activated, face_of, takes_control
from judge.questions.ask.clauses import Clause
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.placing import USUAL
from judge.questions.ask.props import target_kinds
from judge.questions.ask.story import ANY, FIGHTER, OTHER, SUPPORT, Event, Story, Thing, Unread
from judge.rulebook.yamlfile import listed

Fits = Callable[[Thing], object]
_LEAST_STAT = 50
"""A number before a noun is a stat from here up, and a count below."""


def is_fighter(thing: Thing) -> bool:
    return thing.kind == FIGHTER


class Mentions:
    def __init__(self, game: Game, story: Story, clauses: Sequence[Clause]) -> None:
        self.game, self.story = game, story
        self.seen: list[tuple[int, Thing]] = []
        self.alone: list[Thing] = []
        self.group: list[Thing] = []
        """The last cards that were counted together."""
        self.rivals: list[str] = []
        """Each pronoun, once for each other card that it could stand for."""
        self.rival = 0
        """Which of those to take, counted from 1."""
        self.now = 0
        self._early: dict[Phrase, Thing] = {}
        for phrase in (phrase for clause in clauses for phrase in clause.phrases):
            if phrase.head == "card" and phrase.value in game.ruleset.cards:
                side = phrase.side if phrase.side in OTHER else None
                self._early[phrase] = thing = self._named(phrase, side)
                self.assign(thing, side)

    def new(self, kind: str = FIGHTER, name: str | None = None, side: str | None = None) -> Thing:
        if name:
            kind = FIGHTER if self.game.face(name).type.zone == self.game.fighters else SUPPORT
        thing = Thing(kind, name, side=side)
        self.story.things.append(thing)
        self.seen.append((self.now, thing))
        return thing

    def forget(self, phrase: Phrase) -> None:
        """The card that *phrase* names is one that an effect makes, so it is on no board."""
        thing = self.thing(phrase)
        self.story.things.remove(thing)
        self.seen = [each for each in self.seen if each[1] is not thing]

    def recent(self, fits: Fits, at: int | None = None, but: Sequence[Thing | None] = ()) -> list[Thing]:
        """The things that fit: those mentioned before *at*, the latest first, and then those after."""
        at = self.now if at is None else at
        order = sorted(enumerate(self.seen), key=lambda each: (each[1][0] > at, abs(each[1][0] - at), -each[0]))
        return [thing for thing in dict.fromkeys(thing for _, (_, thing) in order) if thing not in but and fits(thing)]

    def holder(self, aspect: str, side: str | None, but: Sequence[Thing | None] = ()) -> Thing | None:
        """The card of *side* that has such an effect. If two might, it is not clear which is meant."""
        found = self.recent(lambda thing: able(face_of(self.game, thing), aspect), but=but)
        for kept in (
            [thing for thing in found if side is None or thing.side in (side, None)],
            [thing for thing in found if side is None or self.likely_side(thing) != OTHER[side]],
        ):
            found = kept
        if len(found) > 1 and aspect in ("effect", "trigger", "activation"):
            found = [thing for thing in found if is_fighter(thing)] or found
            fetchers = [each.agent for each in self.story.events if each.verb in ("search", "summon") and each.patient]
            found = [thing for thing in found if thing not in fetchers] or found
            found = [thing for thing in found if thing.side == side] or found
        if len(found) > 1 and aspect in ("effect", "trigger", "activation"):
            raise Unread(f"I could not tell whether the effect of {found[0].name} or of {found[1].name} is meant")
        return next(iter(found), None)

    def likely_side(self, thing: Thing) -> str | None:
        if thing.side:
            return thing.side
        for event in self.story.events:
            if event.verb == "attack" and thing in (event.agent, event.patient):
                other = event.patient if thing is event.agent else event.agent
                return OTHER[other.side] if other and other.side else None
        return None

    def thing(self, phrase: Phrase, *wishes: Fits, but: Sequence[Thing | None] = ()) -> Thing:
        """For a pronoun, each of *wishes* in turn narrows the candidates, if it leaves any."""
        if phrase.thing is None:
            phrase.thing = self._find(phrase, wishes, but)
            self._describe(phrase.thing, phrase)
            self.seen.append((phrase.at, phrase.thing))
        return phrase.thing

    def several(self, phrase: Phrase, *wishes: Fits, but: Sequence[Thing | None] = ()) -> list[Thing]:
        """All the cards of a phrase that may have a count."""
        count = phrase.count if phrase.count is not None and phrase.count < _LEAST_STAT else 1
        if count > 7:
            raise Unread.part(phrase.text)
        if is_counted := phrase.count == count:
            phrase.count, phrase.article = None, phrase.article if count == 1 else "another"
        first = [self.thing(phrase, *wishes, but=but)] if count else []
        copies = [replace(phrase, thing=None) for _ in range(count - 1)]
        things = first + [self._copy(each) for each in copies]
        for thing in things[1:]:
            thing.mate = things[0]
        self.group = things if count > 1 else self.group
        for thing in things if is_counted else ():
            thing.single |= count == 1
        return things

    def _copy(self, phrase: Phrase) -> Thing:
        thing = self.new(FIGHTER, phrase.value) if phrase.head == "card" else self._find(phrase, (), ())
        self._describe(thing, phrase)
        return thing

    def _find(self, phrase: Phrase, wishes: Sequence[Fits], but: Sequence[Thing | None]) -> Thing:
        side = phrase.side if phrase.side in OTHER else None
        if phrase.head == "card":
            return self._early.get(phrase) or self._named(phrase, side)
        if phrase.head in ("noun", "kind"):
            return self._described(phrase, side, but)
        is_person = phrase.head == "player" and phrase.text in ("he", "him")
        if phrase.head == "player" and not is_person or (phrase.head == "pronoun" and phrase.value == "both"):
            raise Unread.part(phrase.text)
        found = self.recent(lambda thing: not thing.tacit and side in (None, thing.side or side), phrase.at, but)
        fighters = [thing for thing in found if thing.name and is_fighter(thing)]
        for wish in wishes:
            found = list(filter(wish, found)) or found
        if not found:
            raise Unread(f'I could not tell which card "{phrase.text}" is')
        return self.chosen(phrase, found[0], fighters)

    def chosen(self, phrase: Phrase, best: Thing, others: Sequence[Thing]) -> Thing:
        """The likeliest card for a pronoun, unless this reading is the one that tries another."""
        for thing in (each for each in others if each is not best and is_fighter(best)):
            self.rivals.append(phrase.text)
            if len(self.rivals) == self.rival:
                return thing
        return best

    def _named(self, phrase: Phrase, side: str | None) -> Thing:
        is_stand_in = phrase.value not in self.game.ruleset.cards
        is_new = phrase.article == "another" or (is_stand_in and phrase.article != "the" and not phrase.side)
        known = self.recent(lambda thing: thing.name == phrase.value and side in (None, thing.side or side), phrase.at)
        if known and not is_new:
            return known[0]
        self.now = phrase.at
        return self.new(name=phrase.value)

    def _described(self, phrase: Phrase, side: str | None, but: Sequence[Thing | None]) -> Thing:
        noun = phrase.value
        if noun == "aim":
            return self._aim(phrase)
        if noun in ("former", "latter") and len(self.group) == 2:
            return self.group[noun == "latter"]
        if noun == "former" and "target" in phrase.text:
            return self._aim(phrase)
        if noun == "newcomer" and (summons := [each for each in self.story.events if each.verb == "summon"]):
            summons[-1].patient = summons[-1].patient or self.new()
            return summons[-1].patient
        if noun in ("former", "latter", "newcomer"):
            raise Unread(f'I could not tell which card "{phrase.text}" is')
        if noun in ("attacker", "defender") and phrase.count is None:
            attack = next((each for each in reversed(self.story.events) if each.verb == "attack"), None)
            if attack is None:
                fought = [each for each in self.story.events if each.how == "battle" and each.patient]
                if fought and (noun == "defender" or fought[-1].agent):
                    raise Unread(f'I could not tell which card "{phrase.text}" is')
                attack = Event("attack", self.tacit(), fought[-1].patient if fought else self.tacit())
                attack.flags.add("implied")
                self.story.events.insert(0, attack)
            if battler := attack.agent if noun == "attacker" else attack.patient:
                battler.tacit = False
                return battler
            raise Unread.part(phrase.text)
        kind = SUPPORT if phrase.head == "kind" or noun == "support" else ANY if noun == "card" else FIGHTER
        is_definite = phrase.article == "the" or (side and phrase.article in ("", "only"))
        if is_definite and phrase.count is None:

            def fits(thing: Thing) -> bool:
                face = face_of(self.game, thing)
                is_it = (
                    face is None
                    or (phrase.head != "kind" or face.kind == noun)
                    and (noun != "token" or face.type.vanishes)
                )
                is_placed = phrase.marks.get("position") in (None, thing.position)
                is_placed = is_placed and not (thing.tacit and phrase.marks.keys() - {"position", "was"})
                is_theirs = side in (None, self.likely_side(thing) or (side if not thing.name else None))
                return bool(thing.kind == kind and is_it and is_placed and is_theirs and not self._is_held(thing))

            last = next(reversed([*self.story.events, *self.story.asked]), None)
            if last and last.verb == "search" and phrase.article == "the" and kind != SUPPORT:
                last.patient = last.patient or self.new()
                return last.patient
            earlier = [thing for at, thing in self.seen if at <= phrase.at]
            if known := [thing for thing in self.recent(fits, phrase.at, but) if thing in earlier]:
                known[0].tacit = False
                return known[0]
            if phrase.article == "the" and kind == FIGHTER and noun != "token" and (held := self._held_by_card(phrase)):
                return held
        self.now = phrase.at
        thing = self.new(kind)
        if kind == SUPPORT:
            self.make_support(thing, noun if phrase.head == "kind" else None)
        elif noun == "token":
            thing.name = self._plainest(lambda card: "token" in listed(card.get("subtype")), phrase)
        return thing

    def make_support(self, thing: Thing, kind: str | None = None) -> None:
        """It is any spell or trap, or any of one *kind*."""
        game = self.game
        kinds = [kind] if kind else [name for name, each in game.book.types.items() if each.zone == game.supports]
        entries = game.ruleset.stand_ins.entries
        thing.names = [name for name, entry in entries.items() if entry.get("kind") in kinds and entry.get("effects")]
        thing.kind, thing.name = SUPPORT, next(iter(thing.names), None)

    def _aim(self, phrase: Phrase) -> Thing:
        """ "The target" is that of the one play so far that takes a target."""
        plays = [
            each
            for each in self.story.events
            if each.verb == "attack" or (each.verb != "summon" and able(face_of(self.game, each.agent), "target"))
        ]
        asked = self.story.asked[0].agent if self.story.asked else None
        if phrase.aimer:
            asked = self.thing(phrase.aimer)
            plays = [each for each in plays if each.agent is asked]
        if not plays and able(face_of(self.game, asked), "target"):
            plays = [Event("target", asked)]
            self.story.events += plays
        play = plays[0] if len(plays) == 1 and not phrase.plural else None
        if play and not play.patient and play.verb in ("use", "target"):
            kinds = target_kinds(self.game, able(face_of(self.game, play.agent), "target"))
            play.patient = self.new() if FIGHTER in kinds else None
        if play is None or play.patient is None:
            raise Unread(f'I could not tell which card "{phrase.text}" is')
        play.patient.tacit = False
        return play.patient

    def _held_by_card(self, phrase: Phrase) -> Thing | None:
        """ "The monster" is the one that a spell or trap of the story is for, where the story does not name it."""
        story = self.story
        aimed = [each.agent for each in (*story.events, *story.asked) if each.patient]
        tools = [
            thing
            for thing in self.recent(lambda thing: thing.kind == SUPPORT and thing not in aimed, phrase.at)
            if target_kinds(self.game, able(face_of(self.game, thing), "target")) == {FIGHTER}
            and (thing in story.standing or any(thing in each.things for each in story.events))
        ]
        if len(tools) != 1:
            return None
        play = next((each for each in story.events if each.agent is tools[0]), None)
        is_answered = any(each.answers is tools[0] or "chained" in each.flags for each in story.events)
        if play is None and not is_answered and not self.game.face(str(tools[0].name)).type.stays:
            return None
        if play is None:
            play = Event("use", tools[0], flags=set() if is_answered else {"past", "over"})
            story.events.insert(0, play)
        play.patient = self.new()
        return play.patient

    def _is_held(self, thing: Thing) -> bool:
        """A fighter that is used from the hand to help in a battle is not "my monster"."""
        is_used = any(each.verb == "use" and each.agent is thing for each in (*self.story.events, *self.story.asked))
        effects = activated(face_of(self.game, thing))
        return is_used and any(self.game.hand in (each.zones or ()) for each in effects)

    def _plainest(self, fits: Callable[[dict[str, object]], bool], phrase: Phrase) -> str:
        cards = self.game.ruleset.cards
        names = [name for name, card in cards.items() if fits(card)]
        if not names:
            raise Unread.part(phrase.text)
        return str(min(names, key=lambda name: (len(listed(cards[name].get("effects"))), "if" not in str(cards[name]))))

    def _describe(self, thing: Thing, phrase: Phrase) -> None:
        if phrase.side in OTHER:
            self.assign(thing, phrase.side)
        marks = {key: value for key, value in phrase.marks.items() if key not in ("was", "by")}
        if phrase.count is not None and phrase.count != 1:
            if phrase.count < _LEAST_STAT and phrase.count or thing.kind != FIGHTER:
                raise Unread.part(phrase.text)
            marks["def" if phrase.value == "defender" else self.game.book.stats[0]] = phrase.count
        if phrase.article == "no":
            raise Unread.part(phrase.text)
        thing.zone = thing.zone or phrase.zone
        thing.own |= phrase.own
        thing.single |= phrase.count == 1 or phrase.only
        if phrase.only:
            self.alone.append(thing)
        if name := phrase.marks.get("by"):
            tool = self.new(name=name)
            if able(face_of(self.game, tool), "steal"):
                tool.side, thing.side = thing.side or "A", OTHER[thing.side or "A"]
            self.story.events.append(Event("use", tool, thing, flags={"past", "over"}))
        if was := phrase.marks.get("was"):
            self._happened(thing, was, phrase)
        self.mark(thing, marks, phrase.text)

    def _happened(self, thing: Thing, was: str, phrase: Phrase) -> None:
        """A word such as "flipped" or "attacking" before a noun tells of an event."""
        verb = was.removesuffix("ed")
        if was == "attacking":
            event = Event("attack", thing, self.tacit())
        elif verb in SUMMONS:
            event = Event("summon", None, thing, how=verb.removesuffix("summon").rstrip("-") or None)
        elif verb == "revive":
            event = Event("summon", None, thing, how="revive")
        elif verb in ("flip", "destroy", "discard", "tribute"):
            event = Event(verb, None, thing)
        else:
            raise Unread.part(phrase.text)
        if not any(each.verb == event.verb and thing in each.things for each in self.story.events):
            event.flags |= {"beforehand"} if event.verb == "summon" else set()
            self.story.events.append(event)

    def tacit(self, side: str | None = None) -> Thing:
        """A fighter that the question implies, which no pronoun stands for."""
        thing = self.new(side=side)
        thing.tacit = True
        return thing

    def mark(self, thing: Thing, marks: dict[str, object], text: str) -> None:
        for key, value in marks.items():
            is_real = thing.name in self.game.ruleset.cards
            if key == "position":
                thing.position = thing.position or str(value)
            elif key == "non" and thing.name is None:
                thing.traits.setdefault(self.game.book.stats[0], USUAL)  # a plain stand-in, and never recast
            elif key == "size" and not is_real:
                thing.size, thing.kind = str(value), FIGHTER
            elif is_real or thing.kind == SUPPORT:
                if not thing.name or value not in listed(self.game.face(thing.name).data.get(key)):
                    raise Unread.part(text)
            elif key in ("subtype", "archetypes"):
                wanted = {key: value}
                thing.name = self._plainest(
                    lambda card, wanted=wanted: (
                        self.game.book.types[str(card["kind"])].zone == self.game.fighters  # type: ignore[misc]
                        and all(value in listed(card.get(key)) for key, value in wanted.items())
                    ),
                    Phrase(0, text=text),
                )
                thing.kind = FIGHTER
                if len(marks) > 1 + ("position" in marks):
                    raise Unread.part(text)
            elif key in (*self.game.book.stats, *self.game.book.properties):
                thing.traits[key], thing.kind = value, FIGHTER
            else:
                raise Unread.part(text)

    def is_taken(self, thing: Thing) -> bool:
        """Whether the story has given it to the other player."""
        return any(each.patient is thing and takes_control(self.game, each) for each in self.story.events)

    def assign(self, thing: Thing, side: str | None) -> None:
        if side and thing.side not in (None, side):
            raise Unread(f"I could not tell whose {thing.name or 'card'} is meant")
        thing.side = side or thing.side
