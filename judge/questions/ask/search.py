"""Fills in what a question left unsaid, within a bound: cards that a play needs, and choices that nobody named."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from judge.engine.state.board import Mention
from judge.engine.state.game import Game
from judge.questions.ask import deeds, negations, summons  # noqa: F401 (they register the stagers)
from judge.questions.ask.abilities import activated
from judge.questions.ask.draft import Check, Draft, Move
from judge.questions.ask.lines import Line, run
from judge.questions.ask.placing import put
from judge.questions.ask.repairs import repairs
from judge.questions.ask.staging import stage
from judge.questions.ask.story import Event, Misfit, Story, Thing, Unread

MAX_BOARDS = 1500
"""The bound on boards tried for one question under one ruleset."""
_SEEN_AGAIN = 0.25
"""What a board counts for when it need not be run."""
_MOST_SUPPLIED = 5
USED = "'s trigger is used"
_IDLE = ("declined", "would-do-nothing", "no-target")


@dataclass
class Attempt:
    """A line in which the story happens as told. `failed` is what was asked and is not so, unless a play is illegal."""

    line: Line
    holds: bool
    failed: Check | None = None


def drafts(game: Game, story: Story) -> Iterator[Draft]:
    """Every way to stage the story."""
    events = [*((each, False) for each in story.events), *((each, True) for each in story.asked)]
    start = Draft(game, story)
    for thing in story.standing:
        if not any(thing in event.things for event, _ in events):
            start = put(start, thing)

    def onward(draft: Draft, index: int) -> Iterator[Draft]:
        if index < len(events):
            try:
                for each in stage(draft, *events[index]):
                    yield from onward(each, index + 1)
            except Misfit as misfit:
                misfits.append(misfit)
            return
        for thing in story.things:
            draft = draft if thing.tacit else put(draft, thing)
        yield draft

    misfits: list[Misfit] = []
    is_staged = False
    for draft in onward(start, 0):
        is_staged = True
        if draft.is_allowed() and not _restages(draft):
            yield draft
    if misfits and not is_staged:
        raise misfits[0]


def _restages(draft: Draft) -> bool:
    """Whether a card that is said to be on the other player's field is summoned anew, to give an effect its moment."""
    story = draft.story
    told = {event.patient for event in (*story.events, *story.asked) if event.verb == "summon"}
    askers = {event.agent.side for event in story.asked if event.agent}
    return any(
        thing in story.standing and thing not in told and thing.zone in (None, "field") and askers - {thing.side}
        for thing in (check.event.patient for check in draft.checks if check.event.verb == "summon")
        if thing
    )


