"""A deck list under one ruleset: which cards can be ruled, what is wrong with the list, its timing sheet and errata."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from judge.engine.state.game import Game
from judge.questions.decklist import DeckList, Found, parse
from judge.questions.sheet import timing_sheet
from judge.rulebook.database import ERA
from judge.rulebook.errors import InputError, nearest
from judge.rulebook.names import fold, squeeze
from judge.rulebook.printed import Printed
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.schema import DeckRules
from judge.scenario import unmodelled
from judge.wording.phrases import series
from judge.wording.trust import checked

_EXTRA_TYPES = {"fusion", "synchro", "xyz", "link"}
_HINTS = 10
"""So many unknown names get a "did you mean", since each is compared with the whole table."""


def deck_sheet(
    text: str, game: Game, source: str = "deck", others: Iterable[Game] = (), *, is_default: bool = False
) -> dict[str, Any]:
    """The report on the deck list *text*, as plain data. The errata of *others* are listed too.

    Secondary ones are passed over, unless *game* `is_default`: then `elsewhere` says how the list fares there.

    If the text holds several `ydke://` strings, the reports on the later ones are under `more`.
    """
    ruleset = game.ruleset
    if not ruleset.cards.have_passcodes() and not any(card.passcode for card in ruleset.pool.cards()):
        raise InputError(None, f"the cards of {game.name} have no passcodes, so it cannot read a deck list.")
    eras = list({each.name: each for each in (game, *others) if each.book.game == game.book.game}.values())
    secondary = [each for each in eras[1:] if each.book.secondary]
    eras = [each for each in eras if each not in secondary]
    first, *more = (
        (own := _Deck(deck, game).report(eras)) | {"elsewhere": _elsewhere(deck, own, secondary * is_default)}
        for deck in parse(text, source, partial(_find, ruleset))
    )
    return first | {"more": more}


def _elsewhere(deck: DeckList, own: dict[str, Any], games: list[Game]) -> list[dict[str, Any]]:
    """For each of *games* that finds other faults in the list than *own* report does: how many it has there."""
    found = ((game, list(_Deck(deck, game).warnings())) for game in games)
    return [{"ruleset": game.name, "warnings": len(each)} for game, each in found if each != own["warnings"]]


def _find(ruleset: Ruleset, typed: str) -> Found | None:
    """By a whole name or a nickname, or else by whole words that one name alone has: a familiar card's first."""

    def card(name: str, *, is_exact: bool) -> Found | None:
        known = ruleset.card_named(name) or ""
        if known in ruleset.cards and (code := ruleset.cards.facts(known).get("passcode")):
            return Found(known, int(code), is_exact)
        printed = ruleset.printed(name)
        return Found(printed.name, printed.passcode, is_exact) if printed and printed.passcode else None

    if found := card(typed := ERA.sub("", typed), is_exact=True):
        return found
    key = fold(typed)
    spoken = [name for name, nicknames in ruleset.book.spoken.nicknames.items() if key in map(fold, nicknames)]
    fitting = spoken or [name for name in ruleset.cards.familiar if f" {key} " in f" {fold(name)} "]
    fitting = fitting or ruleset.containing(typed)
    return card(fitting[0], is_exact=bool(spoken)) if len(fitting) == 1 else None


