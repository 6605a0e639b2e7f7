"""Changes in a few words each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from judge.regression.changes import Cause, Change
from judge.wording.checks import flow
from judge.wording.phrases import series

_LONGEST = 70


def edge_name(source: str, target: str, guards: Sequence[str]) -> str:
    return f"{source} → {target}" + (f" if {' and '.join(guards)}" if guards else "")


def _detail(change: Change) -> str:
    old, new, key = change.old, change.new, change.key
    if key is None:
        return ""
    if key == "open":
        return "now a reading" if new else "no longer a reading"
    if all(isinstance(each, list) and all(isinstance(word, str) for word in each) for each in (old, new)):
        sides = (("gains", new, old), ("loses", old, new))
        parts = [f"{verb} {series(only)}" for verb, has, lacks in sides if (only := [w for w in has if w not in lacks])]
        return f"{key} {', and '.join(parts) or 'in another order'}"
    if change.section in ("cards", "rules") and key in ("effects", "revise"):
        return "effects rewritten"
    texts = ["nothing" if each in (None, "") else flow(each) for each in (old, new)]
    if max(map(len, texts)) > _LONGEST and key != "statement":
        return f"{key} rewritten"
    return f"{key} " * (key != "value") + " → ".join(texts)


def entries(change: Change) -> Iterator[dict[str, Any]]:
    """*change* as JSON. Each edge that comes or goes, by itself or with its point, has an entry of its own."""
    shared = {"wording_only": change.prose}
    if change.kind != "edge":
        yield {"kind": change.kind, "name": change.name, "action": change.action, "detail": _detail(change), **shared}
    if change.kind == "edge":
        sides = change.old, change.new
    elif change.key is None and change.section == "timing":
        sides = (change.old or {}).get("next", []), (change.new or {}).get("next", [])
    else:
        return
    old, new = ([edge_name(change.name, edge["to"], edge["if"]) for edge in side] for side in sides)
    for action, has, lacks in (("removed", old, new), ("added", new, old)):
        for name in (name for name in has if name not in lacks):
            yield {"kind": "edge", "name": name, "action": action, "detail": "", **shared}
    if old and sorted(old) == sorted(new):
        yield {"kind": "edge", "name": change.name, "action": "changed", "detail": "tried in another order", **shared}


def line(entry: dict[str, Any]) -> str:
    if entry["detail"]:
        return f"{entry['kind']} {entry['name']}: {entry['detail']}"
    return f"{entry['kind']} {entry['name']} {entry['action']}"


def describe(cause: Cause) -> str:
    """Edges are left unsaid where they only follow from a point that comes or goes."""
    whole = any(change.key is None for change in cause)
    listing = [entry for change in cause if change.key != "open" or len(cause) == 1 for entry in entries(change)]
    return "; ".join(dict.fromkeys(line(entry) for entry in listing if not (whole and entry["kind"] == "edge")))


def blamed(found: Sequence[str]) -> str:
    """The described causes of one changed ruling, as a heading."""
    return ", together with ".join(found) or "changes that do not separate"
