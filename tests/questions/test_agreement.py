"""`when`, `options`, `explore` and `run` never disagree, on boards dealt by chance from every card."""

from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge import games
from judge.questions.explore import explore
from judge.questions.options import options
from judge.questions.session import Session
from judge.questions.when import when
from judge.scenario.board import board_key
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out

pytestmark = pytest.mark.parametrize("ruleset", ["starlight", "ygo-2009", "edison", "modern"])


def dealt(examples):
    quick = settings(max_examples=examples, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    return lambda test: quick(given(chance=st.integers(0, 2**32).map(Random))(test))


@cache
def dealable(game):
    """The cards that a board may have, and the fighters among them."""
    faces = [game.face(name) for name, card in game.ruleset.cards.items() if not card.get("unmodelled")]
    faces = [face for face in faces if not face.type.vanishes]
    return faces, [face for face in faces if face.type.zone == game.fighters]


def deal(game, chance, size):
    """A fighter for each player and *size* more cards, with copies among them, where they might come into play."""
    faces, fighters = dealable(game)
    board = {"phase": chance.choice(["main", "battle"])}
    board |= {label: {game.fighters: [chance.choice(fighters).name]} for label in "AB"}
    face = None
    for _ in range(size):
        face = face if face and chance.random() < 0.2 else chance.choice(faces)
        home = face.type.deck or game.draw_deck
        holds = game.book.zones[game.hand].holds
        unplayed = game.hand if game.role[home] == "deck" and (not holds or face.kind in holds) else home
        used_from = [zone for effect in face.effects for zone in sorted(effect.zones or ())]
        zone = chance.choice([face.type.zone] * 3 + [unplayed] * 2 + [home, *used_from])
        if zone not in (game.graveyard, game.banished) and zone not in (face.type.zone, home):
            zone = unplayed
        card = face.name
        if zone == game.fighters:
            card = {"card": card, "position": chance.choice(game.book.zones[zone].positions)}
        cards = board[chance.choice("AB")].setdefault(zone, [6] if zone in game.decks else [])
        if len(cards) < 3 and (zone not in game.field_zones or not face.type.takes_no_slot):
            cards.insert(0, card)
    return board


def begun(game, chance, size):
    """A board, and the first play or two of a legal line on it."""
    session = Session(game, deal(game, chance, size))
    session.play_at_random(chance, chance.randint(0, 2), phases=False)
    return session.scenario() | {"play": session.plays()[: chance.randint(0, 2)]}


def run(game, data, plays):
    return play_out(from_data(data | {"play": plays}), game)


def activations(ruling):
    steps = [step for step in ruling.steps if step.kind == "activated"]
    return [(step.facts["card"].name, step.facts["effect"].number, step.point) for step in steps]


def points_of(game, card, number):
    effects = when(card, [game])["rulesets"][game.name]["effects"]
    return next(effect["points"] for effect in effects if effect["effect"] == number)


def guesses(game, data):
    """Plays made up with no regard to the rules."""
    duel = Session(game, data).duel
    names = list(dict.fromkeys(card.name for card in duel.cards if card.face.kind))
    for (word, verb), name in product(game.words.verbs.items(), names):
        if verb.takes_card:
            yield {word: name}
            yield from ({word: name, "target": other} for other in names if "target" in verb.keys)


@dealt(settings().max_examples)
def test_run_replays_a_random_line_and_when_lists_each_of_its_activations(ruleset, chance):
    game = games.load(ruleset)
    session = Session(game, deal(game, chance, 10))
    session.play_at_random(chance, 10)
    ruling = session.ruling()
    assert (ruling.verdict, ruling.chains) == ("legal", session.duel.chains), session.scenario()
    assert board_key(ruling.final) == board_key(session.board()), session.scenario()
    for card, effect, point in activations(ruling):
        assert point in points_of(game, card, effect), (card, session.scenario())


@dealt(8)
def test_run_accepts_what_options_offers_and_options_offers_what_run_accepts(ruleset, chance):
    game = games.load(ruleset)
    data = begun(game, chance, 5)
    result = options(game, data)
    sides = [side for side in result["players"].values() if side]
    for row in (row for side in sides for row in side["can"]):
        assert run(game, data, row["line"]).verdict != "illegal", (data, row)
        assert row["verb"] != "activate" or row["point"] in points_of(game, row["card"], row["effect"])
    if result["assumed"] or not sides or any(side["must"] for side in sides):
        return  # a guess would come after plays that only options has made
    offered = {(row["verb"], row["card"]) for side in sides for row in side["can"]}
    offered |= {(row["verb"], row["card"]) for side in sides for row in side["cannot"] if row["later"]}
    offered |= {("activate", card) for side in sides for card in side["chain"]}
    refused = {(row["verb"], row["card"]) for side in sides for row in side["cannot"]} - offered
    for play in guesses(game, data):
        ruling = run(game, data, [*data["play"], play])
        if ruling.verdict == "legal" and all(card.controller is card.owner for card in ruling.duel.cards):
            assert next(iter(play.items())) not in refused, (data, play)
            assert data["play"] or next(iter(play.items())) in offered, (data, play)


@dealt(6)
def test_run_replays_each_line_of_explore_and_explore_has_each_ending_of_run(ruleset, chance):
    game = games.load(ruleset)
    data = begun(game, chance, 3)
    found = explore(game, data, 120)
    finals = [board_key(outcome.final) for outcome in found.outcomes]
    assert len(set(finals)) == len(finals) > 0
    for outcome in found.outcomes:
        ruling = run(game, data, outcome.play)
        assert (ruling.verdict, ruling.final) == ("legal", outcome.final), (data, outcome.play)
    if not found.complete or run(game, data, data["play"]).verdict != "legal":
        return
    for play in guesses(game, data):
        ruling = run(game, data, [*data["play"], play])
        assert ruling.verdict != "legal" or board_key(ruling.final) in finals, (data, play)


@dealt(6)
def test_merging_lines_loses_no_outcome(ruleset, chance):
    game = games.load(ruleset)
    data = begun(game, chance, 3)
    every = explore(game, data, 150, merge=False)
    merged = explore(game, data, 150)
    if every.complete:
        assert {board_key(each.final) for each in merged.outcomes} == {board_key(each.final) for each in every.outcomes}
        assert merged.survives == every.survives
