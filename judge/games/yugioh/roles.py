"""What a monster counts as when it is used for the summon of another."""

from __future__ import annotations

from typing import NamedTuple

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card
from judge.engine.state.definitions import Test
from judge.engine.state.modifiers import applying, value_of
from judge.games.yugioh.words import WORDS
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, Either, Keys, Many, OneOf
from judge.language.tree import Term
from judge.rulebook.errors import InputError


class Role(NamedTuple):
    """The keys of one `as-material`."""

    summons: tuple[str, ...]
    of: Test | None
    counts: int | str | None
    level: int | None
    substitute: bool
    only: bool
    never: bool

    @property
    def is_plain(self) -> bool:
        return not (self.counts or self.level or self.substitute or self.never)


_ANY_TRIBUTE = {
    "as-yours": ("tribute-as-yours", "may be tributed as if it were yours"),
    "must": ("must-tribute", "must be among any tributes"),
}
"""The keys that bear on every tribute, a cost's too, each with what the engine looks it up by and its English."""
_ROLE = {
    "for": Many(OneOf("kind of summon", ("tribute", "fusion", "ritual", "synchro"))),
    "of": g.HIDDEN_FILTERS,
    "counts": Either(g.AMOUNT, words=("all",)),
    "level": g.AMOUNT,
    **dict.fromkeys(("substitute", "only", "never", *_ANY_TRIBUTE), FLAG),
}


def _role_text(term: Term, say: Say) -> str:
    keys, parts = term.value, []
    if lent := [text for key, (_, text) in _ANY_TRIBUTE.items() if keys[key]]:
        return " and ".join(lent)
    if counts := keys["counts"]:
        many = f"{counts} tributes" if isinstance(counts, int) else f"a number of tributes equal to {say.value(counts)}"
        parts.append("may count as " + ("all that is needed" if counts == "all" else many))
    if keys["level"] is not None:
        level = say.value(keys["level"])
        level = f"level {level}" if level.isdigit() else f"having a level equal to {level},"
        parts.append(f"{'counts' if keys['only'] else 'may count'} as {level}")
    parts += ["may stand in for one named material"] * keys["substitute"] + ["cannot be used"] * keys["never"]
    summon = f"a {' or '.join(keys['for'])} summon" + (f" of {say.noun(keys['of'], plural=True)}" if keys["of"] else "")
    return (
        f"{' and '.join(parts) or 'may be banished' + ' from the graveyard' * ('ritual' in keys['for'])} for {summon}"
    )


@WORDS.grants.define("as-material", Keys(_ROLE, ("for",)), _role_text)
def _as_material(term: Term, c: Compiler) -> Granted:
    """`for` that kind of summon `of` such a monster, it `counts` as so many tributes or as `all` of a ritual's, may
    (or `only`) have that `level` for a synchro, is a `substitute` for one named fusion material or for a tuner,
    or is `never` used. A spell or trap that `counts` can be the one tribute of a face-up summon.
    One that has this in the graveyard can be banished from there for a ritual. With `for: fusion` alone, it can be
    banished from wherever it is, if all the materials are; the cause is then `substitute`.
    With `for: tribute` alone, you may tribute it `as-yours`, or it `must` be among any tributes, a cost's too."""
    keys = term.value
    if lent := [name for key, (name, _) in _ANY_TRIBUTE.items() if keys[key]]:
        if keys["for"] != ("tribute",) or any(keys[key] for key in _ROLE.keys() - {"for", *_ANY_TRIBUTE}):
            raise InputError(term.place, '"as-yours" and "must" go with "for: tribute" and no other key.')
        yield from ((name, lambda _: True) for name in lent)
        return
    of, level = keys["of"] and c.filters(keys["of"]), None if keys["level"] is None else c.amount(keys["level"])
    role = Role(keys["for"], of, keys["counts"], None, keys["substitute"], keys["only"], keys["never"])
    counts = None if keys["counts"] in (None, "all") else c.amount(keys["counts"])
    yield (
        "as-material",
        lambda act: role._replace(level=level and level(act), counts=counts(act) if counts else role.counts),
    )


def roles(act: Act, card: Card, summon: str, monster: Card) -> list[Role]:
    """What holds for *card* as a material of *monster*. What it says of itself holds even while it is face-down."""
    duel = act.duel
    if "as-material" not in duel.modifiers:
        return []
    found = applying(duel, "as-material", card)
    if card.position == SET:
        own = (each for each in duel.modifiers["as-material"] if each.act.card is card)
        found += [each for each in own if each.effect and not each.effect.condition]
    given: list[Role] = [value_of(each) for each in found]
    return [each for each in given if summon in each.summons and (each.of is None or each.of(act, monster))]


def is_barred(act: Act, card: Card, summon: str, monster: Card) -> bool:
    return any(each.never for each in roles(act, card, summon, monster))
