"""Shell completion of card names, for any command that takes one."""

from __future__ import annotations

from judge.rulebook.errors import InputError


def complete_card(incomplete: str) -> list[str]:
    """The cards of every known ruleset that begin with *incomplete*. A ruleset that cannot be read offers none."""
    from judge import games

    names: set[str] = set()
    for ruleset in games.playable():
        try:
            names.update(games.load(ruleset).ruleset.cards)
        except InputError:
            continue
    return sorted(name for name in names if name.casefold().startswith(incomplete.casefold()))