class _Deck:
    def __init__(self, deck: DeckList, game: Game) -> None:
        self.deck, self.game, self.ruleset = deck, game, game.ruleset
        self.printings = {code: name for name, codes in game.book.printings.items() for code in codes}
        if not deck.is_sorted:
            deck.sections["extra"] += [card for card in deck.sections["main"] if self._home(card) == "extra"]
            deck.sections["main"] = [card for card in deck.sections["main"] if self._home(card) != "extra"]

    def name(self, passcode: int | str) -> str | None:
        if isinstance(passcode, str):
            return None
        name = self.ruleset.card_named(str(passcode)) or self.printings.get(passcode)
        return name or (printed.name if (printed := self.printed(passcode)) else None)

    def printed(self, passcode: int | str) -> Printed | None:
        """The facts of a card that is not defined. A number is never read as a name."""
        ruleset = self.ruleset
        if isinstance(passcode, str) or ruleset.card_named(str(passcode)):
            return None
        printed = ruleset.printed(str(passcode)) or ruleset.printed(self.printings.get(passcode, ""))
        return None if printed and printed.name == str(passcode) else printed

    def report(self, eras: list[Game]) -> dict[str, Any]:
        sections = {
            section: [self._entry(passcode, count) for passcode, count in Counter(passcodes).items()]
            for section, passcodes in self.deck.sections.items()
        }
        entries = [entry for each in sections.values() for entry in each]
        cards = self.ruleset.cards
        names = list(dict.fromkeys(entry["name"] for entry in entries if entry["name"] in cards))
        errata = {
            (name, text): era.face(name).about("amended-by") or era.name
            for name in names
            for era in eras
            if name in era.ruleset.cards and (text := era.face(name).about("erratum"))
        }
        gaps = {name: self.game.face(name).about("unmodelled") for name in names}
        waiting = (printed for entry in entries if entry["passcode"] and (printed := self.printed(entry["passcode"])))
        gaps |= {
            each.name: unmodelled.reason(self.game, each)
            for each in waiting
            if each.name not in cards and self.ruleset.is_in_print(each.name)
        }
        return {
            "ruleset": self.game.name,
            "title": self.deck.title,
            **sections,
            "slots": sum(entry["count"] for entry in entries),
            "ruled": sum(entry["count"] for entry in entries if entry["ruled"]),
            "checked": self.game.book.deck and self.game.book.deck.title,
            "warnings": list(self.warnings()),
            "notes": [f'Line {line}: "{typed}" is taken as {name}.' for line, typed, name in self.deck.guessed],
            "trust": {name: trust for name in names if (trust := checked(self.game, name))},
            "timing": timing_sheet(self.game, [name for name in names if not gaps[name]]),
            "errata": [{"name": name, "ruleset": era, "text": text} for (name, text), era in errata.items()],
            "unmodelled": [{"name": name, "text": gap} for name, gap in gaps.items() if gap],
        }

    def _entry(self, passcode: int | str, count: int) -> dict[str, Any]:
        if isinstance(passcode, str):
            return {"passcode": None, "name": None, "count": count, "ruled": False, "typed": passcode}
        name, printed = self.name(passcode), self.printed(passcode)
        face = self.game.face(name) if name and name in self.ruleset.cards else None
        ruled = not face.about("unmodelled") if face else bool(printed and printed.is_effectless)
        if printed and not self.ruleset.is_in_print(printed.name):
            return {"passcode": passcode, "name": name, "count": count, "ruled": False}
        entry = {"passcode": passcode, "name": name, "count": count, "ruled": ruled}
        if printed and not ruled:
            entry["stand_in"] = self.ruleset.stand_ins.nearest(printed.facts) or ""
            entry["address"] = self.ruleset.pool.rulings_address(printed.name)
        return entry

    def warnings(self) -> Iterator[str]:
        if empty := self.deck.empty:
            lines = series([str(number) for number in empty[:10]] + ["more"] * (len(empty) > 10))
            yield f"Line {lines} names no card." if len(empty) == 1 else f"Lines {lines} name no card."
        for index, (line, typed, is_counted) in enumerate(self.deck.unread):
            hint = self._hint(typed) if index < _HINTS else ""
            fate = f'no card "{typed}" is known' if is_counted else f'"{typed}" is not understood, and is left out'
            yield f"Line {line}: {fate}.{hint}"
        codes = dict.fromkeys(code for section in self.deck.sections.values() for code in section)
        for printed in {each.name: each for each in map(self.printed, codes) if each}.values():
            if not self.ruleset.is_in_print(printed.name):
                yield f"{printed.name} cannot be played: {unmodelled.reason(self.game, printed)}"
        if rules := self.game.book.deck:
            yield from self._sizes(rules)
            yield from self._copies(rules)
            yield from self._misplaced()

    def _hint(self, typed: str) -> str:
        if len(fitting := self.ruleset.pool.containing(typed)) > 1:
            return f" It fits several: {'; '.join(fitting[:4])}{'; and more' * (len(fitting) > 4)}."
        close = nearest(typed, self.ruleset.pool.near(typed))
        return f' Did you mean "{close}"?' if close else ""

    def _sizes(self, rules: DeckRules) -> Iterator[str]:
        for section, size in rules.sizes.items():
            count = len(self.deck.sections[section])
            has = f"The {section} deck has {count} card{'s' * (count != 1)}"
            if size.or_none and not count:
                continue
            if count < size.least:
                yield f"{has}, and needs at least {size.least}{', or none' * size.or_none}."
            elif size.most is not None and count > size.most:
                yield f"{has}, and may have at most {size.most}."

    def _copies(self, rules: DeckRules) -> Iterator[str]:
        """Copies are counted by name, over all three sections and every printing."""
        statuses = (
            ("semi-limited", 2, rules.semi_limited),
            ("limited", 1, rules.limited),
            ("forbidden", 0, rules.forbidden),
        )
        limits = {squeeze(name): (status, most) for status, most, names in statuses for name in names}
        copies = Counter(self._counted_as(code) for codes in self.deck.sections.values() for code in codes)
        for name, count in copies.items():
            if (limit := limits.get(squeeze(name))) and count > limit[1]:
                allowed = f" to {limit[1]}" if limit[1] else ""
                yield f"{name} is {limit[0]}{allowed} by {rules.title}, and the deck has {count}."
            elif rules.copies is not None and count > rules.copies:
                yield f"The deck has {count} copies of {name}, and may have at most {rules.copies}."

    def _counted_as(self, passcode: int | str) -> str:
        """A card whose name is always treated as another's counts as that one. The list has the table's names."""
        if isinstance(passcode, str):
            return f'"{passcode}"'
        row = self.ruleset.pool.named(code := str(passcode))
        if row and row.name != code and ("aliases" in row.facts or not self.ruleset.card_named(code)):
            return str(row.facts.get("aliases", [row.name])[0])
        printed = self.ruleset.database.card(passcode)
        original = printed.alias if printed and printed.alias else passcode
        row = self.ruleset.pool.named(str(original)) if original != passcode else None
        return (row and row.name) or self.name(original) or self.name(passcode) or f"the card {passcode}"

    def _misplaced(self) -> Iterator[str]:
        for section in ("main", "extra"):
            for passcode in dict.fromkeys(self.deck.sections[section]):
                if (home := self._home(passcode)) and home != section:
                    yield f"{self.name(passcode)} is in the {section} deck, and belongs in the {home} deck."

    def _home(self, passcode: int | str) -> str | None:
        name, printed = self.name(passcode), self.printed(passcode)
        types = self.game.face(name).types if name and name in self.ruleset.cards else printed.types if printed else ()
        return None if not types else "extra" if _EXTRA_TYPES.intersection(types) else "main"