class Search:
    """`obstacle` is the line that came nearest to telling the story, for when none does."""

    def __init__(self, story: Story) -> None:
        self.story, self.boards = story, 0.0
        self.obstacle: Line | None = None
        self._lines: dict[str, Line] = {}
        self._seen: set[object] = set()

    def _count(self, share: float = 1) -> None:
        self.boards += share
        if self.boards > MAX_BOARDS:
            raise Unread(
                f"it leaves more unsaid than {MAX_BOARDS:,} boards, the limit, can cover. Say more of the board"
            )

    def _told(self, draft: Draft) -> Line:
        """The story without the asked plays, which many drafts share."""
        data, behind = draft.scenario(asked=False)
        if (key := repr(data)) not in self._lines:
            self._count()
            self._lines[key] = run(draft, asked=False)
        line = self._lines[key]
        return replace(
            line, draft=draft, behind=behind, cards=dict(zip(draft.spots, line.cards.values(), strict=False))
        )

    def attempts(self, draft: Draft) -> Iterator[Attempt]:
        """Breadth first, so that smaller boards come before larger."""
        queue = [draft]
        while queue:
            draft = queue.pop(0)
            self._count(_SEEN_AGAIN)
            plays = (repr(draft.scenario(asked=asked)[0]) for asked in (True, False))
            key = *plays, draft.cases, tuple((check.event.verb, check.asked) for check in draft.checks)
            if key in self._seen or not draft.is_allowed() or len(draft.supplied) > _MOST_SUPPLIED:
                continue
            self._seen.add(key)
            attempt, others = self._visit(draft)
            queue += others
            if attempt:
                yield attempt

    def _visit(self, draft: Draft) -> tuple[Attempt | None, list[Draft]]:
        line = self._told(draft)
        verdict = line.ruling.verdict
        if verdict == "incomplete":
            return None, list(self._choices(line))
        if verdict != "legal":
            if self.obstacle is None or (line.ruling.stopped_at or 0) > (self.obstacle.ruling.stopped_at or 0):
                self.obstacle = line
            return None, list(repairs(line, None))
        if unmet := next((check for check in draft.checks if not check.asked and not _is_told(line, check)), None):
            return None, list(repairs(line, unmet))
        if any(move.asked for move in draft.moves):
            self._count()
            line = run(draft)
            if line.ruling.verdict == "incomplete":
                return None, list(self._choices(line))
            if line.ruling.verdict == "error" or (
                line.stopped and not line.stopped.asked and not _is_forestalled(line)
            ):
                return None, []
            is_floating = any(move.asked and move.effect and move.effect.kind == "trigger" for move in draft.moves)
            if (
                is_floating
                and not line.stopped
                and not all(_is_told(line, each) for each in draft.checks if not each.asked)
            ):
                return None, []
        asked = [check for check in draft.checks if check.asked]
        if line.stopped and line.stopped.asked:
            if any(check.event.verb == "miss" for check in asked):
                return Attempt(line, all(map(line.holds, asked))), []
            return Attempt(line, False), list(repairs(line, None))
        failed = next((check for check in asked if not line.holds(check)), None)
        others = list(repairs(line, failed)) if failed and failed.event.agent else []
        return Attempt(line, failed is None, failed), others + list(self._optional(line))

    def _optional(self, line: Line) -> Iterator[Draft]:
        """Where the question is about the outcome, a trigger of its cards that was not used may be."""
        draft, story = line.draft, self.story
        if story.mode == "can" or any(event.agent and "fought" not in event.flags for event in story.asked):
            return
        for index in line.steps("does-not-activate"):
            step = line.ruling.steps[index]
            thing = line.thing(step.facts["card"])
            if (
                thing in story.things
                and thing
                and step.facts["why"].kind in _IDLE
                and not draft.made("activate", by=thing)
            ):
                used = draft.case(f"{thing.name}{USED}") if story.asked else draft
                for effect in (each for each in activated(draft.face(thing)) if each.kind == "trigger"):
                    move = Move("activate", thing, effect, {"effect": effect.word or effect.number})
                    yield from (used.play(move, at) for at in range(len(draft.moves), 0, -1))
                return

    def _choices(self, line: Line) -> Iterator[Draft]:
        draft, why = line.draft, line.ruling.reason
        if why is None or why.kind != "choice-needed":
            return
        key, options = why.facts["key"], why.facts["options"]
        if key == "order":
            for (mention,) in options:
                if (thing := line.thing(mention)) and not any(
                    each and each.verb == "activate" and each.thing is thing for each in line.behind
                ):
                    named = (
                        draft
                        if self.story.mode == "can" or _run_of(line, thing) is False
                        else draft.case(f"{mention.name} is put on the chain first")
                    )
                    yield from (
                        named.play(Move("activate", thing, only=_run_of(line, thing)), at)
                        for at in range(len(draft.moves), 0, -1)
                    )
            return
        thing = line.thing(why.facts["card"]) if why.facts["card"] else None
        if thing is None:
            return
        taken = [
            move for move in line.behind if move and move.thing is thing and (key not in move.keys or key == "choose")
        ]
        taken = [
            move
            for move in taken
            if (move.verb == "activate") == (key in ("target", "choose", "effect", "toss")) or key == "cost"
        ]
        is_free = self.story.mode == "can" or (
            self.story.mode == "does" and any(each.agent is thing for each in self.story.asked)
        )
        options = options if is_free or self.story.mode == "must" else _likeliest(line, thing, options, bool(taken))
        if not taken and _run_of(line, thing) is False:
            options = _likeliest(line, thing, why.facts["options"], False)[:1]
        for option in options:
            value: Any = [line.thing(each) or each.name if isinstance(each, Mention) else each for each in option]
            value = int(str(value[0]).split()[0]) if key == "effect" else value[0] if key == "toss" else value
            shown = ", ".join(each.name if isinstance(each, Mention) else str(each) for each in option)
            is_case = len(options) > 1 and (not is_free or key == "toss" and self.story.mode != "can")
            ready = (
                draft.case(f"the {key.replace('choose', 'choice')} for {why.facts['card'].name} is {shown}")
                if is_case
                else draft
            )
            if taken and len(taken[0].keys.get("choose", ())) < 6:
                yield ready.amend(taken[0], **{key: taken[0].keys.get(key, []) + value if key == "choose" else value})
            if not any(
                move and move.verb == "activate" and move.thing is thing and not move.effect for move in line.behind
            ) and (
                not taken
                or any(effect.mandatory and effect is not taken[0].effect for effect in activated(draft.face(thing)))
            ):
                move = Move("activate", thing, keys={key: value}, only=_run_of(line, thing))
                yield from (ready.play(move, at) for at in range(len(draft.moves), -1, -1))


