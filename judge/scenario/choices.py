"""Answers a choice from what a play named (rules 5 and 6 of the scenario format)."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from typing import Any

from judge.engine.flow.picks import Wish
from judge.engine.state.acts import Ground, Refusal
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice
from judge.scenario.plays import Play

MOST_OPTIONS = 12
_MOST_TRIED = 5000


class Stop(Exception):  # noqa: N818
    """The ruling ends here with a verdict other than `legal`."""

    def __init__(self, verdict: str, why: Refusal, play: Play | None = None) -> None:
        self.verdict, self.why, self.play = verdict, why, play


def likeness(options: Iterable[Any], wishes: Sequence[Wish] = ()) -> Hashable:
    """Equal for answers that count as one: copies in one zone, or any copies of a card that the play named."""

    def key(option: Any) -> tuple[str, ...]:
        if not isinstance(option, Card):
            return (str(option),)
        return (
            (option.name,)
            if any(wish.fits(option) for wish in wishes)
            else (option.name, option.controller.label, option.zone)
        )

    return tuple(sorted(map(key, options)))


def shown(options: Iterable[Any]) -> list[Any]:
    return [option.mention if isinstance(option, Card) else option for option in options]


def incomplete(key: str, player: str, card: Card | None, options: list[Any], *, random: bool = False) -> Stop:
    facts = {"key": key, "player": player, "card": card and card.mention, "options": options, "random": random}
    return Stop("incomplete", Refusal("choice-needed", Ground.EFFECT, facts, ("shuffled-deck",) * random))


def answer(choice: Choice, play: Play | None) -> list[Any]:
    if choice.kind in ("position", "toss"):
        return [_value(choice, play)]
    queue = play.wishes.setdefault("discard" if choice.kind == "discard" else "choose", []) if play else []
    if choice.kind == "agree":
        return [_agrees(choice, play, queue)]
    picked = _named(choice, queue)
    if picked is not None:
        return picked
    stray = next((wish for wish in queue if wish.firm and not _has_moved(wish, play)), None)
    distinct = {likeness(each): each for each in reversed(list(islice(choice.answers(), _MOST_TRIED)))}
    named_some = any(wish.fits(option) for wish in queue for option in choice.options)
    if stray and play and (named_some or len(distinct) > 1 or not _picks_again(choice)):
        facts: dict[str, Any] = {
            "role": "choose",
            "named": None if named_some else stray.text,
            "options": shown(choice.options),
        }
        facts |= {"low": choice.low, "high": choice.high}
        raise Stop("illegal", Refusal("pick-count" if named_some else "pick-unfit", Ground.EFFECT, facts), play)
    if choice.low == 0:
        return []
    if len(distinct) == 1:
        return list(distinct.popitem()[1])
    options = [shown(each) for each in reversed(distinct.values())][:MOST_OPTIONS]
    key = "discard" if choice.kind == "discard" else "choose"
    raise incomplete(key, choice.player.label, _card_of(choice), options, random=choice.kind == "random")


def _card_of(choice: Choice) -> Card | None:
    return choice.act.card if choice.act else None


def _picks_again(choice: Choice) -> bool:
    """Whether the effect may ask for more, so that a name which fits nothing here may be meant for that."""
    effect = choice.act and choice.act.effect
    return choice.act is None or bool(effect and effect.choices > 1)


def _value(choice: Choice, play: Play | None) -> str:
    """The values that a play lists are used in order, and the last of them for any further choice."""
    if play and (values := play.values.get(choice.kind)):
        used = play.used.get(choice.kind, 0)
        given, play.used[choice.kind] = values[min(used, len(values) - 1)], used + 1
        if given not in choice.options:
            facts = {"role": choice.kind, "named": given, "options": list(choice.options)}
            raise Stop("illegal", Refusal("pick-unfit", Ground.EFFECT, facts), play)
        return given
    if choice.kind == "toss":
        raise incomplete("toss", choice.player.label, _card_of(choice), [["won"], ["lost"]], random=True)
    return str(choice.options[0])


def _has_moved(wish: Wish, play: Play | None) -> bool:
    """A card that was named in good faith, and has since been taken away, does not make the play illegal."""
    return play is not None and any(wish.fits(card) and card.version != was for card, was in play.versions.items())


def _agrees(choice: Choice, play: Play | None, queue: list[Wish]) -> bool:
    for wish in queue:
        if not wish.firm:
            queue.remove(wish)
            return wish.fits(True)
    if any(wish.fits(card) for wish in queue for card in choice.about):
        return True
    return any(not _has_moved(wish, play) for wish in queue)


def _named(choice: Choice, queue: list[Wish]) -> list[Any] | None:
    """The largest legal answer made of what the play named, which is then used up."""
    options = sorted(choice.options, key=lambda option: option.uid) if choice.kind != "value" else choice.options
    picked: list[Any] = []
    taken: list[Wish] = []
    for wish in queue:
        option = next((each for each in options if each not in picked and wish.fits(each)), None)
        if option is not None and len(picked) < choice.high:
            picked.append(option)
            taken.append(wish)
    if not picked:
        return None
    if len(picked) < choice.low or (choice.accepts and not choice.accepts(picked)):
        wanted = likeness(picked, taken)
        rivals = (each for each in islice(choice.answers(), _MOST_TRIED) if likeness(each, taken) == wanted)
        picked = next(rivals, []) or _completed(choice, picked)
        if not picked:
            return None
    for wish in taken:
        queue.remove(wish)
    return picked


def _completed(choice: Choice, picked: list[Any]) -> list[Any]:
    """If the play named part of the answer and the rest can be only one thing, the whole of it."""
    rest = [option for option in choice.options if option not in picked]
    whole = picked + rest[: choice.low - len(picked)]
    only_way = len(picked) < choice.low and (
        len(whole) == len(choice.options) or len({likeness([each]) for each in rest}) == 1
    )
    return whole if only_way and (choice.accepts is None or choice.accepts(whole)) else []
