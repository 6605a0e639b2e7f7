"""Makes a question of a board, if it has one answer that is sure, and can be put without giving that away."""

from __future__ import annotations

import random
from collections.abc import Iterator
from itertools import permutations
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.scenario.answers import Answer, answer, mentioned
from judge.scenario.asks import NOWHERE, Asked
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.plays import CHOOSE, RESOLVE, Play
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, rule
from judge.wording import asked as words_for
from judge.wording.checks import check_ruling
from judge.wording.headline import headline
from judge.wording.phrases import capital
from judge.wording.sentences import Narrator
from judge.wording.situation import posed
from judge.wording.trust import cautions

_OPEN_WORDS = ("what", "how", "where", "which", "who", "when", "in what")
_AT_STAKE = ("targeted", "battles", "negated", "destroyed", "banished", "to-hand", "to-deck")
"""What must happen to a card for it to be worth asking where it ends up."""
_MOST_LINKS = 3


class Question(NamedTuple):
    """`answer` is one of the `choices`, or a number if there are none."""

    ruling: Ruling
    situation: str
    text: str
    choices: list[str]
    answer: str


def pose(data: dict[str, Any], game: Game, chance: random.Random) -> Question | None:
    """The scenario's own question, or else one about what comes of it."""
    ruling = rule(from_data(data | {"ruleset": game.name}), game)
    if not _is_sure(ruling):
        return None
    if ruling.asked and ruling.asked.kind != "outcome":
        return _put(ruling)
    board = {key: value for key, value in ruling.scenario.data.items() if key not in ("question", "expect")}
    asks = list(_worth_asking(ruling))
    chance.shuffle(asks)
    return next(filter(None, (_put(rule(from_data(board | {"asks": each}), game)) for each in asks)), None)


def _is_sure(ruling: Ruling) -> bool:
    """Nobody is to be marked wrong on a disputed reading, on a card that is barely checked, or on a failing ruling."""
    if ruling.verdict not in ("legal", "illegal") or ruling.depends_on or ruling.warnings or not ruling.plays:
        return False
    return not cautions(ruling) and ("expect" not in ruling.scenario.data or check_ruling(ruling).status == "passed")


def _worth_asking(ruling: Ruling) -> Iterator[Any]:
    """Only what the headline speaks of."""
    assert ruling.duel and ruling.game
    last = next((step.facts for step in ruling.steps[ruling.plays[-1].taken_at :] if step.kind == "activated"), None)
    if ruling.verdict == "illegal" or (last and last["effect"].can_miss and len(ruling.chains) > 1):
        yield "legal"
        return
    said, copies = headline(ruling).text, ruling.duel.copies
    subjects = (
        each for word in _AT_STAKE for step in ruling.steps for each in HAPPENINGS[word].subjects(ruling.game, step)
    )
    at_stake = {getattr(each, "name", None) for each in subjects}
    for name in dict.fromkeys(card.name for step in ruling.steps for card in mentioned(step)):
        if name in said and len(copies.get(name, ())) == 1:
            if name in at_stake and copies[name][0].face.type.zone == ruling.game.fighters:
                yield {"where": name}
            if any(name in chain[:-1] for chain in ruling.chains):
                yield {"works": name}
    if "damage" in said:
        yield from ({"damage": step.facts["player"]} for step in ruling.steps if step.kind == "damage")


def _put(ruling: Ruling) -> Question | None:
    asked, found = ruling.asked, answer(ruling)
    made = [play for play in ruling.plays if play.verb not in (RESOLVE, CHOOSE)]
    if not (asked and made and ruling.game) or (found.holds is None and found.value is None):
        return None
    last, narrator = made[-1], Narrator(ruling.game, ruling.duel)
    is_in_doubt = _is_about(asked, last)
    if ruling.verdict == "illegal" and not (is_in_doubt and ruling.stopped_at == last.number):
        return None
    if asked.word == "legal" and found.holds and last.unchained:
        return None  # it is legal after the chain and not in it, so that yes and no would both be right
    text, choices = _text(ruling, narrator, asked), _choices(ruling, narrator, asked, found)
    if text is None or choices is None:
        return None
    if asked.kind == "order":
        links = [play.number for play in made if play.verb == "activate" and (play.taken_at or 0) >= found.steps[0] - 1]
        situation = f"{posed(ruling, untold=links)} Every effect that triggers is used."
    else:
        situation = posed(ruling, in_doubt=last.number if is_in_doubt else None)
    right = capital(found.yes_or_no) if found.yes_or_no else _said(narrator, asked, found.value)
    return Question(ruling, situation, text, choices, right) if right in choices or not choices else None


def _is_about(asked: Asked, play: Play) -> bool:
    """Whether to say that *play* is made would be to answer the question."""
    if asked.word in ("not", "all"):
        return any(_is_about(each, play) for each in asked.inner)
    if asked.word == "legal":
        return asked.number in (None, play.number)
    doers = [asked.by, asked.card if asked.word in HAPPENINGS and HAPPENINGS[asked.word].is_play else None]
    return bool(play.card) and any(getattr(each, "name", None) == getattr(play.card, "name", "") for each in doers)


def _text(ruling: Ruling, narrator: Narrator, asked: Asked) -> str | None:
    """The question as it was written, if it asks for the kind of answer that the engine gives."""
    written = ruling.scenario.text("question") or ""
    is_open = written.rpartition(". ")[2].lower().startswith(tuple(f"{word} " for word in _OPEN_WORDS))
    if written and is_open != (asked.kind == "yes-no") and asked.kind != "order":
        return written
    if asked.word == "chained" and asked.to and asked.kind == "yes-no":
        return f"May {words_for.subject(narrator, asked)} be chained to {narrator.plain(asked.to)}?"
    return words_for.question(narrator, asked)


def _choices(ruling: Ruling, narrator: Narrator, asked: Asked, found: Answer) -> list[str] | None:
    game = narrator.game
    values: list[Any]
    if asked.kind == "yes-no":
        return ["Yes", "No"]
    if asked.kind == "number":
        return []
    if asked.word == "where":
        card = next(each for each in ruling.duel.cards if asked.card.fits(each)) if ruling.duel and asked.card else None
        kind = card.face.type if card else None
        home = NOWHERE if kind and kind.vanishes else (kind and kind.deck) or game.draw_deck
        usual = (game.fighters, game.graveyard, game.banished, game.hand, home, found.value)
        values = [zone for zone in usual if zone in (*game.book.zones, NOWHERE)]
    elif asked.word == "position":
        values = list(game.book.zones[game.fighters].positions)
    elif asked.word == "order" and _is_forced(ruling, found):
        values = [list(each) for each in permutations(sorted(found.value))]
    else:
        return None
    return list(dict.fromkeys(_said(narrator, asked, each) for each in values))


def _is_forced(ruling: Ruling, found: Answer) -> bool:
    """Whether the links are triggers whose order no player could choose."""
    links = [ruling.steps[index].facts for index in found.steps]
    groups = {(each["player"], each["effect"].mandatory) for each in links if each["effect"].kind == "trigger"}
    return 1 < len(groups) == len(links) == len(set(found.value)) <= _MOST_LINKS


def _said(narrator: Narrator, asked: Asked, value: Any) -> str:
    return str(value) if asked.kind == "number" else capital(words_for.value(narrator, asked, value))
