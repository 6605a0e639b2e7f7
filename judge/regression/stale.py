"""Statements that an amendment has made false. Prose cannot be proved, so this looks only for plain contradictions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.rulebook.amend import amend
from judge.rulebook.errors import Place
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.yamlfile import Map, listed

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CHAINS = {
    "one": r"\b(one|a single|that) chain\b|\bseveral chains\b",
    "any": r"\bany number of chains\b|\bafter every chain\b",
}


def _says(text: str, number: int) -> bool:
    spellings = {str(number), f"{number:,}", *_NUMBERS[number : number + 1]}
    return re.search(rf"(?<![\w,.])({'|'.join(spellings)})(?![\w]|[,.]\d)", text, re.IGNORECASE) is not None


def _statements(data: Map) -> dict[tuple[str, str], str]:
    keys = (("rules", "statement"), ("glossary", "meaning"), ("settings", "statement"), ("settings", "wording"))
    return {
        (section, name): str(entry[key])
        for section, key in keys
        for name, entry in data[section].items()
        if key in entry
    }


def _amounts(value: object) -> set[int]:
    return {each for each in (value.values() if isinstance(value, dict) else [value]) if type(each) is int}


def stale_statements(ruleset: Ruleset, layers: Sequence[tuple[Path, Map]]) -> Iterator[tuple[Place, str]]:
    """Each is a statement that stands as it did before a layer changed what it speaks of."""
    final, before = _statements(ruleset.data), Map()
    for _, layer in layers:
        after = amend(before, layer)
        if before:
            kept = {key: text for key, text in _statements(before).items() if final.get(key) == text}
            for (section, name), place, why in (
                *_settings(before, after, layer, kept),
                *_points(before, after, layer, kept),
            ):
                what = "term" if section == "glossary" else section[:-1]
                yield place, f'the {what} "{name}" still says "{kept[section, name]}", but {why}. Reword it.'
        before = after


_Stale = Iterator[tuple[tuple[str, str], Place, str]]


def _settings(before: Map, after: Map, layer: Map, kept: dict[tuple[str, str], str]) -> _Stale:
    for name in layer.get("settings") or ():
        if name in before["settings"] and name in after["settings"]:
            old, new = (data["settings"][name].get("value") for data in (before, after))
            stems = [word.removesuffix("ing").removesuffix("s") for word in name.split("-") if word != "per"]
            for key, text in kept.items():
                on_topic = key == ("settings", name) or all(stem in text.lower() for stem in stems)
                if on_topic and any(_says(text, number) for number in _amounts(old) - _amounts(new)):
                    yield key, layer["settings"].place(name), f'"{name}" is now {new}'


def _points(before: Map, after: Map, layer: Map, kept: dict[tuple[str, str], str]) -> _Stale:
    for name in layer.get("timing") or ():
        old, new, place = before["timing"].get(name), after["timing"].get(name), layer["timing"].place(name)
        if old is None:
            continue
        others = {
            rule for each, point in after["timing"].items() if each != name for rule in listed(point.get("rules"))
        }
        own = [("rules", rule) for rule in listed(old.get("rules")) if rule not in others and ("rules", rule) in kept]
        was = old.get("chains", "none")
        for key in own:
            if new is None:
                yield key, place, f'the point "{name}" is gone'
            elif was != new.get("chains", "none") and was in _CHAINS and re.search(_CHAINS[was], kept[key]):
                yield key, place, f'"{name}" now has "chains: {new.get("chains", "none")}"'
