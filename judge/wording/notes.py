"""Says what a card's note to itself means, by finding the instruction that makes it.

A definition remembers things under names of its own (`note: absorbed`). A reader wants the deed that is remembered.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from judge.language.tree import Amount, Effect, Filters, Formula, Grants, Step, Term, When, nodes_in
from judge.language.words import Lexicon
from judge.wording.phrases import series


class Origin(NamedTuple):
    """A note made by *grant*: after *deed* (a participle) was done, or else when *when* came. *own*: to this card."""

    grant: Grants
    deed: str = ""
    own: bool = True
    when: Effect | None = None
    paid: bool = False
    value: Amount | None = None
    arriving: bool = False


def made_by(term: Term) -> dict[str, Amount | None]:
    """The names that a `note` makes, each with its amount if it has one."""
    return dict.fromkeys(term.value) if isinstance(term.value, tuple) else dict(term.value)


def is_bookkeeping(effect: Effect) -> bool:
    """Whether all that *effect* does is to remember, on its own card, that something happened."""
    if effect.kind != "automatic" or not effect.when or len(effect.steps) != 1:
        return False
    step = effect.steps[0]
    if not step.action or step.word != "apply" or step.condition or step.optional:
        return False
    grant: Grants = step.action.value
    only_notes = [each.word for each in grant.all] == ["note"] and grant.to and grant.to.is_self and grant.to.is_bare
    is_plain = all(isinstance(each.value, tuple) for each in grant.all) and not effect.condition
    is_lasting = grant.until is None or grant.until.label == "turn"
    is_witness = is_plain and is_lasting and all(_is_witnessed(when) for when in effect.when)
    return bool(only_notes) and (is_witness or all(when.is_about_self for when in effect.when))


def _is_witnessed(when: When) -> bool:
    """Whether it befalls another card, rather than a player or the turn."""
    return not when.is_about_self and (isinstance(when.who, Filters) or when.who == "host")


def only_made(effect: Effect) -> set[str]:
    """The notes that *effect* makes, if it does nothing else and starts no chain."""
    steps = [each for each in nodes_in(effect.do) if isinstance(each, Step) and each.action]
    if effect.kind != "automatic" or effect.cost or any(each.word != "apply" for each in steps):
        return set()
    terms = [term for each in steps if each.action for term in each.action.value.all]
    return {name for term in terms for name in made_by(term)} if all(t.word == "note" for t in terms) else set()


def asked_for(effects: Sequence[Effect]) -> set[str]:
    terms = (term for effect in effects for term in effect.find(Term))
    return {term.value for term in terms if term.word in ("noted", "noted-here")}


def restates(effect: Effect, found: Mapping[str, Sequence[Origin]]) -> bool:
    """Whether *effect* only gives noted cards what they were given along with the note."""

    def is_given(grant: Grants) -> bool:
        ways = found.get(grant.to.filters.get("noted") or "", ()) if grant.to else ()
        given = ([(term.word, term.value) for term in each.grant.all] for each in ways)
        return bool(ways) and all((term.word, term.value) in each for each in given for term in grant.all)

    return bool(effect.continuous) and all(map(is_given, effect.continuous))


def is_on_others(ways: Sequence[Origin]) -> bool:
    """Whether a note only tells which other cards an effect has reached, and is never taken off them."""
    bearers = (each.arriving or (each.grant.to and not each.grant.to.is_self and not each.paid) for each in ways)
    return bool(ways) and all(bearers) and all(each.value is None for each in ways)


def is_while_face_up(way: Origin) -> bool:
    """Whether a summoned card bears the note for just as long as it stays face-up on the field."""
    grant = way.grant
    outlasts = grant.even_face_down or grant.into_graveyard or grant.anywhere
    return way.arriving and not (outlasts or grant.until or grant.lost_if_negated)


def _deed(step: Step | None, words: Lexicon) -> tuple[str, bool]:
    """The participle of *step*, and whether it is done to this card."""
    word = words.actions.declared.get(step.word) if step else None
    return (word.done, step.cards.is_self) if word and step and step.cards else ("", False)


def _made(effect: Effect, words: Lexicon) -> Iterator[Origin]:
    steps = [each for each in nodes_in((effect.pledge, effect.do)) if isinstance(each, Step)]
    parents = {child: step for step in steps for child in (*step.also, *step.then)}
    paid, pays_itself = _deed(effect.cost[0], words) if len(effect.cost) == 1 else ("", False)
    for step in steps:
        deed, is_own = _deed(step, words)
        arriving = step.action.keys.get("with") if step.action else None
        for grant in (each for each in nodes_in(arriving) if isinstance(each, Grants)):
            yield Origin(grant, deed if is_own else "", arriving=not is_own)
        if not step.action or step.word != "apply":
            continue
        grant, parent = step.action.value, parents.get(step)
        to = grant.to.of if grant.to else ()
        if is_bookkeeping(effect):
            yield Origin(grant, when=effect)
        elif to == ("paid",) and pays_itself:
            yield Origin(grant, paid, paid=step not in nodes_in(effect.pledge))
        elif parent and to == (parent.name,):
            yield Origin(grant, *_deed(parent, words))
        else:
            yield Origin(grant, "damage" if to == ("self",) and parent and parent.word == "damage" else "")


def origins(effects: Sequence[Effect], words: Lexicon) -> dict[str, list[Origin]]:
    """Each name that *effects* note, with every way in which they do."""
    found: dict[str, list[Origin]] = {}
    for origin in (each for effect in effects for each in _made(effect, words)):
        for term in (each for each in origin.grant.all if each.word == "note"):
            for name, value in made_by(term).items():
                found.setdefault(name, []).append(origin._replace(value=value))
    return found


def period(ways: Sequence[Origin]) -> str | None:
    """` this turn`; None if the note lasts in a way that has no short name."""
    untils = [each.grant.until for each in ways]
    labels = {each.label if each else None for each in untils}
    if {each and (each.turn and each.turn.word, each.count, each.only_then, each.no_longer) for each in untils} == {
        ("you", 1, False, ())
    } and labels == {"standby-phase"}:
        return " since your last standby phase"
    if len(labels) > 1 or any(each and (each.turn or each.count > 1) for each in untils):
        return None
    label = labels.pop()
    return {None: "", "turn": " this turn"}.get(label, f" in this {label}".replace("-", " "))


def meaning(ways: Sequence[Origin]) -> str | None:
    """`was equipped by its own effect this turn`, or None if no one deed accounts for the note."""
    lasts = period(ways) if ways else None
    if lasts is None or not all(each.deed for each in ways) or len({(each.own, each.paid) for each in ways}) > 1:
        return None
    first, deeds = ways[0], series(list(dict.fromkeys(each.deed for each in ways)), "or")
    if "damage" in deeds:
        return f"has dealt damage by its own effect{lasts}" if deeds == "damage" else None
    if first.paid:
        return f"was {deeds}{lasts} for its own effect, which resolved"
    term = first.value.term if isinstance(first.value, Formula) else None
    cause = term.value if term and term.word == "that-much" and isinstance(term.value, str) else None
    if first.value is not None and not cause:
        return None
    after = f" after {cause} damage" if cause else ""
    whose = "its own" if first.own else "this card's"
    return f"was {deeds} by {whose} effect{after}{lasts}"
