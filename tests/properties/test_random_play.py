"""What holds of any legal play on any board. `JUDGE_EXAMPLES=2000 pytest tests/properties` tries fresh boards."""

import os
import re
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest
import yaml
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from judge import games
from judge.engine.state.definitions import BLANK
from judge.publish.starter import create
from judge.questions.session import Session
from judge.rulebook.errors import InputError
from judge.scenario.board import Setup, board_key
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out, rule
from judge.wording.rulings import account, to_json

LONG_RUN = int(os.environ.get("JUDGE_EXAMPLES", 0))
SETTINGS = settings(
    max_examples=LONG_RUN or settings().max_examples,
    derandomize=not LONG_RUN,
    database=None,
    deadline=None,
    phases=[Phase.generate, Phase.shrink],
    suppress_health_check=list(HealthCheck),
)
OTHER = {"A": "B", "B": "A"}


@pytest.fixture(scope="module", params=["starlight", "ygo-2009", "edison", "modern", "starter"])
def game(request, tmp_path_factory):
    if request.param != "starter":
        return games.load(request.param)
    folder = tmp_path_factory.mktemp("project")
    create(folder, name="starter")
    return games.load(str(folder / "rules" / "starter"))


def can_exist(game, board):
    with suppress(InputError):
        return Setup(game, from_data(board).data)
    return None


@cache
def entries_of(game, zone):
    """Each card that a board may have in the zone, in each position that it may have there."""
    positions = game.book.zones[zone].positions if zone in game.field_zones else [None]
    names = game.ruleset.cards if LONG_RUN else game.ruleset.cards.familiar
    entries = [{"card": name, "position": each} if each else name for name in names for each in positions]
    return [entry for entry in entries if can_exist(game, {"A": {zone: [entry]}})]


@cache
def boards(game):
    def cards(zone):
        most = {"hand": 5, "fighters": 3, "banished": 1}.get(game.role[zone], 3)
        entries = entries_of(game, zone)
        named = st.lists(st.sampled_from(range(len(entries) or 1)).map(lambda index: entries[index]), max_size=most)
        named = named if entries else st.just([])
        blanks = st.sampled_from([[10], []] if zone in game.decks else [[]])
        return st.tuples(named, blanks).map(lambda both: both[0] + both[1])

    life = st.sampled_from([8000, 1000, 5]) if game.book.game != "plain" else st.integers(1, 20)
    side = st.fixed_dictionaries({zone: cards(zone) for zone in game.book.zones}, optional={"life": life})
    readings = {name: st.sampled_from(list(reading.answers)) for name, reading in game.book.readings.items()}
    phases = [name for name, phase in game.book.phases.items() if not any("=" in guard for guard in phase.if_)]
    return st.fixed_dictionaries(
        {
            "turn": st.sampled_from("AB"),
            "phase": st.sampled_from(["main", "battle", "main", "battle", *phases]),
            "readings": st.fixed_dictionaries({}, optional=readings),
            "A": side,
            "B": side,
        }
    ).filter(lambda board: play_out(from_data(board), game).verdict != "error")


def played(game, data):
    """A session after random legal play on a random board."""
    board = data.draw(boards(game), label="board")
    session = Session(game, board)
    session.duel.observer = check_board
    try:
        session.play_at_random(
            data.draw(st.integers(0, 9999), label="seed"), data.draw(st.integers(1, 12), label="plays")
        )
    finally:
        note(yaml.safe_dump(session.scenario(), default_flow_style=None, sort_keys=False, width=200))
    return session


def check_board(duel):
    """Each card is in just the zone where it says that it is, or nowhere if it is a token; no zone is over its size."""
    held = [(card, player, zone) for player in duel.players for zone, cards in player.zones.items() for card in cards]
    assert all(card.controller is player and card.zone == zone for card, player, zone in held)
    assert all(card.on_field or card.owner is player for card, player, _ in held)
    assert Counter(card for card, _, _ in held) == Counter(
        card for card in duel.cards if card.zone or not card.face.type.vanishes
    )
    assert all(card.on_field for card, _, _ in held if card.face.type.vanishes)
    # Two fighters change sides one after the other, so a zone may be over its size between those two steps.
    if not (duel.steps and duel.steps[-1].kind == "control"):
        assert all(duel.room(player, zone) >= 0 for player in duel.players for zone in player.zones)
    assert all(count >= 0 for player in duel.players for count in (player.life, *player.resources.values()))


