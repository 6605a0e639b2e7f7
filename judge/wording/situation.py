"""A scenario's board and plays in a few sentences, so that its headline is true read after them alone."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import groupby

from judge.engine.state.board import DEFENSE, SET, Card
from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError
from judge.rulebook.yamlfile import Map, entries
from judge.scenario.asks import Asked
from judge.scenario.board import Setup
from judge.scenario.plays import CHOOSE, PHASE, RESOLVE, Play
from judge.scenario.ruling import Ruling
from judge.wording.asked import question
from judge.wording.phrases import full_stop, series, zone_name
from judge.wording.ranges import at_point
from judge.wording.sentences import Narrator, counted
from judge.wording.short_names import short_names, shortened

_VERBS = {
    "summon": "summon",
    "special_summon": "special summon",
    "flip_summon": "flip summon",
    "change_position": "change the position of",
    "attack": "attack with",
}
_ROLES = {"target": "on", "cost": "using", "tribute": "tributing", "choose": "choosing", "discard": "discarding"}


def situation(ruling: Ruling) -> str:
    """It ends with the scenario's `question`, if the headline answers that."""
    assert ruling.game and ruling.duel
    written = ruling.scenario.text("question") if ruling.asked else None
    return f"{_told(ruling, None if written else ruling.asked)} {written or ''}".strip()


def posed(ruling: Ruling, in_doubt: int | None = None, untold: Collection[int] = ()) -> str:
    """For someone who is to give the answer: the play numbered *in_doubt* reads the same whether it is legal or not."""
    return _told(ruling, None, in_doubt, untold)


def _told(ruling: Ruling, asked: Asked | None, in_doubt: int | None = None, untold: Collection[int] = ()) -> str:
    assert ruling.game and ruling.duel
    game, data = ruling.game, ruling.scenario.data
    start = Setup(game, data, dict(ruling.duel.readings)).duel
    narrator = Narrator(game, start)
    last = ruling.stopped_at or len(ruling.plays)
    shown = [play for play in ruling.plays[:last] if play.number not in untold]
    plays = [text for play in shown if (text := _play(ruling, start, narrator, play, play.number == in_doubt))]
    if in_doubt and in_doubt > 1 and ruling.plays[in_doubt - 2].verb == RESOLVE:
        plays.insert(-1, "that resolves")
    readings = [game.book.readings[name].answers[value] for name, value in start.readings.items()]
    turn = "the first turn" if start.turn_number == 1 else f"{start.turn.label}'s turn"
    phase = f", in {narrator.the_phase(start.phase)}" * (start.phase != Setup(game, Map()).duel.phase)
    board = "; ".join(_sides(ruling, start, narrator)) or "the field is empty"
    sentences = [f"in {turn}{phase}: {board}", "; ".join(plays)]
    told = " ".join([*readings, *map(full_stop, filter(None, sentences))])
    told += f" {question(narrator, asked) or ''}" if asked else ""
    return shortened(told.strip(), short_names(game, start.copies))


def _sides(ruling: Ruling, start: Duel, narrator: Narrator) -> Iterator[str]:
    game = start.game
    for player in start.players:
        given = ruling.scenario.data.get(player.label) or {}
        held = [f"{player.life} life"] * ("life" in given)
        held += [f"{count} {name}" for name, count in player.resources.items() if name in given]
        controlled: list[str] = []
        for zone, cards in player.zones.items():
            known = [card for card in cards if card.face.kind or zone not in game.decks]
            names = [_card(narrator, card) for card in known if not _goes_without_saying(ruling, start, card)]
            listed = [counted(name, names.count(name)) for name in dict.fromkeys(names)]
            if zone in game.field_zones:
                controlled += listed
            elif zone in game.decks and zone in given and len(cards) < 6:
                number = f"{len(cards) or 'no'} card{'s' * (len(cards) != 1)}"
                held.append(f"{number} in {zone_name(zone)}" + f" ({series(listed)})" * bool(listed))
            elif listed:
                held.append(f"{series(listed)} {'banished' if zone == game.banished else f'in {zone_name(zone)}'}")
        parts = [f"controls {series(controlled)}"] * bool(controlled) + [f"has {', '.join(held)}"] * bool(held)
        if parts:
            yield f"{player.label} {', and '.join(parts)}"


