"""The plays that bring an event about: a battle, a summon, a card's effect, a phase. The engine tells which do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.language import tree
from judge.questions.staging.filler_cards import (
    STRONG,
    WEAK,
    Wanted,
    fill,
    maker_of,
    played_to,
    refitted,
    strength,
    tool,
    transformable,
    wanted_by,
)
from judge.questions.staging.needs import supply
from judge.questions.staging.sketch import Piece, Sketch, attack_phase, face_named, main_phase, other

_BY_EFFECT: dict[str, tuple[tuple[str, str], ...]] = {
    "destroyed": (("destroy", "field"),),
    "leaves-field": (("destroy", "field"), ("to-hand", "field")),
    "sent-to-graveyard": (("destroy", "field"), ("discard", "hand"), ("send", "deck"), ("send", "field")),
    "tributed": (("tribute", "field"),),
    "released": (("release", "field"),),
    "discarded": (("discard", "hand"),),
    "milled": (("send", "deck"),),
    "banished": (("banish", "field"), ("banish", "graveyard")),
    "returned": (("to-hand", "field"), ("to-deck", "field")),
    "added-to-hand": (("to-hand", "deck"), ("to-hand", "field")),
    "changes-position": (("change-position", "field"),),
    "changes-control": (("take-control", "field"),),
}
"""For a moment that the engine raises, the actions that bring it about and where their card must be."""
_TO_A_PLAYER = {"takes-damage": "damage", "gains-life": "gain-life", "drawn": "draw"}
_IN_BATTLE = ("deals-battle-damage", "destroyed", "leaves-field", "sent-to-graveyard", "flipped", "takes-damage")
_OF_ONES_OWN = ("tribute", "release")
_OF_A_LINK = ("resolved", "chain-resolved")
_DEEDS = {
    "destroy": "destruction",
    "banish": "banishing",
    "to-hand": "return-to-hand",
    "to-deck": "return-to-deck",
    "send": "send-to-graveyard",
    "change-position": "position-change",
    "take-control": "take-control",
    "gain-life": "healing",
    "special-summon": "revival",
    "damage": "burn",
}
"""What a tool is called, where the word of its action will not do."""


def face_of(game: Game, piece: Piece) -> Face:
    return game.defined(piece.name, piece.definition) if piece.definition else face_named(game, piece.name)


def use_tool(
    sketch: Sketch, side: str, action: str, effect: Mapping[str, Any], play: Mapping[str, Any], **manner: Any
) -> Sketch:
    """*side* uses a card that has *effect*. In the other player's turn it is a fast one."""
    fast = manner.pop("fast", False) or side != sketch.whose_turn
    wanted, zone = tool(sketch.game, _DEEDS.get(action, action), effect, fast=fast, **manner)
    sketch, piece = fill(sketch, wanted, side, zone, "tool")
    return sketch.then({"activate": piece.ref, **play})


def affect(sketch: Sketch, action: str, subject: Piece, side: str | None = None, **manner: Any) -> Sketch:
    """A card's effect does *action* to *subject*, where it is: a card of the other player's, if that is in play."""
    subject, game = sketch[subject], sketch.game
    on_field = subject.zone in game.field_zones
    side = side or (other(subject.side) if on_field and action not in _OF_ONES_OWN else subject.side)
    chosen = {"from": "field" if on_field else subject.zone, "side": "you" if side == subject.side else "opponent"}
    if action in _OF_ONES_OWN or game.role[subject.zone] in ("hand", "deck"):
        return use_tool(sketch, side, action, {"do": {action: chosen}}, {"choose": subject.ref}, **manner)
    effect = {"target": chosen, "do": {action: "target"}}
    return use_tool(sketch, side, action, effect, {"target": subject.ref}, **manner)


def attack(sketch: Sketch, attacker: Piece, target: Piece | None) -> Sketch | None:
    ready = sketch.in_phase(attack_phase(sketch.game), attacker.side)
    rule = sketch.game.ruleset.options.get("direct-attacks")
    if target and rule and rule.value == "only":  # a card comes into a battle only by blocking
        return ready and ready.then({"attack": attacker.ref}, {"block": target.ref})
    return ready and ready.then({"attack": attacker.ref, **({"target": target.ref} if target else {})})


