"""Keeps the module paths and attributes of the first release working, for packages that add words.

Nothing in judge itself uses these. An old path is looked at only when no real module has it.
"""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_ENGINE = {
    "state": "acts board decisions definitions duel game vocabulary",
    "flow": "activation chains events instructions legality picks primitives replacement settle triggers walker "
    "windows",
    "mechanics": "combat summons turns",
    "compile": "timetable",
}
_LANGUAGE = "actions amounts cards conditions effects filters lasting links moves references selectors slots source"
MOVED = {
    **{f"judge.engine.{name}": f"judge.engine.{layer}.{name}" for layer in _ENGINE for name in _ENGINE[layer].split()},
    **{f"judge.engine.language.{name}": "judge.engine.compile.unshaped" for name in _LANGUAGE.split()},
    "judge.engine.continuous": "judge.engine.state.modifiers",
    "judge.engine.language": "judge.engine.compile",
    "judge.engine.language.source": "judge.engine.compile.source",
    "judge.publish.service": "judge.hosts.service",
}
"""Where to look first for what an old module held. What has gone elsewhere in the engine is found there."""


def _find(old: str, name: str) -> Any:
    import pkgutil

    if not name.startswith("_") and f"{old}.{name}" not in MOVED:
        engine = pkgutil.walk_packages(import_module("judge.engine").__path__, "judge.engine.")
        modules = [each.name for each in engine] if old.startswith("judge.engine") else []
        for module in map(import_module, (MOVED[old], *modules)):
            if name in vars(module):
                return vars(module)[name]
    raise AttributeError(f"module {old!r} has no attribute {name!r}")


class _Deeds:
    """`Player.done`, which was a list of the turn's deeds, as a view of the log."""

    _MOMENTS = {
        "turn-summon": "uses-normal-summon",
        "set-card": "is-set",
        "battle": "enters-battle-phase",
        "end-battle": "ends-battle-phase",
    }

    def __init__(self, player: Any) -> None:
        self.player = player

    def _logged_as(self, deed: str) -> tuple[str, str | None]:
        if deed not in self._MOMENTS and deed.endswith("-summon"):
            return "summoned", deed.removesuffix("-summon")
        return self._MOMENTS.get(deed, f"did {deed}"), None

    def count(self, deed: str) -> int:
        return int(self.player.log.times(self.player, *self._logged_as(deed)))

    def __contains__(self, deed: str) -> bool:
        return self.count(deed) > 0

    def append(self, deed: str) -> None:
        from judge.engine.state.log import Event

        moment, how = self._logged_as(deed)
        self.player.log.recalled.add(moment)
        self.player.log.add(Event(moment, None, self.player, facts={"how": (how or "own",)}))


def _add_attributes() -> None:
    from judge.engine.state.acts import Attack
    from judge.engine.state.board import Card, Player

    def renamed(name: str) -> property:
        return property(lambda self: getattr(self, name), lambda self, value: setattr(self, name, value))

    for kind, name, attribute in (
        (Card, "fresh", property(lambda card: card.owner.log.is_new(card))),
        (Card, "stint", renamed("face_up_epoch")),
        (Player, "done", property(_Deeds)),
        (Attack, "disturbed", renamed("defenders_changed")),
    ):
        setattr(kind, name, attribute)


class _Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=name == "judge.engine.language") if name in MOVED else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _add_attributes()
        old = module.__name__
        public = [name for name in vars(import_module(MOVED[old])) if not name.startswith("_")]
        vars(module).update(__getattr__=lambda name: _find(old, name), __all__=public)


def install() -> None:
    finder: Any = _Finder()
    sys.meta_path.append(finder)
