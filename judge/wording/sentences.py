"""Steps, refusals and warnings as sentences. Users' text only ever fills a template, and is never one itself."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, Template, pass_context
from jinja2.runtime import Context

from judge.engine.acts import Refusal, Step
from judge.engine.board import Mention
from judge.engine.definitions import BLANK
from judge.engine.duel import Duel
from judge.engine.game import Game
from judge.rulebook import yamlfile
from judge.scenario.plays import Play
from judge.wording import cardtext
from judge.wording.phrases import series, stat_name, zone_name

TEMPLATES = Path(__file__).parent / "templates"
_DEEDS = {
    "activate": "be activated",
    "attack": "attack",
    "summon": "be normal summoned",
    "set": "be set",
    "special_summon": "be special summoned",
    "flip_summon": "be flip summoned",
    "change_position": "change position",
}


class Narrator:
    """Words what happens in one duel. A card is named with its player only where both players have one of that name."""

    def __init__(self, game: Game, duel: Duel | None = None) -> None:
        self.game = game
        sides = (
            Counter(name for name, _ in {(card.name, card.owner.label) for card in duel.cards}) if duel else Counter()
        )
        self._shared = {name for name, count in sides.items() if count > 1 and name != BLANK}

    def step(self, step: Step) -> str:
        return self._render("steps", step.kind, step.facts)

    def because(self, refusal: Refusal) -> str:
        """A clause with no capital and no full stop."""
        return self._render("refusals", refusal.kind, refusal.facts)

    def warning(self, warning: Refusal) -> str:
        return self._render("warnings", warning.kind, warning.facts)

    def stopped(self, why: Refusal, play: Play | None) -> str:
        """Why a ruling ends early, and where the play would have been legal."""
        if why.kind in ("choice-needed", "endless"):
            return f"The ruling cannot be finished: {self.because(why)}."
        if play is None:
            return f"This duel cannot be played, because {self.because(why)}."
        subject = f"{play.card.name} cannot {_DEEDS.get(play.verb, play.verb)}" if play.card else "That cannot be done"
        where = (
            f" at {self.point(play.at)}"
            if play.at and why.kind != "point-never-came" and "point" not in _source("refusals", why.kind)
            else ""
        )
        text = f"Play {play.number} is illegal. {subject}{where}, because {self.because(why)}."
        return text + self._where_legal(why)

    def _where_legal(self, why: Refusal) -> str:
        points = why.facts.get("legal_at")
        if not points or why.facts.get("point") in points:
            return ""
        return f" On a board that suits it, it can be played at: {'; '.join(self.game.book.timing[each].title for each in points)}."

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
        counted = Counter(self._name(card) for card in cards)
        parts = [name if count == 1 or joiner == "or" else f"{count} × {name}" for name, count in counted.items()]
        return series([_blanks(part) for part in parts], joiner) or "nothing"

    def _name(self, card: Any) -> str:
        if not isinstance(card, Mention):
            return str(card)
        return f"{card.player}'s {card.name}" if card.name in self._shared else card.name

    def _render(self, section: str, kind: str, facts: dict[str, Any]) -> str:
        template = _template(section, kind, self.game.words.sentences.get(f"{section}.{kind}"))
        text = template.render(facts, narrator=self, stopped=self.stopped, field=self.game.field_zones, kind=kind)
        return re.sub(r" (?=[.,:](?:\s|$))", "", " ".join(text.split()))


def _blanks(part: str) -> str:
    count, _, name = part.rpartition(" × ")
    return part if name != BLANK else f"{count} unknown cards" if count else "an unknown card"


@cache
def _sources() -> dict[str, dict[str, str]]:
    path = TEMPLATES / "sentences.yaml"
    sources: dict[str, dict[str, str]] = yamlfile.parse(path.read_text("utf-8"), str(path))
    return sources


def _source(section: str, kind: str) -> str:
    return _sources()[section].get(kind, "{{ kind | replace('-', ' ') }}")


@cache
def _template(section: str, kind: str, own: str | None) -> Template:
    return _environment().from_string(own or _source(section, kind))


@cache
def _environment() -> Environment:
    def narrated(method: str) -> Any:
        @pass_context
        def call(context: Context, *values: Any) -> Any:
            return getattr(context["narrator"], method)(*values)

        return call

    def worded(function: Any) -> Any:
        return pass_context(lambda context, *values: function(context["narrator"].game, *values))

    environment = Environment()  # plain text: whoever puts it on a page escapes it
    environment.filters |= {name: narrated(name) for name in ("the", "because", "point", "phase")}
    environment.filters |= {
        "options": pass_context(lambda context, groups: "; ".join(map(context["narrator"].the, groups))),
        "lingering": pass_context(
            lambda context, grant, cards: cardtext.lingering(
                context["narrator"].game, grant, cards and context["narrator"].the(cards)
            )
        ),
        "when": worded(cardtext.when),
        "answers": worded(cardtext.answers),
        "condition": worded(cardtext.condition),
        "instruction": worded(cardtext.instruction),
        "promise": worded(cardtext.promise),
        "zone": zone_name,
        "stat": stat_name,
        "series": lambda items, joiner="and": series(list(items), joiner),
        "period": lambda label: (
            label.replace("-", " ") if label == "damage-calculation" else f"the {label.replace('-', ' ')}"
        ),
        "sentence": lambda text: text[:1].upper() + text[1:] if text.startswith("an unknown") else text,
        "is_are": lambda cards: "is" if len(cards) == 1 else "are",
        "is_flip": lambda effect: any(when.moment == "flipped" for when in effect.when),
        "summon_kind": lambda how: next(
            each
            for each in ("tribute", "synchro", "fusion", "ritual", *how)
            if each in how and each not in ("own", "own-way", "contact")
        ),
    }
    return environment
