"""Reads clauses as a story: which of them is the question, who acts in each, and what any clause may add."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.engine.definitions import Face
from judge.engine.game import Game
from judge.questions.ask.abilities import able, activated, face_of, is_standing, lingers, negates, pays_itself
from judge.questions.ask.clauses import Clause
from judge.questions.ask.mentions import Fits, Mentions, is_fighter
from judge.questions.ask.nouns import SUMMONS, Phrase
from judge.questions.ask.occasions import SUMMON, family
from judge.questions.ask.story import ANY, FIGHTER, OTHER, SUPPORT, Event, Story, Thing, Unread

_HARMLESS = ("past", "able", "back", "left", "says-can", "says-does", "says-must")
_KEPT = ("at-once", "attempt", "chained", "twice", "on-summon", "link-two", "early", "resolved", "priority")
_SUFFERED = ("discard", "tribute", "send", "mill", "destroy", "banish", "bounce", "spin")
_OPEN = ("outcome", "order", "meaning")
ASPECTS = {"revive": "summon", "float": "summon", "activation": "effect"}
ASPECTS |= dict.fromkeys(("deal", "burn", "effect-damage"), "damage")
"""Other words for an aspect of a card."""

Handler = Callable[["Reader", Clause], Sequence[Event]]


class Reader:
    """While a clause is read, `player` is who acts in it, or else `subject` is the noun phrase that does."""

    def __init__(self, game: Game, clauses: Sequence[Clause], verbs: dict[str, Handler], *, still: bool) -> None:
        self.game, self.clauses, self.verbs, self.still = game, list(clauses), verbs, still
        self.story = Story()
        self.mentions = Mentions(game, self.story, clauses)
        self.player: str | None = "A"
        self.subject: Phrase | None = None
        self.before: Clause | None = None
        self.clause: Clause | None = None
        self.remark: Clause | None = None
        """ "It won't let me...", whose time the question takes over."""
        self.asking = False
        self.latest: list[Event] = []
        self.is_relative = False
        """Whether the clause has taken the noun before it as its object."""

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
            self._join_price(clause, events)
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
            start, self.before, self.latest = count, clause, list(events) or self.latest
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

    def _join_price(self, clause: Clause, events: list[Event]) -> None:
        """In "tribute X to summon Y" the first is the price of the second."""
        play = events[0] if events and clause.link in ("to", "and") and not clause.subject else None
        told = self.story.asked if self.asking else self.story.events
        prices = [each for each in self.latest if each in told and each.patient and not each.agent]
        means = self.latest[-1] if self.latest and self.latest[-1] in told else None
        if play and means and means.verb == "use" and play.verb in ("negate", "stop") and play.agent is means.agent:
            is_lock = is_standing(face_of(self.game, means.agent)) and not able(
                face_of(self.game, means.agent), "negate"
            )
            if not (is_lock or means.patient or means.answers or means.flags & {"chained", "priority"}):
                told.remove(means)
                play.times, play.turn = play.times or means.times, play.turn or means.turn
                play.paid = [each for each in means.paid if each is not play.agent]
        elif play and play.agent and means and {"priority", "implied"} <= means.flags and play.agent is not means.agent:
            told.remove(means)
            play.flags.add("priority")
        elif play and means and means.verb == "use" and not play.agent and _is_price(self.game, play, means):
            means.paid += [each.patient for each in events if each.patient]
            events.clear()
        elif play and means and means.verb == "use" and play.verb == "position" and play.patient is means.patient:
            means.aspect = "position"
            events.clear()
        elif play and not play.paid and play.verb in ("summon", "use"):
            for price in (each for each in prices if each.verb in ("tribute", "discard") and each.player):
                told.remove(price)
                play.paid += price.things
                play.how = play.how or ("tribute" if (play.verb, price.verb) == ("summon", "tribute") else None)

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
        if (
            self.subject
            and self.subject.head == "pronoun"
            and not self.subject.thing
            and (main := self._main_subject())
        ):
            self.subject.thing = main
        clause.flag(*_HARMLESS[1:])
        if clause.verb == "activate" and any(prep == "despite" for prep, _ in clause.preps):
            clause.verb = "use"  # to be let activate a card that is then negated is no plain yes
        self._circumstances(clause)
        handler = self.verbs.get(clause.verb)
        if handler is None or (clause.negated and clause.verb != "have"):
            raise Unread.part(clause.text)
        events = [*handler(self, clause)]
        for event in events:
            event.flags |= clause.flags.intersection(_KEPT)
            if clause.form == "ed" or "past" in clause.flags:
                event.flags.add("past")
            event.times += tuple(clause.times)
            event.turn = clause.turn
            self._moment(clause, event)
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

    def gap(self, clause: Clause) -> Phrase | None:
        """The noun that a clause such as "the monster they revive" leaves out."""
        if (
            self.before
            and clause.link in ("", "that")
            and clause.subject
            and not clause.asks
            and self.before.turn != "same"
        ):
            nouns = [phrase for phrase in self.before.said if phrase.head in ("card", "noun", "kind")]
            self.is_relative = bool(nouns)
            return max(nouns, key=lambda phrase: phrase.at, default=None)
        return None

    def _circumstances(self, clause: Clause) -> None:
        """Take what any clause may add: cards that are simply there, and life totals."""
        is_up = "standing" in clause.flags and clause.verb not in ("have", "exist")
        for prep, phrase in list(clause.preps):
            face = self.game.face(phrase.value) if phrase.head == "card" else None
            is_there = (
                is_up or phrase.zone or phrase.article == "no" or (face and clause.marks.get("position") == "face-up")
            )
            is_count = phrase.aspect in ("life", *self.game.book.resources) and phrase.count is not None
            if prep == "despite" and not (
                face and (is_standing(face) or lingers(face)) and not self._could_answer(face, clause)
            ):
                raise Unread(f'I could not tell how "{phrase.text}" would get in the way. Say what is played, in order')
            if prep == "with" and phrase.aspect == "priority":
                clause.preps.remove((prep, phrase))
                clause.flags.add("priority")
            elif prep in ("from", "by") and self._origin(clause, phrase):
                clause.preps.remove((prep, phrase))
            elif (
                prep in ("under", "despite")
                or (prep == "with" and is_there and phrase.head)
                or (prep in ("on", "with") and is_count)
            ):
                clause.preps.remove((prep, phrase))
                self.state(
                    phrase,
                    (self.player or "A") if phrase.head != "card" or phrase.zone not in (None, "field") else None,
                )
                clause.flag("standing")
                if face and clause.marks.get("position") == "face-up":
                    del clause.marks["position"]
        for zone in [each for each in clause.zones if each[2] == "empty-field" and each[0] == "with"]:
            clause.zones.remove(zone)
            self.story.closed |= {(zone[1] or self.player or "A", role) for role in ("fighters", "supports")}

    def _could_answer(self, face: Face, clause: Clause) -> bool:
        """Whether the card might be meant to stop the play by an effect that is activated."""
        return any(negates(each) and (each.answers or clause.verb in SUMMONS) for each in activated(face))

    def _origin(self, clause: Clause, phrase: Phrase) -> bool:
        """ "The monster from X" was summoned by X."""
        noun = max((each for each in clause.phrases if each.at < phrase.at), key=lambda each: each.at, default=None)
        is_source = phrase.head == "card" and not phrase.aspect and able(self.game.face(phrase.value), "summon")
        if not (is_source and noun and noun.head in ("card", "noun") and not noun.aspect):
            return False
        is_means = clause.verb in (*SUMMONS, "revive", "float", "get", "save", "negate", "stop", "mill", "search")
        if (is_means and noun is not clause.subject) or (noun is clause.subject and phrase.at > noun.at + 3):
            return False
        if noun is clause.subject and f"{noun.text} from" not in clause.text:
            return False
        source, thing = self.mentions.thing(phrase), self.mentions.thing(noun)
        if source is not thing:
            self.story.events.append(Event("summon", source, thing, how="special", flags={"past", "over"}))
        return source is not thing

    def state(self, phrase: Phrase, side: str | None, *, none: bool = False, anywhere: bool = True) -> None:
        """*side* has what *phrase* names. If *anywhere*, "on the field" means both sides of it."""
        story, side = self.story, phrase.side if phrase.side in OTHER else side
        if phrase.aspect or not phrase.head:
            if phrase.head or phrase.count is None or side is None or none:
                raise Unread.part(phrase.text)
            if phrase.aspect in (None, "life") and phrase.count:
                story.life[side] = phrase.count
            elif phrase.aspect in self.game.book.resources:
                story.resources[side, str(phrase.aspect)] = phrase.count
            else:
                raise Unread.part(phrase.text)
            return
        is_empty = none or phrase.article == "no" or (phrase.count == 0 and not phrase.marks)
        is_counted = phrase.count and phrase.count < 8
        is_listed = phrase.value in ("fighter", "support")
        if is_counted and phrase.value == "card" and phrase.zone is None and "position" not in phrase.marks:
            raise Unread(f'I could not tell where the "{phrase.text}" are')
        if is_empty or (is_counted and side and (phrase.zone not in (None, "field") or is_listed)):
            if side is None and is_empty and phrase.zone == "field" and anywhere:
                side = "A"
            if side and is_empty and phrase.value == "fighter" and phrase.marks and "position" not in phrase.marks:
                story.barred.append((side, "fighters" if phrase.zone in (None, "field") else phrase.zone, phrase.marks))
                return
            if side is None or (is_empty and (phrase.head == "card" or phrase.marks or phrase.head == "kind")):
                raise Unread.part(phrase.text)
            on_field = {"fighter": ["fighters"], "card": ["fighters", "supports"]}.get(phrase.value, ["supports"])
            story.closed |= {(side, role) for role in (on_field if phrase.zone in (None, "field") else [phrase.zone])}
            if phrase.zone == "field" and phrase.side not in OTHER and anywhere:
                story.closed |= {(each, role) for each in OTHER for role in on_field}
        for thing in () if is_empty else self.mentions.several(phrase):
            self.mentions.assign(thing, side)
            face = face_of(self.game, thing)
            is_spent = face and thing.kind == SUPPORT and not (face.type.stays or thing.position or thing.zone)
            if is_spent and anywhere:
                story.events.append(Event("use", thing, flags={"past", "over"}))
            else:
                story.standing.append(thing)

    def _moment(self, clause: Clause, event: Event) -> None:
        """ "On their attack" or "off battle damage" tells of an earlier event, which this one follows at once."""
        for prep, phrase in list(clause.preps):
            if prep in ("on", "by", "in", "from") and self.situation(phrase):
                clause.preps.remove((prep, phrase))
                event.flags.add("at-once")

    def situation(self, phrase: Phrase) -> Event | None:
        """The attack, summon or damage that a noun stands for. It joins the story if that lacks it."""
        aspect, story, mentions = phrase.aspect, self.story, self.mentions
        side = phrase.side if phrase.side in OTHER else None
        if aspect in SUMMONS:
            verb = "summon"
        elif aspect in ("attack", "direct-attack"):
            verb = "attack"
        elif aspect in ("damage", "battle-damage") and not phrase.head:
            verb = "damage"
        else:
            return None
        if phrase.side == "it" and not phrase.head and verb != "damage":
            phrase.head = "pronoun"
        thing = mentions.thing(phrase, is_fighter) if phrase.head else None
        role = "agent" if verb == "attack" else "patient"
        if not (thing or side or any(each.verb == verb for each in story.events)):
            thing = self._waiting_for(verb)
        known = [each for each in story.events if each.verb == verb and thing in (None, getattr(each, role))]
        if known and phrase.article != "another":
            if verb == "summon" and not (known[-1].patient or known[-1].aspect):
                known[-1].patient = mentions.new()
            return known[-1]
        if verb == "summon":
            event = Event(verb, None, thing or mentions.new(side=side), how=how_summoned(aspect))
        elif verb == "attack":
            event = Event(verb, thing or mentions.tacit(side), None if aspect == "direct-attack" else mentions.tacit())
        else:
            event = Event(verb, how="battle" if aspect == "battle-damage" else None)
        story.events.append(event)
        return event

    def _waiting_for(self, verb: str) -> Thing | None:
        """The fighter that is asked about, if its effect waits for a summon or a blow of its own."""
        subject = self.subject if self.asking else None
        asked = [each.agent for each in self.story.asked] + [subject and subject.thing]
        moments = {"summon": ("summoned",), "attack": ("deals-battle-damage", "destroys-by-battle")}.get(verb, ())
        for thing in filter(None, asked):
            whens = (when for effect in activated(face_of(self.game, thing)) for when in effect.when)
            if any(when.about_self and when.moment in moments for when in whens):
                return thing
        return None

    def card(self, phrase: Phrase, *wishes: Fits, but: Sequence[Thing | None] = ()) -> tuple[Thing, str | None]:
        """The card that a phrase names, and the aspect of it that is meant."""
        aspect = ASPECTS.get(phrase.aspect or "", phrase.aspect)
        if phrase.head:
            return self.mentions.thing(phrase, *wishes, but=but), aspect
        if aspect is None or phrase.count is not None:
            raise Unread.part(phrase.text)
        side = phrase.side if phrase.side in OTHER else None
        stand_in = self.game.ruleset.stand_in_named(phrase.text.removesuffix("s")) if not phrase.side else None
        is_any = phrase.article != "the" and (phrase.article or phrase.text.endswith("s") or phrase.at < 2)
        holder = None if stand_in and is_any else self.mentions.holder(aspect, side, but)
        if holder is None and not stand_in:
            raise Unread(f'I could not tell whose "{phrase.text}" is meant')
        phrase.thing = holder or self.mentions.new(name=stand_in)
        self.mentions.assign(phrase.thing, side)
        return phrase.thing, aspect

    def actor(self, aspect: str = "effect") -> tuple[Thing, str | None]:
        """The subject, as a card whose effect does something."""
        phrase = self.subject
        assert phrase is not None
        if phrase.head == "pronoun" or (not phrase.head and phrase.side == "it" and phrase.aspect == "effect"):
            return self.mentions.thing(phrase, self._acting(phrase, aspect)), ASPECTS.get(
                phrase.aspect or "", phrase.aspect
            )
        if not phrase.head and phrase.aspect == "effect" and phrase.article == "the" and aspect != "effect":
            phrase.thing = self.mentions.holder(aspect, None)
            if phrase.thing:
                return phrase.thing, "effect"
        return self.card(phrase)

    def _acting(self, phrase: Phrase, aspect: str) -> Fits:
        earlier = [thing for at, thing in self.mentions.seen if at < phrase.at and not thing.tacit]
        found = [thing for thing in dict.fromkeys(earlier) if able(face_of(self.game, thing), aspect)]
        if not found and aspect == "search":
            found = [thing for thing in dict.fromkeys(earlier) if able(face_of(self.game, thing), "summon")]
        elif not found and aspect == "tribute":
            found = [
                thing for thing in dict.fromkeys(earlier) if any(map(pays_itself, activated(face_of(self.game, thing))))
            ]
        elif not found and aspect == "damage":
            found = [each.agent for each in self.story.events[-1:] if each.agent and each.verb == "attack"]
        elif not found and aspect == "negate":
            found = [each.agent for each in self.story.events[-1:] if each.agent and each.verb in ("use", "banish")]
        found = [thing for thing in found if thing not in self.story.standing] or found
        is_nameless = earlier and not earlier[-1].name and not self.asking
        if is_nameless and found and all(any(each.agent is thing for each in self.story.asked) for thing in found):
            raise Unread(f'I could not tell which card "{phrase.text}" is')
        last = self.story.events[-1] if self.story.events else None
        if len(found) > 1 and self.clause and (phrase.aspect or self.clause.verb in ("get", "trigger", "flip")):
            spent = [each.agent for each in self.story.events if each.agent and each.agent.kind == SUPPORT]
            found = [thing for thing in found if thing not in spent or self.story.events[-1].answers] or found
        if len(found) > 1 and last and self.asking:
            if self.still and last.verb != "attack" and last.agent in found:
                found.remove(last.agent)
            if len(found) > 1:
                raise Unread(f'I could not tell whether "{phrase.text}" is {found[0].name} or {found[1].name}')
        return found.__contains__

    def _main_subject(self) -> Thing | None:
        """In "does X destroy Y when it attacks", and "even if it dies", "it" is X."""
        before, clause = self.before, self.clause
        main = before and before.asks and before.subject and before.subject.thing
        if not (before and main and is_fighter(main) and clause and clause.link in ("if", "after", "", "that")):
            return None
        if clause.link in ("", "that"):
            is_relative = not clause.be and not clause.objects and len(before.said) > 1
            return main if is_relative or (before.turn == "same" and clause.verb in SUMMONS) else None
        is_loss = clause.verb in ("die", "lose") or (clause.verb == "destroy" and clause.be)
        return main if is_loss or not clause.be else None

    def sufferer(self, phrase: Phrase, but: Sequence[Thing | None] = ()) -> Thing:
        """A phrase, as a card to which something is done."""
        last = self.story.events[-1] if self.story.events else None
        is_open = phrase.head == "pronoun" and phrase is self.subject and not phrase.thing and self.asking
        if (
            is_open
            and last
            and last.verb == "attack"
            and last.agent
            and last.patient
            and last.player is None
            and not last.agent.tacit
            and not last.patient.tacit
            and not (last.patient.side == "A" and last.agent.side is None)
            and not (last.patient.position == "set" and self.clause and "unflipped" in self.clause.flags)
        ):
            raise Unread(f'I could not tell whether "{phrase.text}" is the attacker or its target')
        if not phrase.head and phrase.text.endswith("synchro"):
            phrase.head, phrase.value, phrase.aspect, phrase.marks = "noun", "fighter", None, {"subtype": "synchro"}
        if phrase.aspect:
            raise Unread.part(phrase.text)
        paid = [each for event in self.story.events for each in event.paid]
        wishes: list[Fits] = [
            lambda thing: thing.kind in (FIGHTER, ANY),
            lambda thing: thing not in self.story.standing,
            lambda thing: not thing.implied,
        ]
        if self.clause and self.clause.verb in SUMMONS and self.story.asked and not self.asking:
            waiting = self._waiting_for("summon")
            wishes.append(lambda thing: thing is waiting)
        if self.player and self.clause and self.clause.verb in ("destroy", "banish", "bounce", "spin", "beat"):
            wishes.append(lambda thing: self.mentions.likely_side(thing) != self.player)
        if last and last.patient and (last.verb == "search" or (last.verb == "use" and phrase is self.subject)):
            wishes.insert(0, lambda thing: thing is last.patient and is_fighter(thing))
        return self.mentions.thing(phrase, *wishes, lambda thing: thing not in paid, but=but)


def _is_price(game: Game, event: Event, play: Event) -> bool:
    costs = {cost.word for effect in activated(face_of(game, play.agent)) for cost in effect.costs}
    return event.verb in costs and event.patient not in (None, play.agent) and not play.paid


def _ends_open(before: Clause, clause: Clause) -> bool:
    """Whether *clause* has no object, and follows "the monster" in such a way that it must be about that."""
    last = max(before.said, key=lambda phrase: phrase.at, default=None)
    has_object = any(each.at > clause.said[0].at and each is not clause.tool for each in clause.said)
    is_next = last and last.head == "noun" and before.text.endswith(last.text)
    return bool(is_next and not has_object and not clause.asks and clause.form == "ed" and not clause.be)


def how_summoned(verb: str | None) -> str | None:
    return verb.removesuffix("summon").rstrip("-") or None if verb in SUMMONS and verb else None