def real_cards(duel):
    return Counter((card.name, card.owner.label) for card in duel.cards if card.zone and not card.face.type.vanishes)


def cards_are_conserved_and_zones_stay_within_their_size(game, session, data):
    check_board(session.duel)
    assert real_cards(session.duel) == real_cards(Setup(game, session.data).duel)


def the_game_comes_to_rest(game, session, data):
    duel = session.duel
    assert session.stop is None
    assert session.at_rest or duel.winner
    if not duel.winner:
        assert not (duel.chain or duel.attack or duel.summon or duel.triggers or duel.held or duel.due)
        assert not [card for card in duel.field() if card.arriving or card.spent or card.doomed]
        assert all(player.life > 0 for player in duel.players)


def recorded_play_replays(game, session, data):
    recorded = yaml.safe_load(yaml.safe_dump(session.scenario(), sort_keys=False))
    ruling = play_out(from_data(recorded), game)
    assert ruling.verdict == "legal", to_json(ruling)["reason"]
    assert ruling.chains == session.duel.chains
    assert board_key(ruling.final) == board_key(session.board())


def the_same_input_gives_the_same_ruling_and_every_step_has_words_and_a_rule(game, session, data):
    scenario = session.scenario()
    # Out of order the plays are mostly illegal, which puts the refusals to the test as well.
    for plays in (scenario["play"], data.draw(st.permutations(scenario["play"]), label="shuffled")):
        first, second = (rule(from_data(scenario | {"play": plays}), game) for _ in range(2))
        told = to_json(first)
        assert told == to_json(second)
        assert account(first).answer
        for step in told["steps"]:
            text = re.sub(r"as in \{.*?\}", "", step["text"])  # an example of a play
            assert text.endswith(".") and "None" not in text and "{" not in text, step
            assert step["rules"] and set(step["rules"]) <= set(game.ruleset.rules), step


def mirrored(value):
    """A and B change names, as keys and as values. What is listed first stays first."""
    if isinstance(value, dict):
        return {mirrored(key): mirrored(item) for key, item in value.items()}
    if isinstance(value, list):
        return [mirrored(item) for item in value]
    return OTHER.get(value, value)


def swapping_the_players_mirrors_the_ruling(game, session, data):
    scenario = session.scenario()
    ruling, mirror = (play_out(from_data(each), game) for each in (scenario, mirrored(scenario)))
    assert (mirror.verdict, mirror.stopped_at, mirror.chains) == (ruling.verdict, ruling.stopped_at, ruling.chains)
    assert board_key(mirrored(mirror.final)) == board_key(ruling.final)


def unwatched_zones(game, session):
    """Where one more card matters to no card on the board, and to no hand limit."""
    nodes = [node for card in session.duel.cards if card.face.node for node in card.face.node.nodes]
    watched = {zone for node in nodes for zone in getattr(node, "zones", None) or ()}
    watched |= {game.hand for node in nodes if getattr(node, "word", "") in ("to-hand", "hand-limit")}
    zones = [zone for zone in (game.banished, game.graveyard, game.hand) if zone not in watched]
    turn_passed = any(step.kind == "turn-begins" or step.facts.get("phase") == "discard" for step in session.duel.steps)
    return [zone for zone in zones if not (zone == game.hand and turn_passed)]


def a_card_that_does_nothing_changes_nothing(game, session, data):
    scenario = session.scenario()
    ruling = play_out(from_data(scenario), game)
    player = data.draw(st.sampled_from("AB"), label="player")
    for zone in unwatched_zones(game, session):
        side = scenario[player] | {zone: [*scenario[player][zone], 1]}
        padded = play_out(from_data(scenario | {player: side}), game)
        padded.final[player][zone].remove(BLANK)
        assert padded.outcome() == ruling.outcome(), zone


PROPERTIES = (
    cards_are_conserved_and_zones_stay_within_their_size,
    the_game_comes_to_rest,
    recorded_play_replays,
    the_same_input_gives_the_same_ruling_and_every_step_has_words_and_a_rule,
    swapping_the_players_mirrors_the_ruling,
    a_card_that_does_nothing_changes_nothing,
)


@SETTINGS
@given(st.data())
def test_random_legal_play(game, data):
    """Finding a line costs more than checking it, so each line is put to every property."""
    session = played(game, data)
    for check in PROPERTIES:
        check(game, session, data)
