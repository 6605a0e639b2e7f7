"""Steps, refusals and warnings as sentences. Users' text only ever fills a template, and is never one itself."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import Environment, Template, pass_context
from jinja2.runtime import Context

from judge.engine.state.acts import Refusal, Step
from judge.engine.state.board import Mention
from judge.engine.state.definitions import BLANK, Effect
from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.rulebook import yamlfile
from judge.scenario.plays import Play
from judge.wording import cardtext
from judge.wording.grammar import as_a_deed, copies, even_one
from judge.wording.phrases import capital, series, stat_name, zone_name

TEMPLATES = Path(__file__).parent / "templates"
_DEEDS = {
    "activate": "be activated",
    "attack": "attack",
    "block": "block",
    "summon": "be summoned",
    "set": "be set",
    "special_summon": "be special summoned",
    "flip_summon": "be flip summoned",
    "change_position": "change position",
}


class Narrator:
    """Words what happens in one duel. A card is named with its player only where both players have one of that name."""

    def __init__(self, game: Game, duel: Duel | None = None) -> None:
        self.game, self.duel = game, duel
        sides = (
            Counter(name for name, _ in {(card.name, card.owner.label) for card in duel.cards if not card.face.rule})
            if duel
            else Counter()
        )
        self._shared = {name for name, count in sides.items() if count > 1 and name != BLANK}

    def step(self, step: Step) -> str:
        return self._render("steps", step.kind, step.facts)

    def because(self, refusal: Refusal) -> str:
        """A clause with no capital and no full stop."""
        said = self._render("refusals", refusal.kind, refusal.facts)
        if refusal.kind == "would-do-nothing" and (home := self._reserve_of(refusal.facts.get("targets", ()))):
            said = said.replace("to the hand", f"to {zone_name(home)}")
        return re.sub(r"it could not ([AB]) (\w+)s\b", r"\1 could not \2", said)  # an instruction for a player

    def _reserve_of(self, cards: Sequence[Mention]) -> str | None:
        """The zone to which all of *cards* go in place of a hand, if there is one."""
        homes = {self.duel.cards[each.uid].own_face.type.deck for each in cards} if self.duel else set()
        return next((each for each in homes if len(homes) == 1 and self.game.role.get(each or "") == "reserve"), None)

    def warning(self, warning: Refusal) -> str:
        return self._render("warnings", warning.kind, warning.facts)

    def stopped(self, why: Refusal, play: Play | None) -> str:
        """Why a ruling ends early, and where the play would have been legal."""
        if why.kind in ("choice-needed", "endless", "too-many-ways"):
            return f"Incomplete: {self.because(why)}."
        if play is None:
            return f"Illegal: this duel cannot be played, because {self.because(why)}."
        because, point = self.because(why), why.facts.get("point") or play.at
        placed = play.at or (why.facts.get("last") and point)
        where = f" at {self.point(point)}" if placed and self.point(point) not in because else ""
        refused = f"{self.attempt(why, play)}{where}, because {because}."
        return f"Illegal at play {play.number}: {refused}{self._where_legal(why)}"

    def attempt(self, why: Refusal, play: Play) -> str:
        if play.card:
            return f"{self.plain(play.card)} cannot {_DEEDS.get(play.verb, 'be played')}"
        if play.verb == "choose":
            return "that cannot be chosen"
        if play.verb == "phase":
            return f"play cannot go on to {self.the_phase(play.mode or '')}"
        act = why.facts.get("act")
        return f"{'player ' + act.player.label if act else 'nobody'} {'cannot' if act else 'can'} {play.verb}"

    def _where_legal(self, why: Refusal) -> str:
        """Points that follow one another are given as one stretch, so that the list can be read aloud."""
        points, timing = why.facts.get("legal_at"), self.game.book.timing
        if not points or why.facts.get("point") in points:
            return ""
        stretches = []
        for track, order in self.game.ruleset.order.items():
            # A stretch of the turn leaves out the attacks and summons that happen within it.
            idle = "" if self.game.book.tracks[track].called_by else " while nothing else is under way"
            windows = (each for each in order if each in points or timing[each].chains != "none")
            for names in (list(map(self.point, run)) for legal, run in groupby(windows, points.__contains__) if legal):
                whole = [f"from {names[0]} to {names[-1]}{idle}"]
                stretches += whole if len(names) > 2 else [f"at {name}" for name in names]
        return f" Its timing would be right {series(stretches, 'or')}."

    def admitted(self, name: Any) -> str:
        book = self.game.book
        point = book.timing.get(name) if isinstance(name, str) else None
        classes = [book.classes[each] for each in (point.admits if point else ()) if each not in self.game.words.verbs]
        named = ["effects that name this moment"] if point and point.announces else []
        return series([*classes, *named]) or "other kinds of effect"

    def the_phase(self, name: str) -> str:
        title = self.phase(name)
        return title if title[-1:].isdigit() else f"the {title}"

    def plain(self, card: Any) -> str:
        """A card where it is clear whose it is. A stand-in, such as "a flip monster", becomes "the flip monster"."""
        return card.name if (bare := self.bare(card)) == card.name else f"the {bare}"

    def called(self, named: object) -> str:
        """What a play has named. A card's label, which only the scenario knows, gives way to its name."""
        cards = self.duel.cards if self.duel else ()
        if labelled := next((card for card in cards if card.label and card.label == named), None):
            return self.the(labelled.mention)
        return next((self.plain(card) for card in cards if card.name == named), str(named))

    def bare(self, card: Any) -> str:
        name: str = card.name
        return name if name in self.game.ruleset.cards else re.sub(r"^an? ", "", name)

    def seen_by(self, text: str, player: str | None, card: Mention | None) -> str:
        """Card text speaks to its controller. A step names the player instead."""
        you, other = (player, "B" if player == "A" else "A") if player else ("its controller", "the opponent")
        text = re.sub(r"\byou (control|take|draw|send|gain|pay|declare)\b", rf"{you} \1s", text)
        for said, meant in (
            ("you have", f"{you} has"), ("you are", f"{you} is"), ("of yours", f"of {you}'s"), ("your", f"{you}'s"),
            ("you", you), ("the opponent", other), ("this card", "it" if card is None else "\0"),
        ):  # fmt: skip
            text = re.sub(rf"\b{said}\b", meant, text)
        return text.replace("\0", self.the(card)) if card else text

    def point(self, name: Any) -> str:
        point = self.game.book.timing.get(name) if isinstance(name, str) else None
        return f'"{point.title}"' if point else f'"{name.replace("-", " ")}"' if isinstance(name, str) else "this point"

    def phase(self, name: str) -> str:
        phase = self.game.book.phases.get(name)
        return phase.title[:1].lower() + phase.title[1:] if phase else name.replace("-", " ")

    def the(self, cards: Any, joiner: str = "and") -> str:
        """One card or value, or a list of them with copies counted."""
        if isinstance(cards, Mention) or not isinstance(cards, Iterable) or isinstance(cards, str):
            cards = [cards]
        names = Counter(self._name(card) for card in cards)
        parts = [counted(name, 1 if joiner == "or" else count) for name, count in names.items()]
        return series(parts, joiner) or "nothing"

    def _name(self, card: Any) -> str:
        if not isinstance(card, Mention):
            return str(card)
        return f"{card.player}'s {self.bare(card)}" if card.name in self._shared else self.plain(card)

    def _render(self, section: str, kind: str, facts: dict[str, Any]) -> str:
        template = _template(section, kind, self.game.words.sentences.get(f"{section}.{kind}"))
        text = template.render(
            facts,
            narrator=self,
            stopped=self.stopped,
            field=self.game.field_zones,
            roles=self.game.role,
            graveyard=self.game.graveyard,
            kind=kind,
        )
        return re.sub(r"(?<=\w\.) ?\.$| (?=[.,:](?:\s|$))", "", " ".join(text.split()))


