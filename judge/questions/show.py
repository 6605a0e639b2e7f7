"""Looks a name up in every kind of entry, and lists the rulings that bear on what it finds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

from judge.engine.state.game import Game
from judge.questions import references
from judge.questions.entries import KINDS, RULING, Facts, unmodelled_card
from judge.rulebook import yamlfile
from judge.rulebook.errors import InputError, nearest
from judge.rulebook.names import fold
from judge.scenario.reader import Scenario


@dataclass
class Entry:
    """One thing that can be shown: its facts under each game that has it or, for a ruling, its scenario."""

    kind: str
    name: str
    facts: list[tuple[Game, Facts]] = field(default_factory=list)
    scenario: Scenario | None = None

    @property
    def versions(self) -> list[Facts]:
        """The facts, once for all the rulesets that agree on them."""
        distinct: dict[str, Facts] = {}
        for game, facts in self.facts:
            distinct.setdefault(repr(facts), {"rulesets": [], **facts})["rulesets"].append(game.name)
        return list(distinct.values())


class Reference:
    """The knowledge base of *games*, with the scenarios of `./scenarios` and the built-in ones."""

    def __init__(self, games: Sequence[Game]) -> None:
        self.games, self.files = games, references.scenario_files()

    @cached_property
    def scenarios(self) -> list[Scenario]:
        return references.stored(self.files)

    def look_up(self, typed: str, kinds: Sequence[str] = ()) -> list[Entry]:
        """Every entry of that name, nickname or former id. Failing those, the one card with *typed* in its name.

        A card that is only in the table of cards comes after all of them.
        """
        wanted, folded = kinds or [*KINDS, RULING], fold(typed)
        found: dict[tuple[str, str], Entry] = {}
        for kind in (each for each in KINDS if each in wanted):
            for game, name in self._named(kind, typed):
                found.setdefault((kind, name), Entry(kind, name)).facts.append((game, KINDS[kind].facts(game, name)))
        if found:
            return list(found.values())
        if RULING in wanted and (rulings := _rulings_named(self.scenarios, folded)):
            return rulings
        cards = dict.fromkeys(name for game in self.games for name in game.ruleset.cards.familiar if "card" in wanted)
        fitting = [name for name in cards if f" {folded}" in f" {fold(name)}"]
        tabled = self._in_table(typed) if "card" in wanted else []
        if len(fitting) == 1 and not any(game.ruleset.has_reason(typed) for game in self.games):
            entries = self.look_up(fitting[0], ["card"])
            for namesake, (_, facts) in product(tabled, entries[0].facts):
                facts["namesake"] = {"name": namesake.name, "passcode": namesake.facts[0][1]["passcode"]}
            return entries
        if tabled:
            return tabled
        if not fitting:
            rulesets = [game.ruleset for game in self.games if "card" in wanted]
            fitting = list(dict.fromkeys(name for ruleset in rulesets for name in ruleset.containing(typed)))
            if len(fitting) == 1:
                return (
                    self.look_up(fitting[0], ["card"])
                    if any(fitting[0] in each.cards for each in rulesets)
                    else self._in_table(fitting[0])
                )
        if not fitting and RULING in wanted and (rulings := _generated_named(folded)):
            return rulings
        if fitting and typed.strip():
            shown = "; ".join(fitting[:10]) + "; and more" * (len(fitting) > 10)
            raise InputError(None, f'"{typed}" fits several cards: {shown}. Give more of the name.')
        raise self._unknown(typed, wanted)

    def _in_table(self, typed: str) -> list[Entry]:
        found: dict[str, Entry] = {}
        for game in self.games:
            if row := game.ruleset.pool.named(typed):
                found.setdefault(row.name, Entry("card", row.name)).facts.append((game, unmodelled_card(game, typed)))
        return list(found.values())

    def _named(self, kind: str, typed: str) -> Iterator[tuple[Game, str]]:
        folded = fold(typed)
        for game in self.games:
            if kind == "card":
                yield from [(game, card)] if (card := game.ruleset.card_named(typed)) else []
                continue
            names = dict(KINDS[kind].names(game))
            fitting = [name for name, others in names.items() if folded in map(fold, (name, *others))]
            # An id that is in use means that rule alone, though another may once have had it.
            yield from ((game, name) for name in ([typed] if kind == "rule" and typed in names else fitting))

    def _unknown(self, typed: str, kinds: Sequence[str]) -> InputError:
        names = [name for kind in KINDS if kind in kinds for game in self.games for name, _ in KINDS[kind].names(game)]
        names += [name for game in self.games if "card" in kinds for name in game.ruleset.pool.near(typed)]
        close = nearest(typed, [*names, *(each.id for each in self.scenarios if each.id and RULING in kinds)])
        hint = f'Did you mean "{close}"?' if close else 'Try "judge search", or name its ruleset with --ruleset.'
        under = ", ".join(game.name for game in self.games)
        return InputError(None, f'no {kinds[0] if len(kinds) == 1 else "entry"} "{typed[:200]}" in {under}. {hint}')

    def rulings(self, entry: Entry) -> list[dict[str, Any]] | None:
        """Those that cite a rule, act at a point or hold a card, the plainest first. None where that means nothing."""
        if entry.kind in ("ruleset", "term", RULING):
            return None
        found: dict[str, dict[str, Any]] = {}
        sizes: dict[str, int] = {}
        for game, facts in entry.facts:
            for name, title, size in self._bearing(entry, game, facts):
                found.setdefault(name, {"name": name, "title": title, "rulesets": []})["rulesets"].append(game.name)
                sizes.setdefault(name, size)
        return [found[name] for name in sorted(found, key=sizes.__getitem__)]

    def _bearing(self, entry: Entry, game: Game, facts: Facts) -> Iterator[tuple[str, str, int]]:
        if entry.kind == "card":
            marks = [fold(each) for each in (entry.name, *facts["nicknames"])]
            for scenario in self.scenarios:
                if references.written_for(scenario, game) and entry.name in references.cards_in(scenario, game):
                    in_title = any(f" {mark} " in f" {fold(scenario.title)} " for mark in marks)
                    yield references.name_of(scenario), scenario.title, not in_title
            return
        rules = {entry.name} if entry.kind == "rule" else {rule["id"] for rule in facts["rules"]}
        for each in references.remembered_citations(game, self.files):
            if entry.name in each.points if entry.kind == "point" else rules.intersection(each.rules):
                yield each.name, each.title, len(each.rules)


def _generated_named(folded: str) -> list[Entry]:
    """They are thousands, so only the files that hold the name are parsed."""

    def holds(file: Path) -> bool:
        with suppress(InputError):
            return any(folded in fold(text) for text, _ in yamlfile.read(file))
        return False

    return _rulings_named(references.stored([*filter(holds, references.scenario_files(generated=True))]), folded)


def _rulings_named(scenarios: Sequence[Scenario], folded: str) -> list[Entry]:
    fitting = (each for each in scenarios if folded in (fold(each.id or ""), fold(each.title)) and folded)
    return [Entry(RULING, references.name_of(each), scenario=each) for each in fitting]
