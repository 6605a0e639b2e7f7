"""The vocabulary, and the settings that steer it. A ruleset gives only those that it wants otherwise."""

from __future__ import annotations

from difflib import get_close_matches

from judge.engine.compile import game  # noqa: F401  (it defines the general words)
from judge.engine.state.duel import Duel
from judge.engine.state.game import DEFAULTS, Game, check_answers
from judge.engine.state.vocabulary import GENERAL
from judge.rulebook.errors import InputError

WORDS = GENERAL.copy()

CHOICES = {
    "tied-battle": ("neither-destroyed", "both-destroyed", "attacker-wins", "defender-wins"),
    "excess-damage": ("none", "to-either", "to-defender"),
    "direct-attacks": ("when-undefended", "always", "only"),
    "fresh-attackers": ("allowed", "forbidden"),
}
"""The answers to each setting; the first holds in a ruleset that does not give it."""

STAT_SETTINGS = ("attack-stat", "defense-stat")
SUMMON_LIMIT, BLOCK_LIMIT = "summons-per-turn", "blocks-per-turn"
WORDS.settings.update({**CHOICES, **dict.fromkeys((*STAT_SETTINGS, SUMMON_LIMIT, BLOCK_LIMIT), ())})


def income_setting(resource: str) -> str:
    return f"{resource}-per-turn"


def choice(duel: Duel, name: str) -> str:
    return str(duel.option(name)) if name in duel.game.ruleset.options else CHOICES[name][0]


def number(duel: Duel, name: str) -> int | None:
    return int(duel.option(name)) if name in duel.game.ruleset.options else None


def battle_stats(duel: Duel) -> tuple[str, str]:
    """What a fighter strikes with, and what it withstands a blow with. Both are the first stat unless settings say."""
    ruleset = duel.game.ruleset
    if not ruleset.book.stats:
        raise InputError(ruleset.data.place(), 'a game with battles needs "stats", such as [power].')
    strikes, withstands = (duel.option(name) if name in ruleset.options else None for name in STAT_SETTINGS)
    strikes = strikes or ruleset.book.stats[0]
    return strikes, withstands or strikes


def check_settings(rules: Game) -> None:
    """Refuse a misspelt setting or answer, rather than rule as though the ruleset had not given it."""
    ruleset, book = rules.ruleset, rules.book
    answers = {**CHOICES, **dict.fromkeys(STAT_SETTINGS, tuple(book.stats))}
    numbers = (SUMMON_LIMIT, BLOCK_LIMIT, *map(income_setting, book.resources))
    for name in ruleset.options:
        place = ruleset.place("readings" if name in book.readings else "settings", name, "value")
        close = get_close_matches(name, [*answers, *numbers, *DEFAULTS], n=1, cutoff=0.85)
        if close and close[0] not in ruleset.options and not _is_named(rules, name):
            raise InputError(place, f'nothing consults the setting "{name}". Did you mean "{close[0]}"?')
    check_answers(ruleset, answers, numbers)


def _is_named(rules: Game, name: str) -> bool:
    """Whether the timing graph or a card consults it."""
    sections = ("zones", "resources", "types", "phases", "tracks", "moments", "timing")
    if any(name in str(rules.ruleset.data[section]) for section in sections):
        return True
    cards = (node for each in rules.ruleset.cards if (node := rules.face(each).node))
    terms = (term for card in cards for term in (*card.terms("amounts", "setting"), *card.terms("conditions", "guard")))
    return any(term.value.partition("=")[0] == name for term in terms)
