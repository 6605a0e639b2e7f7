"""Small pieces of English that every kind of text uses."""

from __future__ import annotations

import re
from collections.abc import Sequence

_ZONES = {
    "extra": "the extra deck",
    "monsters": "the monster zone",
    "spells": "the spell zone",
    "followers": "the follower zone",
}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def series(items: Sequence[str], joiner: str = "and") -> str:
    """`a, b and c`; with semicolons if an item holds a comma, as card names do."""
    if len(items) < 3:
        return f" {joiner} ".join(items)
    mark = ";" if any("," in item for item in items) else ","
    return f"{f'{mark} '.join(items[:-1])}{mark * (mark == ';')} {joiner} {items[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def zone_name(zone: str) -> str:
    return "banishment" if zone == "banished" else _ZONES.get(zone) or f"the {zone.replace('_', ' ')}"


def stat_name(stat: str) -> str:
    return stat.upper() if stat in ("atk", "def") else stat


def stat_value(stat: str, value: object) -> str:
    """`1500 ATK`, `level 4`"""
    return f"level {value}" if stat == "level" else f"{value} {stat_name(stat)}"


def printable(text: str) -> str:
    """*text* with each control character spelt out, so that it cannot drive a terminal or break a report."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def markdown(text: object) -> str:
    """*text* on one line, as Markdown that shows it as typed."""
    flat = " ".join(printable(str(text)).split())
    escaped = re.sub(r"[&<>|{}~\"`]", lambda found: f"&#{ord(found[0])};", re.sub(r"([\\*_\[\]#])", r"\\\1", flat))
    return re.sub(r"^(\d+)([.)])|^([-+=:!])", lambda found: f"{found[1] or ''}&#{ord(found[2] or found[3])};", escaped)


def full_stop(text: str) -> str:
    """*text* as a sentence. A name that ends in a full stop does not get a second."""
    return capital(text).removesuffix(".") + "."
