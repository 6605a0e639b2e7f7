"""Works out the record of how far each built-in card has been checked, by playing the built-in scenarios."""

from __future__ import annotations

from collections.abc import Iterable

from judge.engine.state.game import Game
from judge.questions.references import name_of
from judge.rulebook.errors import InputError
from judge.scenario.expect import compare
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Library, Ruling
from judge.scenario.trust import LEVELS, Trust, exercised, trust_of, version

Record = dict[tuple[str, str], Trust]
"""By a card's name and version."""
_HEADING = "# From `judge trust --update`: a card, a digest of its definition, its level, a scenario that earns it."


def parsed(text: str) -> Record:
    rows = (line.split("\t") for line in text.splitlines()[1:])
    return {(row[0], row[1]): Trust(*row[2:]) for row in rows if len(row) == 4}


def written(record: Record) -> str:
    rows = ("\t".join(map(str, (*key, *record[key]))) for key in sorted(record))
    return "\n".join((_HEADING, *rows, ""))


def level_of(scenario: Scenario, game: Game) -> str:
    """A public ruling is one from the site at which the ruleset says that its cards' rulings are."""
    source, pool = scenario.text("source") or "", game.book.pool
    if pool and pool.rulings and pool.rulings.partition("{")[0] in source:
        return "rulings"
    return "ocgcore" if source == "ocgcore" else "text"


def _passes(ruling: Ruling) -> bool:
    try:
        return bool(ruling.scenario.data.get("expect")) and not compare(ruling)
    except InputError:
        return False


def work_out(scenarios: Iterable[Scenario], earlier: Record) -> Record:
    """A scenario that *earlier* names is kept while it is as good as any, so that the record seldom changes."""
    library, record = Library(), Record()
    for scenario in scenarios:
        for ruling in filter(_passes, library.rulings(scenario)):
            if (game := ruling.game) and game.ruleset.cards.has_built_in_files:
                found = Trust(level_of(scenario, game), " ".join(name_of(scenario).split()))
                for key in ((name, version(game, name)) for name in exercised(ruling)):
                    rivals = record.get(key, found), found
                    record[key] = min(rivals, key=lambda each: (LEVELS.index(each.level), each != earlier.get(key)))
    return record


def cards_by_level(game: Game) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {level: [] for level in LEVELS}
    for name in sorted(game.ruleset.cards):
        if trust := trust_of(game, name):
            found[trust.level].append(name)
    return found


def differing(old: Record, new: Record) -> list[str]:
    """The cards on which two records disagree."""
    return sorted({name for (name, _), _ in old.items() ^ new.items()})