def battles(sketch: Sketch, card: Piece, foe: Wanted, *, face_down: bool = False) -> Iterator[Sketch]:
    """*card* wins and loses, as the attacker and as the target, attacks directly, and attacks a defender."""
    game = sketch.game
    positions = game.book.zones[game.fighters].positions
    if face_down and "set" in positions:
        sketch = sketch.stated(card, position="set")
    guards = [{"position": each} for each in positions[1:]]
    ways: list[tuple[int, bool, Wanted]] = [(STRONG, False, {}), (WEAK, False, {})]
    ways = ways if face_down else [(WEAK, True, {}), *ways, (STRONG, True, {})]
    for value, attacks, state in [*ways, *((WEAK, True, each) for each in guards if not face_down)]:
        board, rival = fill(sketch, strength(game, value) | foe | state, other(card.side), game.fighters, "foe")
        yield from filter(None, [attack(board, card, rival) if attacks else attack(board, rival, card)])
    yield from filter(None, [None if face_down else attack(sketch, card, None)])
    if len(positions) > 1 and not face_down:
        guarded = sketch.stated(card, position=positions[1])
        board, rival = fill(guarded, strength(game, WEAK) | foe, other(card.side), game.fighters, "foe")
        yield from filter(None, [attack(board, rival, card)])


def direct_attack(sketch: Sketch, side: str, wanted: Wanted | None = None) -> Sketch | None:
    board, attacker = fill(sketch, wanted or {}, side, sketch.game.fighters, "foe")
    return attack(board, attacker, None)


def summons(sketch: Sketch, card: Piece, how: tuple[str, ...] = (), **manner: Any) -> Iterator[Sketch]:
    """*card* is summoned in each way that it has and that *how* allows, from wherever that needs it to be."""
    game, face = sketch.game, face_of(sketch.game, card)
    ready, verbs = sketch.in_phase(main_phase(game), card.side), game.words.verbs
    if ready is None:
        return
    if card.definition and "special" in how and not face.effects and "special_summon" in verbs:
        own_way = {"effects": {"procedure": "own"}, "called": f"{card.name} that summons itself"}
        board = refitted(ready.changed(card, zone=game.hand), replace(card, zone=game.hand, state={}), own_way)
        yield board.then({"special_summon": card.ref})
    procedures = [each.node for each in face.effects if each.node and each.kind == "procedure"]
    if "no-normal-summon" not in face.limits and (not how or {"normal", "tribute"} & set(how)):
        yield _normal_summon(ready, card, face)
    for procedure in (each for each in procedures if not how or {"special", "own-way", each.procedure} & set(how)):
        board = ready.changed(card, zone=(procedure.zones or (game.hand,))[0], state={})
        yield supply(board, board[card], procedure)[0].then({"special_summon": card.ref})
    if "flip_summon" in verbs and "flip" in how:
        yield ready.changed(card, zone=game.fighters, state={"position": "set"}).then({"flip_summon": card.ref})
    if "no-special-summon" not in face.limits and (not how or set(how) - {"normal", "tribute", "flip"}):
        yield affect(ready.changed(card, zone=game.graveyard, state={}), "special-summon", card, **manner)
        home = face.type.deck or game.draw_deck
        if manner.get("like") and home in game.decks:
            yield affect(ready.changed(card, zone=home, state={}), "special-summon", card, **manner)


def _normal_summon(sketch: Sketch, card: Piece, face: Face) -> Sketch:
    game = sketch.game
    verb = next(verb for name, verb in game.words.verbs.items() if verb.summons)
    if verb.modes:  # it takes the top of a deck
        return sketch.changed(card, zone=face.type.deck or game.draw_deck, state={}).then({verb.name: verb.modes[0]})
    sketch, tributes = sketch.changed(card, zone=game.hand, state={}), []
    materials = (each for each in (face.node.find(tree.Cards) if face.node else ()) if each.of == ("materials",))
    wanted = next((wanted_by(game, each.filters) for each in materials), {})
    for _ in range(verb.fighters_needed(game, face)):
        sketch, piece = fill(sketch, wanted, card.side, game.fighters, "tribute")
        tributes.append(piece.ref)
    return sketch.then({verb.name: card.ref, **({"tribute": tributes} if tributes else {})})


def such_links(sketch: Sketch, user: Piece, links: tree.LinkFilter) -> Iterator[Sketch]:
    """For each of *links*, a chain starts with a card that is made to fit it."""
    game = sketch.game
    for link in links:
        said = {term.word: term.value for term in link}
        side = user.side if "by" in said and said["by"].word == "you" else other(user.side)
        ready, like = sketch.in_phase(main_phase(game), side) or sketch, maker_of(game, link)
        would = {key: value for key, value in said.get("would", {}).items() if value}
        action = next(iter([*said.get("could", ()), *would]), "destroy" if "targets" in said else "gain-life")
        aim = said.get("targets") or would.get("destroy")
        if action in _TO_A_PLAYER.values():
            victim = "you" if would.get(action) and (would[action].word == "you") == (side == user.side) else "opponent"
            effect = {action: 1 if action == "draw" else 500, **({"player": victim} if would else {})}
            yield use_tool(ready, side, action, {"do": effect}, {}, like=like)
        elif aim and (aim.is_self or (user.zone == game.fighters and not aim.filters.all)):
            yield affect(ready, action, user, side, like=like)
        elif aim or action in (*_DEEDS, "take-from"):
            wanted = wanted_by(game, aim.filters) if aim else {}
            owner = other(user.side) if aim and aim.side and aim.side.word == "opponent" else user.side
            zones = would.get("take-from") or [game.graveyard] * (action == "special-summon") or (aim and aim.zones)
            zone = zones[0] if zones and zones[0] not in game.field_zones else played_to(game, wanted)
            board, card = fill(ready, wanted, owner if aim else side, zone, "affected")
            yield affect(board, "banish" if action == "take-from" else action, card, side, like=like)


