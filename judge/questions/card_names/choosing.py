"""Chooses among the matches of a question, and the card that each means."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from judge.engine.state.game import Game
from judge.questions.card_names import english, evidence
from judge.questions.card_names.english import Rarity
from judge.questions.card_names.index import Card, Form, index_of
from judge.questions.card_names.matching import Change, Match, matches
from judge.questions.card_names.spans import spans_of

_FEW = 4
"""A part that more cards share is the name of their group."""


@dataclass(frozen=True)
class Mentioned:
    """A card by its full name. Each of *spans* is the start and end of a mention, as offsets into the question."""

    name: str
    modelled: bool
    spans: tuple[tuple[int, int], ...]


def find_cards(question: str, games: Sequence[Game]) -> list[Mentioned]:
    """The cards of *games*, and of their pools, that *question* names, each once and in order of first appearance.

    A card is `modelled` if one of *games* defines it.
    """
    reader = _Reader(question, games)
    spans = spans_of(question, reader.words, reader.choose(reader.choose({})))
    defined = {card for card in spans if any(card.name in game.ruleset.cards for game in games)}
    return [Mentioned(card.name, card in defined, tuple(found)) for card, found in spans.items()]


class _Reader:
    def __init__(self, question: str, games: Sequence[Game]) -> None:
        self.words = words = english.split(question)
        self.index = index_of(tuple(games))
        self.matches = sorted(matches(words, self.index), key=_precedence)
        self.capitals_count = evidence.capitals_count(words)

    def choose(self, sure: dict[Match, Card]) -> dict[Match, Card]:
        """The matches that are meant, no two on one word. *sure* is what an earlier pass chose, unaided."""
        chosen: dict[Match, Card] = {}
        taken: set[int] = set()
        for match in self.matches:
            if not taken.isdisjoint(match.places):
                continue
            others = {each: card for each, card in sure.items() if each.last < match.first or each.first > match.last}
            if match.form is Form.SENSE:
                card = self._by_a_clue(match, others)
            else:
                card = self._named_elsewhere(match, others) or self._meant(match, others)
            if card:
                chosen[match] = card
            if card or self._names_no_one_card(match):
                taken.update(match.places)
        return chosen

    def _by_a_clue(self, match: Match, others: dict[Match, Card]) -> Card | None:
        """No clue counts against a card that the same words fit, and that is named at more length."""
        key, text = "".join(match.read), f" {' '.join(word.text for word in self.words)} "
        longer = {card for each, card in others.items() if len("".join(each.read)) > len(key)}
        rivals = (card for each in self.matches if each.places == match.places for card in each.cards)
        if longer.intersection(rivals).difference(match.cards):
            return None
        found = [card for card in match.cards if any(f" {each} " in text for each in self.index.clues(key, card))]
        return found[0] if len(found) == 1 else None

    def _stands_for_a_name(self, match: Match) -> bool:
        """Whether a word that many cards share is used as the name of one: "on Master", but not "another Frog"."""
        word, following = self.words[match.first], self.words[match.last + 1 : match.last + 2]
        before = "" if word.opens_sentence else self.words[match.first - 1].text
        if before in english.word_list("definite"):
            return True
        is_one = match.change is Change.NONE or not word.typed[-2:].isalpha()
        beside = {before, *(each.text for each in following)}
        is_bare = word.gap != "-" and beside.isdisjoint(english.word_list("beside-a-group"))
        return len(match.read) == 1 and word.typed[0].isupper() and is_one and is_bare

    def _names_no_one_card(self, match: Match) -> bool:
        """An idiom or a group's name: its words are not to be read one by one."""
        if match.form is Form.PART and len(match.read) > 1 and match.change <= Change.PLURAL:
            return len(match.cards) > _FEW
        return match.form is Form.IDIOM

    def _named_elsewhere(self, match: Match, others: dict[Match, Card]) -> Card | None:
        """The card whose longer mention holds the words of *match*, unless they now bring in a card of their own."""
        if match.form in (Form.IDIOM, Form.INITIALS) or match.change > Change.PLURAL:
            return None
        before = self.words[match.first - 1].text if match.first else ""
        if match.form is Form.PART:
            rarity = evidence.rarity(match, self.words)
            if not rarity or (len(match.cards) > _FEW and rarity > Rarity.RARE):
                return None
            if len(match.cards) > _FEW and not self._stands_for_a_name(match):
                return None
            named = [each for each, card in others.items() if card in match.cards]
        else:
            is_whole = match.form is Form.NAME and (len(match.read) > 1 or before not in english.word_list("definite"))
            if is_whole or before in english.word_list("verbs-of-play") or not evidence.rarity(match, self.words):
                return None
            if any(card in match.cards and len(each.read) > len(match.read) for each, card in others.items()):
                return None
            named = [each for each in others if each.first < match.first and set(match.read) < set(each.read)]
        nearest = min(named, key=lambda each: (each.first > match.first, abs(each.first - match.first)), default=None)
        return others[nearest] if nearest else None

    def _meant(self, match: Match, others: dict[Match, Card]) -> Card | None:
        families = {card.family for card in others.values()}
        cards = [card for card in match.cards if card.family in families] or list(match.cards)
        if match.form is Form.PART and (card := self._of_a_named_group(match, others)):
            return card
        if match.form is Form.PART and len(match.read) == 1 and self._is_a_group(match.read[0].removesuffix("s")):
            return None  # a group's name may be a part of just one card's
        if match.form is Form.NAME and len(cards) > 1:  # names that differ by a space alone
            cards = [card for card in cards if tuple(english.name_words(card.name)) == match.read] or cards
        played = sorted((card for card in cards if card.played), key=lambda card: card.rank or 0)
        if not cards or (match.form >= Form.PART and len(cards) > 1 and not _stands_out(played, cards)):
            return None
        card = (played or cards)[0]
        needed, company = evidence.needed(match, card, self.words), card.family in families
        if families and not company and len(match.read) == 1 and english.rarity(match.read[0]) < Rarity.NOT_ENGLISH:
            needed += 3  # an English word, beside the cards of another game
        shown = evidence.shown(match, self.words, capitals_count=self.capitals_count) if needed else 0
        return card if shown + company >= needed else None

    def _is_a_group(self, key: str) -> bool:
        return any(form is Form.PART and len(cards) > _FEW for form, cards in self.index.look_up(key))

    def _of_a_named_group(self, match: Match, others: dict[Match, Card]) -> Card | None:
        """The one card whose name is *match* after the distinctive first word of another card that is named."""
        if match.change > Change.PLURAL or not evidence.rarity(match, self.words):
            return None
        groups = {english.name_words(card.name)[0] for card in others.values()}
        names = {(group, *match.read) for group in groups if english.rarity(group) >= Rarity.RARE}
        found = [card for card in match.cards if tuple(english.name_words(card.name)) in names]
        return found[0] if len(found) == 1 else None


def _stands_out(played: list[Card], cards: list[Card]) -> bool:
    """Whether the first of *played* is the one that a part of all of *cards* means."""
    return bool(played) and len(cards) <= _FEW and (len(played) == 1 or played[0].rank != played[1].rank)


def _precedence(match: Match) -> tuple[int, bool, Form, Change, bool, int]:
    """The longest first, then the one typed as it is spelt, then the fullest form."""
    unplayed = not any(card.played for card in match.cards)
    return -len(match.read), match.change > Change.VERB, match.form, match.change, unplayed, match.first
