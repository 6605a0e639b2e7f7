"""A page for each card: what it does under each ruleset, what has changed, and its rulings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.definitions import Effect as Compiled
from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.publish import tables
from judge.publish.catalogue import Case
from judge.publish.pages import Finding, Page, Site
from judge.publish.project import family_of
from judge.questions.card_facts import timing_facts
from judge.rulebook.errors import InputError
from judge.rulebook.names import fold
from judge.scenario import unmodelled
from judge.wording import cardtext
from judge.wording.phrases import capital
from judge.wording.trust import checked

TOLD = 25
"""How many of a card's rulings are given with their headlines."""
LISTED = 100


class Effect(NamedTuple):
    """`facts` are a judge's questions, each with its answer."""

    label: str
    text: str
    when: str
    facts: tuple[tuple[str, str], ...]


@dataclass
class Version:
    """A card as some `eras` have it. `lines` are what holds of the whole card. `gap` says why it cannot be ruled."""

    type: str
    lines: list[str] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    gap: str = ""
    stand_in: str = ""
    erratum: str = ""
    note: str = ""
    known_wrong: list[str] = field(default_factory=list)
    trust: str = ""
    eras: list[str] = field(default_factory=list, compare=False)

    def against(self, versions: list[Version]) -> dict[str, list[str]]:
        """How the other *versions* differ from this, each sentence with its eras."""
        found: dict[str, list[str]] = {}
        for other in versions:
            if sentence := other.unlike(self):
                found.setdefault(sentence, []).extend(other.eras)
        return found

    def unlike(self, other: Version) -> str:
        """One sentence on how this differs from *other* in play, or nothing."""
        if self.gap or other.gap:
            return "" if self.gap and other.gap else "It cannot be ruled." if self.gap else "It can be ruled."
        if self.erratum != other.erratum:
            return self.erratum or f"This does not hold: “{other.erratum}”"
        own, theirs = self.effects, other.effects
        if self.lines != other.lines or [each.text for each in own] != [each.text for each in theirs]:
            texts = {*other.lines, *(each.text for each in theirs)}
            new = [text for text in (*self.lines, *(each.text for each in own)) if text not in texts]
            return new[0] if new else "It has fewer effects or limits."
        changed = ((mine, its) for mine, its in zip(own, theirs, strict=True) if mine != its)
        return " ".join(_difference(mine, its, len(own) > 1) for mine, its in changed)


def _difference(own: Effect, other: Effect, is_one_of_several: bool) -> str:
    def sentences(effect: Effect) -> list[str]:
        return [*re.split(r"(?<=\.) ", effect.when), *(f"{name}: {answer}." for name, answer in effect.facts)]

    said = " ".join([each for each in sentences(own) if each not in sentences(other)]) or own.when
    name = own.label.partition(",")[0]
    return (
        f"{'Effect ' * name[:1].isdigit()}{capital(name)}: {said[:1].lower()}{said[1:]}" if is_one_of_several else said
    )


def pages(site: Site) -> Iterator[Page]:
    for family, eras in site.project.families.items():
        for name in site.catalogue.cards[family]:
            games = [game for game in eras if name in game.ruleset.cards] or eras
            values = partial(_values, site, eras, games, name)
            yield site.page(
                site.to.card(family, name), "card.md", name, values=values, eras=[game.name for game in games]
            )
    yield site.page("cards/index.md", "cards.md", "Cards", Finding("page", "Cards"), values=partial(_index, site))
    title = "Cards that cannot be ruled"
    yield site.page("cards/unplayable.md", "unplayable.md", title, Finding("page", title), values=partial(_gaps, site))
    title, values = "Cards with a known wrong ruling", partial(_known_wrong, site)
    yield site.page("cards/known-wrong.md", "known-wrong.md", title, Finding("page", title), values=values)


def nicknames(eras: list[Game], name: str) -> list[str]:
    having = (game.ruleset.cards for game in eras if name in game.ruleset.cards)
    return list(dict.fromkeys(each for cards in having for each in cards.nicknames(name)))


def _values(site: Site, eras: list[Game], games: list[Game], name: str) -> dict[str, Any]:
    versions: list[Version] = []
    worded: list[_Wording] = []
    for game in games:
        if (version := _version(game, name, worded)) not in versions:
            versions.append(version)
        versions[versions.index(version)].eras.append(game.name)
    first, family = games[0].ruleset, family_of(games[0])
    node, printed = games[0].face(name).node if name in first.cards else None, first.pool.named(name)
    sources = [str(each) for each in node.sources] if node else [first.pool.rulings_address(name)]
    nicks, cases = nicknames(eras, name), site.catalogue.with_card.get((family, name), [])
    words = {fold(each) for each in (name, *nicks)}
    cases = sorted(cases, key=lambda case: -_is_about(case, name, words)) if len(cases) > 1 else cases
    values: dict[str, Any] = {"name": name, "family": family, "games": games, "versions": versions, "nicknames": nicks}
    values |= {"passcode": node.passcode if node else printed and printed.passcode, "sources": sources}
    values |= {"told": cases[:TOLD], "others": cases[TOLD:LISTED], "total": len(cases)}
    return values | ({"texts": _texts(games, name)} if site.project.templates.is_dir() else {})


def _is_about(case: Case, name: str, words: set[str]) -> int:
    """2 if its title names the card, 1 if it has a word of the name, and 0 if the card may only fill the board."""
    said = f" {fold(case.title)} "
    if any(f" {each}" in said for each in words):
        return 2
    return any(f" {word}" in said for word in fold(name).split() if len(word) > 3)