def first_links(sketch: Sketch, side: str, victim: Piece | None) -> Iterator[Sketch]:
    """*side* starts a chain, with each kind of card and each of the deeds that cards answer."""
    game = sketch.game
    ready = sketch.in_phase(main_phase(game), side) or sketch
    for kind in (name for name, each in game.book.types.items() if each.zone):
        board, target = (ready, victim) if victim else fill(ready, {}, other(side), game.fighters, "affected")
        yield affect(board, "destroy", target, side, kind=kind)
        yield use_tool(ready, side, "gain-life", {"do": {"gain-life": WEAK}}, {}, kind=kind)
    board = fill(
        fill(ready, {}, other(side), game.fighters, "affected")[0], {}, other(side), game.fighters, "affected"
    )[0]
    yield use_tool(board, side, "destroy", {"do": {"destroy": {"side": "opponent", "count": "all"}}}, {})
    yield use_tool(ready, side, "damage", {"do": {"damage": 500}}, {})
    board, buried = fill(ready, {}, side, game.graveyard, "affected")
    yield affect(board, "special-summon", buried, side)
    for moment in [name for name, each in game.book.moments.items() if each.about == "summoned-cards"][-1:]:
        effects = {"when": {moment: "self"}, "do": {"gain-life": WEAK}}
        wanted = {"effects": effects, "called": "a card with a summon trigger"}
        board, piece = fill(ready, wanted, side, game.hand, "tool")
        yield from (each.then({"activate": piece.ref}) for each in summons(board, piece, ("normal",)))


def occasions(
    sketch: Sketch, user: Piece, when: tree.When, foe: Wanted, subject: Wanted
) -> Iterator[tuple[Sketch, str | None]]:
    """Boards on which *when* may come about for *user*, each with the timing point that a play must then wait for."""
    game, moment = sketch.game, sketch.game.book.moments.get(when.moment)
    about = moment.about if moment else None
    is_theirs = isinstance(when.who, tree.Term) and when.who.word == "opponent"
    if about == "turn-player":
        is_any = bool(sketch.plays) and not isinstance(when.who, tree.Term)
        yield from _phases(sketch, when.moment, sketch.whose_turn) if is_any else ()
        yield from _phases(sketch, when.moment, other(user.side) if is_theirs else user.side)
        return
    if when.moment in _OF_A_LINK:
        yield from ((each, None) for each in such_links(sketch, user, when.by_card))
        yield from ((each, None) for each in first_links(sketch, user.side, None))
        return
    if when.moment in ("about-to-draw", "drawn"):
        side = other(user.side) if is_theirs or (when.player and when.player.word == "opponent") else user.side
        if board := sketch.in_phase(main_phase(game), other(side)):
            first = next(iter(game.book.phases))
            yield board.then({"phase": first}), game.book.phases[first].begins
            yield board.then({"phase": first}), None
    if about == "summoner":
        board, card = fill(sketch, {}, other(user.side) if is_theirs else user.side, game.fighters, "subject")
        yield from ((each, None) for each in summons(board, card, ("normal",)))
    if about == "transforming-card":
        subject = subject | transformable(game)
    if about == "damaged-players" or when.moment in _TO_A_PLAYER:
        side = other(user.side) if is_theirs else user.side
        boards = [direct_attack(sketch, other(side), foe)] if when.moment not in ("gains-life", "drawn") else []
        if action := _TO_A_PLAYER.get(when.moment):
            effect = {"do": {action: 1 if action == "draw" else 500, "player": "opponent"}}
            boards.append(use_tool(sketch.in_phase(None, other(side)) or sketch, other(side), action, effect, {}))
        yield from ((each, None) for each in boards if each)
    for board, card in _subjects(sketch, user, when, subject):
        rival = foe | (wanted_by(game, when.other.filters) if when.other else {})
        yield from ((each, None) for each in _to_a_card(board, card, when, about, rival, user.side))


