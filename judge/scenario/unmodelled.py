"""What is said of a card that is known only by its printed facts: why it is refused, and what to play in its place."""

from __future__ import annotations

from collections.abc import Iterable

from judge.engine.flow.instructions import every
from judge.engine.state.definitions import Effect, Face, Instruction
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError, Place
from judge.rulebook.printed import Printed


def printed_face(game: Game, printed: Printed, place: Place | None = None) -> Face:
    """The card without effects, whether or not it has any, for play. One that is not in print is refused."""
    if not game.ruleset.is_in_print(printed.name):
        raise refusal(game, printed, place)
    return facts_face(game, printed, place)


def facts_face(game: Game, printed: Printed, place: Place | None = None) -> Face:
    """The same, only to be described."""
    if lacking := [each for each in printed.types if each not in game.book.types]:
        raise InputError(place, f'"{printed.name}" cannot be ruled: {game.name} has no card type "{lacking[0]}".')
    data, at = printed.definition(), place or Place(game.name)
    data |= {key: game.ruleset.trait(key, data[key]) for key in (*game.book.properties, "archetypes") if key in data}
    return game.defined(printed.name, data, at)


def stand_in_entry(game: Game, printed: Printed) -> str:
    """The nearest stand-in as a board would hold it, with the card's own stats. It is empty if there is none."""
    name = game.ruleset.stand_ins.nearest(printed.facts)
    stats = [f"{stat}: {value}" for stat in game.book.stats if type(value := printed.facts.get(stat)) is int]
    return f"{{card: {name}, {', '.join(stats)}}}" if name and stats else name or ""


def ways_out(game: Game, printed: Printed) -> str:
    entry = stand_in_entry(game, printed)
    nearest = f"For the general rule, the nearest stand-in is {entry}. " if entry else ""
    return f'{nearest}To play it without its effects, write {{card: "{printed.name}", effects: ignored}}.'


def reason(game: Game, printed: Printed) -> str:
    """The sentence in which the card's file says why it is not modelled, or the ruleset why it is not played.

    It is empty if neither does.
    """
    ruleset, in_print = game.ruleset, game.book.in_print
    is_later = in_print and not ruleset.is_in_print(printed.name)
    said = (in_print.reason if in_print and is_later else ruleset.cards.reasons.get(printed.name, "")).strip()
    return said + "." * (said[-1:] not in ".!?")


def refusal(game: Game, printed: Printed, place: Place | None = None) -> InputError:
    if (in_print := game.book.in_print) and not game.ruleset.is_in_print(printed.name):
        name, _, answer = in_print.disputed.get(printed.name, "").partition("=")
        hint = f' That is disputed: to allow it, give "readings: {{{name}: {answer}}}".' if name else ""
        return InputError(place, f'"{printed.name}" cannot be played under {game.name}: {reason(game, printed)}{hint}')
    address = game.ruleset.pool.rulings_address(printed.name)
    why = reason(game, printed) or "its effects are not modelled."
    cause = f'"{printed.name}" cannot be ruled: {why} {ways_out(game, printed)}'
    return InputError(place, cause + f" Its rulings: {address}" * bool(address))


def lacks_materials(game: Game, face: Face) -> bool:
    """Whether it is of a subtype whose materials a definition gives, under a key of that name, and has no such key."""
    return any(each in game.words.card_keys and each not in face.extras for each in face.types)


def reading_materials(wanted: Face, faces: Iterable[Face]) -> Face | None:
    """The first of *faces* with an effect that depends on what the materials of *wanted* are."""

    def reads(step: Instruction) -> bool:
        words = [step.word, *(each.word for each in (step.node.cards.filters.all if step.node.cards else ()))]
        return any("material" in word or word in (f"{each}-summon" for each in wanted.types) for word in words)

    def steps(effect: Effect) -> tuple[Instruction, ...]:
        return effect.steps if effect.kind == "procedure" else (*effect.costs, *effect.steps)

    return next((face for face in faces for effect in face.effects if any(map(reads, every(steps(effect))))), None)
