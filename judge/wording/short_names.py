"""What a card is called once its full name has been said."""

from __future__ import annotations

import re
from collections.abc import Iterable

from judge.engine.state.game import Game
from judge.rulebook.names import fold

_COMMON_WORD = 6
"""A part of a spell's name that is no longer than this is more likely heard as a plain word."""


def short_names(game: Game, names: Iterable[str]) -> dict[str, str]:
    """For each of *names*, a part of it that players use and that none of the others holds; else the name itself."""
    every = list(dict.fromkeys(names))

    def is_unique(part: str) -> bool:
        return sum(f" {fold(part)} " in f" {fold(name)} " for name in every) == 1

    return {name: next(filter(is_unique, _parts(game, name)), name) for name in every}


def _parts(game: Game, name: str) -> list[str]:
    """For a fighter, the name without its family or its epithet; then the nicknames that are words of the name."""
    words = [word.rstrip(",") for word in name.split()]
    if name not in game.ruleset.cards or len(words) < 3:
        return []
    runs = {
        fold(run): run
        for end in range(len(words) + 1)
        for at in range(end)
        if (run := " ".join(words[at:end]).strip(" -"))
    }
    nicknames = map(fold, game.ruleset.cards.nicknames(name))
    found = [runs[each] for each in nicknames if each in runs and not any(map(str.isdigit, each))]
    if game.face(name).type.zone != game.fighters:
        return [each for each in found if len(each) > _COMMON_WORD]
    proper = re.split(r", |(?<! of) the ", name.split(" - ")[-1])[0]
    proper = proper if proper.split()[-1][0].isupper() else name  # "X on the Y" has no epithet
    return [*([proper] if proper != name and " " not in proper else []), *found, proper]


def shortened(text: str, short: dict[str, str]) -> str:
    """*text* with each card in full only the first time that it is named."""
    if all(full == part or text.count(full) < 2 for full, part in short.items()):
        return text  # to compile the pattern costs more than the rest of a sentence
    said: set[str] = set()

    def name(found: re.Match[str]) -> str:
        is_first = found[0] not in said
        said.add(found[0])
        return found[0] if is_first else short[found[0]]

    pattern = "|".join(map(re.escape, sorted(short, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", name, text)
