"""The board with which the editor starts from a question, a few cards or a deck."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from judge.engine.state.game import Game
from judge.questions.between import MAX_CARDS, between
from judge.questions.card_names import find_cards
from judge.questions.deck import deck_sheet
from judge.questions.decklist import SCHEME
from judge.questions.replies import reply
from judge.questions.replies.question import without_cards
from judge.questions.replies.stored import Collection
from judge.rulebook.errors import InputError
from judge.scenario.board import Setup
from judge.scenario.reader import from_data
from judge.wording.phrases import series

Start = dict[str, Any]
"""`scenario`, and a `note` that says what it is."""

_DECK_LINES = 5
_JOINERS = re.compile(r"\b(and|vs|versus|v|with|against|x)\b|\W", re.IGNORECASE)


def from_text(text: str, game: Game, collection: Callable[[], Collection]) -> Start:
    """Whichever of the three it is."""
    if SCHEME in text or len(text.strip().splitlines()) >= _DECK_LINES:
        return from_deck(text, game)
    mentions = find_cards(text[:2000], [game])
    if 0 < len(mentions) <= MAX_CARDS and not _JOINERS.sub("", without_cards(text, mentions)):
        return from_cards([each.name for each in mentions], game)
    return from_question(text, game, collection)


def from_question(question: str, game: Game, collection: Callable[[], Collection]) -> Start:
    found = reply(question, [game], collection)
    boards = [each["scenario"] for each in found["rulesets"].values() if each.get("scenario")]
    if boards and found["answer"] != "decline":
        return {"scenario": boards[0], "note": f"Understood as: {found['understood']}"}
    if found["rulings"]:
        note = "This is the board of the nearest ruling, and not of your question. Change it until it is yours."
        return {"scenario": found["rulings"][0]["scenario"], "note": note}
    raise InputError(None, "no board could be made of that question. Add its cards one by one.")


def from_cards(cards: Sequence[str], game: Game) -> Start:
    found = between(cards, [game], limit=1)
    if found["rulings"]:
        note = f"One way in which {series(found['cards'])} can be played. Change it until it is yours."
        return {"scenario": found["rulings"][0]["scenario"], "note": note}
    scenario: dict[str, dict[str, list[str]]] = {"A": {}, "B": {}}
    for player, name in zip("ABAB", found["cards"], strict=False):
        zones = (game.face(name).type.zone, game.hand)
        for zone in [each for each in zones if each and _fits(game, each, name)][:1]:
            scenario[player].setdefault(zone, []).append(name)
    return {"scenario": scenario, "note": "No way was found in which these cards meet, so they are only laid out."}


def from_deck(text: str, game: Game) -> Start:
    """It is A's. A card that cannot be ruled is a blank one, so that the deck keeps its size."""
    sheet = deck_sheet(text, game)
    zones = [*game.decks, *(zone for zone, role in game.role.items() if role == "reserve")]
    side: dict[str, list[str | int]] = {}
    blanks = 0
    for section in ("main", "extra"):
        for card in sheet[section]:
            if zone := next((each for each in zones if card["ruled"] and _fits(game, each, card["name"])), None):
                side.setdefault(zone, []).extend([card["name"]] * card["count"])
            else:
                blanks += card["count"] * (section == "main")
    note = "The list is A's deck, with its first card on top. Tap a card in it to bring it into play."
    if blanks and game.draw_deck:
        side.setdefault(game.draw_deck, []).append(blanks)
        note += f" {blanks} that cannot be ruled {'is an unknown card' if blanks == 1 else 'are unknown cards'}."
    return {"scenario": {"A": side}, "note": note}


def _fits(game: Game, zone: str, name: str) -> bool:
    try:
        Setup(game, from_data({"A": {zone: [name]}}).data)
    except InputError:
        return False
    return True