def _run_of(line: Line, thing: Thing) -> bool | None:
    """For which run a play that names the mandatory effect of *thing* is added."""
    if any(move and move.asked for move in line.behind):
        return True
    return False if any(move.asked for move in line.draft.made("activate", by=thing)) else None


def _is_forestalled(line: Line) -> bool:
    """The asked play was made, and a later play of the story can then no longer be."""
    stop = (line.ruling.stopped_at or 0) - 1
    return not any(move and move.asked for move in line.behind[stop:]) and any(
        "priority" in each.flags for each in line.draft.story.asked
    )


def _is_told(line: Line, check: Check) -> bool:
    """ "He destroys it, and I chain..." says only what the effect was for."""
    if line.holds(check):
        return True
    event, links = check.event, line.steps("activated", about=check.event.agent)
    if not (event.agent and links) or event.verb in ("use", "chain", "works", "negate", "stop") or check.after:
        return False
    later = line.steps("activated")
    return any(
        index > links[0] and line.ruling.steps[index].facts["number"] > 1
        for index in later[later.index(links[0]) + 1 :][:1]
    )


def _likeliest(line: Line, chooser: Thing, options: list[list[Any]], is_told: bool) -> list[list[Any]]:
    """A play of the story is aimed at the story's cards. An effect that it does not mention keeps out of their way."""
    story = line.draft.story
    waiting = {move.thing for move in line.draft.made("activate")}

    def rank(option: list[Any]) -> int:
        things = [line.thing(each) if isinstance(each, Mention) else None for each in option]
        named = [thing for thing in things if thing in story.things]
        if not named:
            return 2 if is_told else 0
        if chooser in named or any(thing in waiting and not line.steps("activated", about=thing) for thing in named):
            return 3
        is_answer = len(line.ruling.chains[-1:] and line.ruling.chains[-1]) > 0 and is_told
        return (
            1 if is_answer or all(thing and thing.side != chooser.side for thing in named) else 2 if not is_told else 1
        )

    best = min(map(rank, options))
    kept = [option for option in options if rank(option) == best]
    is_idle = all(
        isinstance(each, Mention) and line.thing(each) not in story.things for option in kept for each in option
    )
    return kept[:1] if is_idle else kept


def works_at_all(game: Game, thing: Thing, event: Event) -> bool:
    """Whether the search can build a board on which the card does this. If not, a "no" may be its own fault."""
    card = Thing(thing.kind, thing.name, side="A")
    story = Story(
        [card], asked=[replace(event, agent=event.agent and card, patient=event.patient and card)], mode="can"
    )
    search = Search(story)
    try:
        return any(attempt.holds for draft in drafts(game, story) for attempt in search.attempts(draft))
    except Unread:
        return False
