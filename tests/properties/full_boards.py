"""Random games on full boards, dealt from every card that a ruleset models."""

import json
from functools import cache
from random import Random

from judge.questions.session import Session
from judge.scenario.board import board_key
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out
from judge.wording.rulings import to_json

ERAS = ("ygo-2009", "edison", "modern")
PLAYS = 25


@cache
def pool(game):
    faces = (game.face(name) for name, card in game.ruleset.cards.items() if not card.get("unmodelled"))
    faces = [face for face in faces if not face.type.vanishes]
    main = [face for face in faces if not face.type.deck or face.type.deck == game.draw_deck]
    return {
        "main": main,
        "extra": [face for face in faces if face not in main],
        "monsters": [face for face in faces if face.type.zone == game.fighters],
        "spells": [face for face in faces if face.type.zone == game.supports and not face.type.takes_no_slot],
    }


def deal(game, chance):
    """Nearly full fields, and hands, graveyards and decks of real cards, with copies among them."""
    faces = pool(game)

    def some(kind, least, most):
        picked = chance.choices(faces[kind], k=chance.randint(least, most))
        return picked[:-1] + picked[:1] if chance.random() < 0.3 else picked

    def spell(face):
        is_up = face.type.stays and not face.type.attaches and chance.random() < 0.4
        return {"card": face.name, "position": "face-up" if is_up else "set"}

    def side():
        positions = ("attack", "attack", "defense", "set")
        sizes = {"hand": (4, 7), "graveyard": (3, 8), "banished": (0, 2), "deck": (10, 16)}
        return {
            "monsters": [{"card": face.name, "position": chance.choice(positions)} for face in some("monsters", 3, 5)],
            "spells": [spell(face) for face in some("spells", 3, 5)],
            "extra": [face.name for face in some("extra", 3, 6)],
            **{zone: [face.name for face in some("main", *size)] for zone, size in sizes.items()},
        }

    while True:
        board = {"phase": chance.choice(("main", "main", "battle", "standby", "end")), "A": side(), "B": side()}
        if play_out(from_data(board), game).verdict != "error":
            return board


def fault_of(game, seed):
    """What went wrong in the game of that seed, with its scenario; or None if it ended and replays."""
    chance = Random(f"{game.name} {seed}")
    session = Session(game, deal(game, chance))
    session.play_at_random(chance, PLAYS)
    scenario = json.loads(json.dumps(session.scenario()))
    if session.stop or not (session.at_rest or session.duel.winner):
        return f"it is stuck: {session.stop and session.stop.why.kind}", scenario
    ruling = play_out(from_data(scenario), game)
    if ruling.verdict != "legal":
        return f"its line is {ruling.verdict}: {to_json(ruling)['reason']}", scenario
    if ruling.chains != session.duel.chains or board_key(ruling.final) != board_key(session.board()):
        return "its line gives another ruling", scenario
    if unused := [warning.facts for warning in ruling.warnings if warning.kind == "unused"]:
        return f"its line gives what nothing asks for: {unused[0]}", scenario
    return None