def _goes_without_saying(ruling: Ruling, start: Duel, card: Card) -> bool:
    """The play that summons or sets a card tells that it was in the hand, or in the deck that such cards come from."""
    role = start.game.role.get(card.zone or "")
    verbs = ("summon", "set") if role == "hand" else ("special_summon",) if role == "reserve" else ()
    plays = ruling.plays[: ruling.stopped_at or None]
    is_played = any(play.verb in verbs and play.card and play.card.fits(card) for play in plays)
    return is_played and len(start.copies.get(card.name, ())) == 1


def _card(narrator: Narrator, card: Card) -> str:
    game = narrator.game
    if card.host:
        return f"{card.name} on {card.host.name}"
    is_support = card.zone == game.supports
    state = (
        "set" if card.position == SET else "face-up" if is_support else "defending" if card.position == DEFENSE else ""
    )
    notes = [f"owned by {card.owner.label}"] * (card.owner is not card.controller) + ["new this turn"] * bool(
        narrator.duel and narrator.duel.log.is_new(card)
    )
    notes += [f"{count} counter{'s' * (count != 1)}" for count in card.counters.values()]
    notes += [f"{card.form} form"] * (card.form != "base")
    name = f"{state} {narrator.bare(card)}" if state and card.on_field else card.name
    return name + f" ({', '.join(notes)})" * bool(notes)


def _play(ruling: Ruling, start: Duel, narrator: Narrator, play: Play, is_in_doubt: bool) -> str:
    assert ruling.duel and ruling.names
    if play.verb in (RESOLVE, CHOOSE):
        return ""
    if play.verb == PHASE:
        opens = [
            each.number
            for each in ruling.plays
            if each.verb == PHASE and each.mode == next(iter(start.game.book.phases))
        ]
        following = ruling.plays[play.number :][:1]
        if play.number in opens and any(each.verb == PHASE for each in following):
            return "the next turn begins"
        is_on_the_way = any(each.at and not _is_in(start.game, each.at, play.mode) for each in following)
        return f"play {'heads for' if is_on_the_way else 'goes on to'} {narrator.the_phase(play.mode or '')}"
    is_made = play.taken_at is not None and not is_in_doubt
    steps = ruling.steps[play.taken_at :][:1] if is_made else []
    link = next((step.facts for step in steps if step.kind == "activated"), None)
    holders = [card.controller.label for card in start.cards if play.card and play.card.fits(card)]
    turn = [step.facts["player"] for step in ruling.steps[: play.taken_at] if step.kind in ("start", "turn-begins")]
    player = play.by or (
        link["player"] if link else holders[0] if len(set(holders)) == 1 and play.verb == "activate" else turn[-1]
    )
    verb, _, rest = ("chain" if link and link["after"] else _VERBS.get(play.verb, play.verb)).partition(" ")
    if rest.startswith("summon"):
        verb, rest = f"{verb} {rest}", ""
    words = [player, f"{verb}s" if is_made else f"wants to {verb}", rest]
    words.append(narrator.plain(play.card) if play.card else f"and chooses to {play.mode}" if play.mode else "")
    for key, preposition in _ROLES.items():
        if named := [
            _name(ruling, narrator, item) for item, _ in ruling.names.listed(entries(play.data, key)) if item != "yes"
        ]:
            named = _runs(named)
            words.append(f"{'into' if (play.verb, key) == ('attack', 'target') else preposition} {series(named)}")
    words += ["directly"] * (play.verb == "attack" and "target" not in play.data)
    words += [at_point(node) for node in start.game.nodes.values() if play.at in node.names][:1]
    return " ".join(filter(None, words))


def _is_in(game: Game, point: str, phase: str | None) -> bool:
    return any(point in node.names and phase in node.spans for node in game.nodes.values())


def _runs(names: list[str]) -> list[str]:
    """A card that is named several times in a row is counted. Numbers and refusals are not."""
    runs = [(name, list(run)) for name, run in groupby(names)]
    return [
        each for name, run in runs for each in (run if name.isdigit() or name == "no" else [counted(name, len(run))])
    ]


def _name(ruling: Ruling, narrator: Narrator, typed: object) -> str:
    """A card's full name, with its holder if the other player has one too; a number or a declared word as it is."""
    assert ruling.names and narrator.duel
    if isinstance(typed, list):  # one answer of several
        return series([_name(ruling, narrator, each) for each in typed]) or "nothing"
    if isinstance(typed, int) or typed in ("yes", "no"):
        return str(typed)
    try:
        named = ruling.names.resolve(typed, ruling.scenario.place)
    except InputError:
        return str(typed)
    cards = [card for card in narrator.duel.cards if named.fits(card)]
    return narrator.the(cards[0].mention) if len(cards) == 1 else named.name