def _texts(games: list[Game], name: str) -> dict[tuple[str, ...], list[Game]]:
    """For a project's own template: each wording, with the rulesets that have it."""
    texts: dict[tuple[str, ...], list[Game]] = {}
    for game in (game for game in games if name in game.ruleset.cards):
        face = game.face(name)
        texts.setdefault((cardtext.type_line(game, face), *cardtext.card_text(game, face)), []).append(game)
    return texts


class _Wording(NamedTuple):
    """What follows from a card's definition alone. Its `effects` still lack their timing."""

    definition: object
    lines: list[str]
    effects: list[Effect]


def _version(game: Game, name: str, worded: list[_Wording]) -> Version:
    """*worded* has the card as other eras define it. Wording a card takes longer than compiling it."""
    if name not in game.ruleset.cards:
        return _printed(game, name)
    face, book = game.face(name), game.book
    definition, told = (game.ruleset.cards[name], book.templates, book.types), cardtext.told(game, face)
    if not (wording := next((each for each in worded if each.definition == definition), None)):
        effects = [_effect(game, face, each) for each in told]
        worded.append(wording := _Wording(definition, cardtext.whole_card_lines(game, face), effects))
    about = {key: str(face.about(key) or "") for key in ("unmodelled", "erratum", "note")}
    trust = checked(game, name)
    return Version(
        cardtext.type_line(game, face),
        wording.lines,
        [_timed(said, *timing_facts(game, face, each)) for said, each in zip(wording.effects, told, strict=True)],
        gap=about["unmodelled"],
        erratum=about["erratum"],
        note=about["note"],
        known_wrong=[each.says for each in face.known_wrong],
        trust=trust["text"] if trust else "",
    )


def _printed(game: Game, name: str) -> Version:
    """A card that only the table has."""
    printed = game.ruleset.pool.named(name)
    if printed is None:
        return Version("", gap="This ruleset does not have it.")
    try:
        kind = cardtext.type_line(game, unmodelled.facts_face(game, printed))
    except InputError:
        kind = " ".join(reversed(printed.types))
    if printed.is_effectless and game.ruleset.is_in_print(name):
        return Version(kind)
    gap = unmodelled.reason(game, printed) or "Its effects are not modelled."
    return Version(kind, gap=gap, stand_in=game.ruleset.stand_ins.nearest(printed.facts) or "")


def _effect(game: Game, face: Face, effect: Compiled) -> Effect:
    label, text = cardtext.labelled(game, face, effect)
    if effect.kind not in ACTIVATED:
        return Effect(label, text, "", ())
    faster = effect.kind == "activation" and (face.type.set_speed or 0) > effect.speed
    speed = f"Yes, at spell speed {effect.speed}" + f" ({face.type.set_speed} if it was set)" * faster
    answers = {
        "Targets": f"Yes, {cardtext.target(game, effect)}" if effect.node and effect.node.target else "No",
        "Cost": capital(cardtext.cost(game, effect) or "none"),
        "Chain link": "No" if effect.node and not effect.node.starts_chain else speed,
    }
    return Effect(label, text, "", tuple(answers.items()))


def _timed(effect: Effect, when: str, can_miss: bool) -> Effect:
    missing = (("Timing", "Can be missed" if can_miss else "Cannot be missed"),) if effect.facts else ()
    return effect._replace(when=when, facts=effect.facts + missing)


def _index(site: Site) -> dict[str, Any]:
    """`index` is by game, kind and name, and `initials` by game, first letter and name."""
    index: dict[str, dict[str, dict[str, list[str]]]] = {}
    initials: dict[str, dict[str, dict[str, list[str]]]] = {}
    for family, eras in site.project.families.items():
        for name in sorted(site.catalogue.cards[family], key=lambda name: (fold(name), name)):
            letter, nicks = fold(name)[:1].upper(), nicknames(eras, name)
            initials.setdefault(family, {}).setdefault(letter if letter.isalpha() else "0–9", {})[name] = nicks
            if site.project.templates.is_dir():
                cards = next((game.ruleset.cards for game in eras if name in game.ruleset.cards), None)
                kind = str(cards.facts(name).get("kind") or "card") if cards else "card"
                index.setdefault(family, {}).setdefault(kind, {})[name] = nicks
    games = site.project.games.values()
    has_gaps = any(game.book.pool or game.ruleset.cards.unmodelled() for game in games)
    return {"index": index, "initials": initials, "has_gaps": has_gaps}


def _gaps(site: Site) -> dict[str, Any]:
    gaps: dict[str, list[tuple[list[str], dict[str, dict[str, str]]]]] = {}
    for family, eras in site.project.families.items():
        lists = {game.name: tables.unplayable(game) for game in eras}
        for each in lists.values():
            alike = [name for name in lists if lists[name] == each]
            if each and (alike, each) not in gaps.get(family, ()):
                gaps.setdefault(family, []).append((alike, each))
    return {"gaps": gaps}


def _known_wrong(site: Site) -> dict[str, Any]:
    """`faults` is by game, card and sentence, and has the eras in which that holds."""
    faults: dict[str, dict[str, dict[str, list[str]]]] = {}
    for family, eras in site.project.families.items():
        for name in sorted(site.catalogue.cards[family], key=fold):
            for game in (game for game in eras if "known-wrong" in game.ruleset.cards.get(name, ())):
                for each in game.face(name).known_wrong:
                    faults.setdefault(family, {}).setdefault(name, {}).setdefault(each.says, []).append(game.name)
    return {"faults": faults}
