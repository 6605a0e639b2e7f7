"""What the practice page shows, as plain data: the topics of a ruleset, and one question with its ruling."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.engine.state.game import Game
from judge.hosts.editor import as_objects, told
from judge.hosts.knowledge import Knowledge
from judge.publish.markup import Slugs
from judge.publish.replay import frame
from judge.questions.deck import deck_sheet
from judge.questions.line import plain
from judge.questions.practice import Practice
from judge.questions.references import GENERATED
from judge.questions.when import find_card
from judge.rulebook.errors import InputError
from judge.scenario.board import Setup
from judge.scenario.ruling import Ruling
from judge.wording import cardtext
from judge.wording.headline import headline


class Trainer:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._practices: dict[str, Practice] = {}

    def _practice(self, game: Game) -> Practice:
        if game.name not in self._practices:
            family = [each for each in self._knowledge.values() if each.ruleset.lineage[0] == game.ruleset.lineage[0]]
            listed = [each for each in self._knowledge.scenarios if GENERATED not in each.tags]
            self._practices[game.name] = Practice(game, family, listed)
        return self._practices[game.name]

    def syllabus(self, game: Game, deck: str, cards: Sequence[str]) -> dict[str, Any]:
        """The `topics`, and the full names of the `cards` that questions are to be about, from both kinds of list."""
        names = [find_card(card, [game])[game].name for card in cards]
        if deck.strip():
            sheet = deck_sheet(deck, game)
            names += [card["name"] for part in ("main", "extra", "side") for card in sheet[part] if card["ruled"]]
            if not any(name in game.ruleset.cards for name in names):
                raise InputError(None, f"no card of this deck is modelled under {game.name}.")
        return {
            "name": game.name,
            "folder": Slugs().of(game.name),
            "zones": [
                {"id": name, "title": name.replace("_", " ").capitalize(), "role": zone.role}
                for name, zone in game.book.zones.items()
            ],
            "topics": [(name, topic.title) for name, topic in self._practice(game).topics.items()],
            "cards": sorted({name for name in names if name in game.ruleset.cards}),
        }

    def question(
        self, game: Game, seed: str, topic: str, cards: Sequence[str], seen: Sequence[str], *, strict: bool
    ) -> dict[str, Any]:
        known = [name for name in cards if name in game.ruleset.cards]
        drawn = self._practice(game).draw(seed, topic, cards=known, seen=set(seen), strict=strict)
        question, ruling = drawn.question, drawn.question.ruling
        return {
            "id": drawn.id,
            "topic": drawn.topic,
            "staged": drawn.is_staged,
            "situation": question.situation,
            "question": question.text,
            "choices": question.choices,
            "answer": question.answer,
            "board": as_objects(frame(Setup(game, ruling.scenario.data).duel)),
            "cards": _cards(game, ruling),
            "ruling": told(ruling),
            "other": drawn.other and {"name": drawn.other.ruleset, "says": headline(drawn.other).text},
            "scenario": plain(ruling.scenario.data) | {"question": question.text},
        }


def _cards(game: Game, ruling: Ruling) -> list[dict[str, Any]]:
    """Every card of the board, since to leave out one that does nothing would be a hint."""
    faces = {card.name: card.face for card in Setup(game, ruling.scenario.data).duel.cards if card.face.kind}
    return [
        {"name": name, "type": cardtext.type_line(game, face), "text": " ".join(cardtext.card_text(game, face))}
        for name, face in sorted(faces.items())
    ]