def summon_kind(how: Sequence[str]) -> str:
    kinds = ("tribute", "synchro", "fusion", "ritual", *how)
    return next(each for each in kinds if each in how and each not in ("own", "own-way", "contact"))


def counted(name: str, count: int) -> str:
    if name == BLANK:
        return f"{count} unknown cards" if count > 1 else "an unknown card"
    return copies(name, count)


@cache
def sentence_sources() -> dict[str, dict[str, str]]:
    path = TEMPLATES / "sentences.yaml"
    sources: dict[str, dict[str, str]] = yamlfile.parse(path.read_text("utf-8"), str(path))
    return sources


def _source(section: str, kind: str) -> str:
    return sentence_sources()[section].get(kind, "{{ kind | replace('-', ' ') }}")


@cache
def _template(section: str, kind: str, own: str | None) -> Template:
    template = _environment().from_string(own or _source(section, kind))
    template.globals = dict(template.globals)  # each rendering copies them, which is slow for Jinja's ChainMap
    return template


@cache
def _environment() -> Environment:
    def narrated(method: str) -> Any:
        @pass_context
        def call(context: Context, *values: Any) -> Any:
            return getattr(context["narrator"], method)(*values)

        return call

    def worded(function: Any) -> Any:
        return pass_context(lambda context, *values: function(context["narrator"].game, *values))

    environment = Environment(optimized=False)  # plain text: whoever puts it on a page escapes it
    environment.filters |= {
        name: narrated(name)
        for name in ("the", "plain", "bare", "called", "because", "point", "admitted", "phase", "the_phase", "seen_by")
    }
    environment.filters |= {
        "options": pass_context(lambda context, groups: "; ".join(map(context["narrator"].the, groups))),
        "lingering": pass_context(
            lambda context, grant, cards: cardtext.lingering(
                context["narrator"].game, grant, cards and context["narrator"].the(cards)
            )
        ),
        "when": worded(cardtext.when),
        "answers": worded(cardtext.answers),
        "condition": _condition,
        "exception": pass_context(
            lambda context, effect: cardtext.exception(context["narrator"].game, effect, context.get("part"))
        ),
        "instruction": pass_context(
            lambda context, step: cardtext.instruction(
                context["narrator"].game, step, getattr(context.get("act") or context.get("link"), "effect", None)
            )
        ),
        "promise": worded(cardtext.promise),
        "even_one": even_one,
        "zone": zone_name,
        "stat": stat_name,
        "as_a_deed": as_a_deed,
        "series": lambda items, joiner="and": series(list(items), joiner),
        "period": lambda label: (
            label.replace("-", " ") if label == "damage-calculation" else f"the {label.replace('-', ' ')}"
        ),
        "sentence": lambda text: capital(text) if text.startswith(("an unknown", "the ")) else text,
        "capital": capital,
        "is_are": lambda cards: "is" if len(cards) == 1 else "are",
        "is_flip": lambda effect: any(when.moment == "flipped" for when in effect.when),
        "summon_kind": summon_kind,
    }
    return environment


@pass_context
def _condition(context: Context, effect: Effect) -> str:
    narrator: Narrator = context["narrator"]
    readings = narrator.duel.readings if narrator.duel else None
    return cardtext.condition(narrator.game, effect, readings, context.get("part"))
