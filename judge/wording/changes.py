"""What differs between two boards."""

from __future__ import annotations

from collections import Counter
from typing import Any

from judge.engine.state.board import Card
from judge.engine.state.duel import Duel
from judge.scenario.board import Setup, describe, snapshot
from judge.scenario.ruling import Ruling
from judge.wording.phrases import series, stat_name, zone_name
from judge.wording.sentences import counted
from judge.wording.short_names import short_names


def _detail(key: str, value: Any) -> str:
    return f"{value} {stat_name(key)}" if isinstance(value, int) else f"{value} form" if key == "form" else str(value)


def card_line(card: Any) -> str:
    """A card of a board, such as `Some Monster (attack, 1000 ATK, 600 DEF)`."""
    if not isinstance(card, dict):
        return str(card)
    shown = {key: value for key, value in card.items() if key != "card" and value != "base"}
    details = [_detail(key, value) for key, value in shown.items() if (key, value) != ("counters", 0)]
    return f"{card['card']} ({', '.join(details)})" if details else str(card["card"])


def _differences(was: dict[str, Any], now: dict[str, Any]) -> list[str]:
    """`1900 → 3700 ATK`. A card that was or is face-down has no stats to compare."""
    return [f"{was[key]} → {_detail(key, value)}" for key, value in now.items() if was.get(key, value) != value]


def side_changes(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    """Zone by zone, for boards whose cards cannot be followed. The one card of its name in a zone is the same card."""
    found = []
    for key, now in after.items():
        name, was = zone_name(key).removeprefix("the "), before[key]
        if isinstance(now, int):
            found += [f"{name} {was} → {now}"] if now != was else []
            continue
        old, new = _lone(was), _lone(now)
        stayed = [card for card in new if card in old]
        found += [f"{card}: {', '.join(said)}" for card in stayed if (said := _differences(old[card], new[card]))]
        lost, gained = (
            Counter(card_line(each) for each in cards if not (isinstance(each, dict) and each["card"] in stayed))
            for cards in (was, now)
        )
        parts = [
            f"{verb} {series([counted(each, count) for each, count in cards.items()])}"
            for verb, cards in (("loses", lost - gained), ("gains", gained - lost))
            if cards
        ]
        found += [f"{name} {'; '.join(parts)}"] if parts else []
    return found


def _lone(cards: list[Any]) -> dict[str, dict[str, Any]]:
    copies = Counter(each["card"] for each in cards if isinstance(each, dict))
    return {each["card"]: each for each in cards if isinstance(each, dict) and copies[each["card"]] == 1}


def changes(ruling: Ruling) -> list[str]:
    """Each player's figures, and then card by card: `Some Monster: hand → graveyard`."""
    assert ruling.game and ruling.duel and ruling.final
    duel, start = ruling.duel, Setup(ruling.game, ruling.scenario.data, dict(ruling.duel.readings)).duel
    before, short = snapshot(start), short_names(ruling.game, duel.copies)
    found = [
        f"{label}: {zone_name(key).removeprefix('the ')} {before[label][key]} → {now}"
        for label in "AB"
        for key, now in ruling.final[label].items()
        if isinstance(now, int) and now != before[label][key]
    ]
    lines = Counter[tuple[str, str, str]]()
    for card in duel.cards:
        was = start.cards[card.uid] if card.uid < len(start.cards) else None
        if change := _change(start, was, duel, card):
            is_shared = len({each.owner for each in duel.copies.get(card.name, duel.cards)}) > 1
            lines[card.owner.label * is_shared, short.get(card.name, card.name), change] += 1
    named = (
        (counted(name, count) + f" ({owner})" * bool(owner), change) for (owner, name, change), count in lines.items()
    )
    return found + [f"{name[:1].upper()}{name[1:]}: {change}" for name, change in named]


def _change(start: Duel, was: Card | None, duel: Duel, card: Card) -> str:
    if was and (was.zone, was.controller.label) == (card.zone, card.controller.label):
        return ", ".join(_differences(describe(start, was), describe(duel, card))) if card.on_field else ""
    if not was and not card.zone:
        return ""
    crosses = was is not None and was.controller.label != card.controller.label
    state = card_line(describe(duel, card)).removeprefix(card.name) if card.on_field else ""
    return f"{_place(was, crosses) if was else 'new'} → {_place(card, crosses)}{state}"


def _place(card: Card, with_side: bool) -> str:
    zone = "field" if card.on_field else card.zone if card.zone == "banished" else zone_name(card.zone or "gone")
    return f"{card.controller.label}'s " * with_side + zone.removeprefix("the ")