def _phases(sketch: Sketch, moment: str, side: str) -> Iterator[tuple[Sketch, str | None]]:
    game, order = sketch.game, list(sketch.game.book.phases)
    for node in (each for each in game.nodes.values() if moment in each.point.announces and each.point.phase):
        phase = node.point.phase or ""
        if game.book.phases[phase].begins == node.id and (board := sketch.in_phase(phase, side)):
            yield board, None
            continue
        before = [order[order.index(phase) - back] for back in (1, 2) if back <= len(order)]
        for start in (phase, *before[: 1 + any("=" in each for each in game.book.phases[before[0]].if_)]):
            if board := sketch.in_phase(start, side if order.index(start) <= order.index(phase) else other(side)):
                for later in (order * 2)[order.index(start) + 1 :][:2]:  # a reading may leave the next one out
                    yield board.then({"phase": later}), node.id


def _subjects(sketch: Sketch, user: Piece, when: tree.When, wanted: Wanted) -> Iterator[tuple[Sketch, Piece]]:
    game, who = sketch.game, when.who
    if who == "self" or (who == "host" and "attached_to" in sketch[user].state):
        yield sketch, sketch[user] if who == "self" else sketch[sketch[user].state["attached_to"]]
        return
    wanted = wanted | (wanted_by(game, who) if isinstance(who, tree.Filters) else {})
    player = who if isinstance(who, tree.Term) else when.player
    is_yours = who.get("yours") if isinstance(who, tree.Filters) else None
    sides = {"you": [user.side], "opponent": [other(user.side)]}.get(player.word if player else "")
    for side in sides or ([user.side] if is_yours else [other(user.side), user.side]):
        yield fill(sketch, wanted, side, played_to(game, wanted), "subject")


def _to_a_card(
    sketch: Sketch, card: Piece, when: tree.When, about: str | None, foe: Wanted, you: str
) -> Iterator[Sketch]:
    game, face = sketch.game, face_of(sketch.game, card)
    like = maker_of(game, when.by_card[0]) if when.by_card else {}
    doer = when.by or next((term.value for link in when.by_card for term in link if term.word == "by"), None)
    by = (you if doer.word == "you" else other(you)) if doer else None
    is_placed = card.zone in game.field_zones or sketch.has_played(card)
    on_field = sketch if is_placed else to_field(sketch, card)
    card = on_field[card]
    if about == "summoned-cards":
        yield from summons(sketch, sketch[card], when.facts.get("how", ()), like=like)
    elif about == "link-targets":
        for kind in (name for name, each in game.book.types.items() if each.zone):
            turns = len(game.book.zones[game.fighters].positions) > 1
            yield affect(on_field, "change-position" if turns else "pick", card, by, kind=kind)
    elif about == "affected-cards":
        yield affect(on_field, "take-control", card, by)
        yield affect(on_field, "destroy", card, by)
    elif about in ("link", "resolved-link", "cleared-cards"):
        yield from summons(sketch, sketch[card]) if face.type.zone == game.fighters and not card.is_filler else ()
        yield from first_links(sketch, card.side, None) if card.is_filler else ()
    elif about == "transforming-card":
        yield affect(on_field, "transform", card, card.side)
    elif about and face.type.zone == game.fighters:
        yield from battles(on_field, card, foe)
        yield from battles(on_field, card, foe, face_down=True)
    if about is not None:
        return
    if when.moment == "flipped":
        yield from summons(on_field, card, ("flip",))
    if when.moment == "is-set" and (ready := sketch.in_phase(main_phase(game), card.side)):
        yield ready.changed(card, zone=game.hand, state={}).then({"set": card.ref})
    if host := card.state.get("attached_to"):  # the rules send it after its host
        yield affect(on_field, "destroy", on_field[host])
        yield from battles(on_field, on_field[host], foe)
    fights = when.moment in _IN_BATTLE and face.type.zone == game.fighters
    for action, origin in _BY_EFFECT.get(when.moment, ()):
        zone = (face.type.deck or game.draw_deck) if origin == "deck" else origin
        board = on_field if origin == "field" else sketch.changed(card, zone=zone, state={})
        sides = [by] if by or origin == "field" else [None, other(card.side)]
        yield from (affect(board, action, card, side, like=like) for side in sides if board[card].zone in game.role)
        if fights and origin == "field":
            fights = False
            yield from battles(on_field, card, foe)
    yield from battles(on_field, card, foe, face_down=when.moment == "flipped") if fights else ()


def to_field(sketch: Sketch, card: Piece) -> Sketch:
    """*card* starts on the field instead, face-up if it can stay so."""
    game, face = sketch.game, face_of(sketch.game, card)
    sketch = sketch.changed(card, zone=face.type.zone or game.fighters, state={})
    if face.type.attaches:
        target = next((each.node.target for each in face.effects if each.node and each.node.target), None)
        side = other(card.side) if target and target.side and target.side.word == "opponent" else card.side
        sketch, host = fill(sketch, wanted_by(game, target.filters) if target else {}, side, game.fighters, "host")
        return sketch.stated(card, attached_to=host.ref)
    return sketch.stated(card, position="face-up") if face.type.stays else sketch
