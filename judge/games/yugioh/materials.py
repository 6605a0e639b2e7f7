"""A set of materials for each kind of summon, as selectors, for whoever stages a board."""

from __future__ import annotations

from typing import Any

from judge.games.yugioh.words import WORDS
from judge.language import tree

Selectors = list[dict[str, Any]]


def _like(filters: tree.Filters | None) -> dict[str, Any]:
    """Those of *filters* that name a printed value."""
    terms = filters.all if filters else ()
    return {term.name: list(term.value) for term in terms if term.word in ("name", "archetype", "subtype", "property")}


def _own(zone: str = "monsters", **filters: Any) -> dict[str, Any]:
    return {"kind": "monster", "side": "you", "from": zone, **filters}


@WORDS.needs.word("synchro-materials")
def _synchro(term: tree.Term, card: tree.Card) -> Selectors:
    needs: dict[str, Any] = {"tuner": None, "others": None, "min": 1} if term.value is True else term.value
    level, count, tuner = card.stats.get("level") or 2, needs["min"], _like(needs["tuner"])
    others = [_own(**_like(needs["others"]), level=1)] * (count - 1)
    own_level = min(3, level - count)
    rest = [_own(**_like(needs["others"]), level=level - own_level - len(others))]
    return [_own(**{"subtype": "tuner", **tuner}, level=own_level), *others, *rest]


@WORDS.needs.word("contact-materials")
def _contact(_: tree.Term, card: tree.Card) -> Selectors:
    parts: tuple[tree.Cards, ...] = card.extras["fusion"].value if "fusion" in card.extras else ()
    counts = [each.count.min if isinstance(each.count, tree.Span) else 1 for each in parts]
    return [_own(**_like(each.filters), count=count) for each, count in zip(parts, counts, strict=True)]


@WORDS.needs.word("ritual-summon")
def _ritual(term: tree.Term, _: tree.Card) -> Selectors:
    materials = term["materials"]
    paid = _own(materials.zones[0], **_like(materials.filters)) if materials and materials.zones else _own()
    level = 4 if term["exactly"] else 12
    return [_own("hand", **{"subtype": "ritual", **_like(term.value.filters)}), paid | {"level": level}]


@WORDS.needs.word("fusion-summon")
@WORDS.needs.word("send-materials")
def _fusion(term: tree.Term, _: tree.Card) -> Selectors:
    zone = term["materials"].zones[0]
    return [_own("extra", **{"subtype": "fusion", **_like(term.value.filters)}), _own(zone, count=2)]


WORDS.fillers["fusion"] = {"fusion": [{"kind": "monster", "count": 2}]}
