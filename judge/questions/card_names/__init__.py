"""Finds the cards that a question names, whether or not the rest of it is understood."""

from judge.questions.card_names.choosing import Mentioned, find_cards

__all__ = ["Mentioned", "find_cards"]
