"""Effects, and parts of them, that can be shown from their tree never to happen. Each reason says what to write."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.language import tree
from judge.rulebook.errors import Place
from judge.rulebook.files import is_built_in

_OF_PLAYERS = ("turn-player", "summoner", "damaged-players", "takes-damage", "gains-life", "pays-life", "about-to-draw")
"""The subjects, and the engine's moments, whose events are about a player and no card."""
_OF_FIGHTERS = ("attacker", "attack-target", "battlers", "losers", "summoned-cards", "transforming-card")
_ENDS_IN = {
    **dict.fromkeys(("destroyed", "sent-to-graveyard", "discarded", "tributed", "released", "milled"), "graveyard"),
    "fallen": "graveyard",
    "cleared-cards": "graveyard",
    "banished": "banished",
    "added-to-hand": "hand",
    "drawn": "hand",
}
"""For a moment or a subject, the role of the zone in which its card then usually is."""
_FOR_PLAYERS = ("hand-limit", "most-cards", "berserk", "extra-peeks", "normal-summons")
_PLAYERS_DEEDS = ("draw", "draw-for-turn", "battle", "peek", "drawing", "gaining-life")
_FOR_CARDS = (
    *("gain", "fix", "base", "resets", "original", "last"),
    *("negated", "becomes", "also", "as-if-berserk", "control"),
)
_NEEDS_PLAY = {"flip-summon": "flip_summon", "change-position": "change_position", "set-fighter": "flip_summon"}
_CARRIED_OUT_BY = {
    "attack-cost": ("pay-attack-cost", 'Add it to the "do" of the first point of an attack.'),
    "hand-limit": ("discard-to-limit", 'Add it to the "do" of a point of the turn.'),
    "cannot: draw-for-turn": ("draw-for-turn", 'Add it to the "do" of a point of the turn.'),
    "end-battle-phase": ("battle-ended", 'Add "until: battle-ended" to the point that admits attacks.'),
    "cannot: battle": ("battle-forbidden", 'Write "cannot: attack", or "skip" the phase.'),
}
_MOVES = (
    *("banish", "bring-back", "destroy", "discard", "move", "release", "return-to-graveyard", "send"),
    *("special-summon", "to-hand", "tribute"),
)
"""The actions after which a card is no longer the one that a reference meant."""
_IDLE_KEYS = {
    "continuous": ("when", "do", "cost", "target", "limit", "answers", "pledge"),
    "automatic": ("cost", "target", "limit", "answers", "pledge"),
    "procedure": ("when", "do", "target", "answers"),
}


def zones_for(game: Game, kind: str) -> list[str]:
    """Where a card of that kind can be."""
    type_, zones = game.book.types[kind], game.book.zones
    homes = {type_.zone, *(each.deck for each in game.book.types.values() if each is type_ or not each.zone)}
    homes.add(type_.deck or game.draw_deck)
    return [
        name
        for name, zone in zones.items()
        if (kind in zone.holds if zone.holds else name in homes or zone.role not in ("deck", "fighters"))
    ]


def is_examined(game: Game, where: Place) -> bool:
    """Whether these checks are for what is defined *where*. A built-in pool has its scenarios instead."""
    ruleset = game.ruleset
    return ruleset.is_own(where) or (all(map(is_built_in, ruleset.paths)) and not ruleset.cards.folder)


def why_dead(game: Game, face: Face, effect: Effect) -> tuple[str, bool]:
    """What `lint` holds against *effect*, or "", and whether that keeps it from ever being used at all."""
    node = effect.node
    if node is None or not is_examined(game, node.place):
        return "", False
    events = [list(_event(game, face, node, when)) for when in node.when]
    fatal = [
        *_place(game, face, node),
        *(why for each in events for why in each if all(events)),
        *_never_its_turn(game, effect, node),
        *(why for step in node.cost for why in _price(game, step)),
    ]
    return next(iter(fatal or reasons(game, face, effect)), ""), bool(fatal)


def card_faults(game: Game, face: Face) -> Iterator[str]:
    """Printed keys that mean nothing on this kind of card. Each follows the card's name."""
    node = face.node
    if node is None:
        return
    is_fighter = face.type.zone == game.fighters
    if node.most_counters is not None and not node.counter:
        yield 'has "most-counters" but no "counter", which names their kind.'
    for key in (key for key, extra in face.extras.items() if hasattr(extra, "stats") and not is_fighter):
        yield f'is a {face.kind}, which never takes the form under "{key}".'
    kinds = game.book.types
    for subtype in (each for each in node.subtypes if is_fighter and (kinds[each].speed or kinds[each].from_hand)):
        yield f'is a {face.kind}, on which "{subtype}" has no effect. For a fast effect write "quick: true".'
    timed = [each for each in face.effects if each.kind == "activation" and each.when and each.steps]
    if face.type.stays and timed and len(face.effects) == 1 and not timed[0].words & {"bind", "equip", "summon-as"}:
        way_out = f'If it is to happen each time, add "from: {game.supports}".'
        yield f'stays on the field, but its "when" only says when the card itself may be played, once. {way_out}'


def reasons(game: Game, face: Face, effect: Effect) -> Iterator[str]:
    """Why *effect*, or a part of it, can never happen."""
    node = effect.node
    if node is None:
        return
    yield from _place(game, face, node)
    for when in node.find(tree.When):
        yield from _event(game, face, node, when)
    yield from _keys(game, face, effect, node)
    for cards in node.find(tree.Cards):
        yield from _selector(game, node, cards)
    for step in node.find(tree.Step):
        yield from _step(game, face, node, step)
    yield from _lost_references((*node.cost, *node.do), {})
    for grants in node.find(tree.Grants):
        yield from _grants(game, grants)
    for term in node.terms("conditions", "compare"):
        if all(each is None for each in term.keys.values()):
            yield 'its "compare" has nothing to compare with. Add "min", "max" or "equals" beside it.'
    yield from _needs_of_the_graph(game, node)
    spans = [(each.min, each.max) for each in node.find(tree.Span)]
    for low, high in (*spans, *((each["min"], each["max"]) for each in node.terms("conditions", "compare"))):
        if type(low) is int and type(high) is int and low > high:
            yield f"nothing is both at least {low} and at most {high}."


def _needs_of_the_graph(game: Game, node: tree.Effect) -> Iterator[str]:
    """Some words only leave something for a procedure or a guard to act on."""
    words = {term.word for term in node.find(tree.Term)}
    words |= {f"cannot: {deed}" for term in node.terms("grants", "cannot") for deed in term.value}
    for word in sorted(words & _CARRIED_OUT_BY.keys()):
        needed, way_out = _CARRIED_OUT_BY[word]
        if needed not in f"{game.ruleset.data['timing']} {game.ruleset.data['phases']}":
            yield f'"{word}" needs "{needed}" in the timing graph, which lacks it. {way_out}'


def _place(game: Game, face: Face, node: tree.Effect) -> Iterator[str]:
    if not face.kind or not node.zones:
        return
    possible = [*zones_for(game, face.kind), *face.guises]
    is_placed = any(step.word == "summon-as" for each in face.effects if each.node for step in each.node.steps)
    if not set(node.zones) & set(possible) and not is_placed and not face.lends:
        yield f'a {face.kind} is never in "{node.zones[0]}". After "from", use one of: {", ".join(possible)}.'
    is_lasting = node.kind == "continuous" or (node.kind in ("trigger", "automatic") and node.when)
    is_lasting = is_lasting and not (
        node.always or node.even_face_down or any(each.is_about_self for each in node.when)
    )
    stays = face.type.stays or any(each.words & {"equip", "place-card", "summon-as"} for each in face.effects)
    if is_lasting and node.zones == (game.supports,) == (face.type.zone,) and not stays:
        staying = [name for name, each in game.book.types.items() if each.stays and not each.attaches]
        way_out = f'Make it "{staying[0]}", or use' if staying else "Use"
        yield f'the card does not stay on the field. {way_out} "do: {{apply: ...}}" for an effect that lingers.'


def _event(game: Game, face: Face, node: tree.Effect, when: tree.When) -> Iterator[str]:
    moment = game.book.moments.get(when.moment)
    about = (moment and moment.about) or when.moment
    if about in _OF_PLAYERS and not isinstance(when.who, tree.Term) and when.who != "any":
        yield f'"{when.moment}" is about a player, and never about a card. Write "{when.moment}: you", or "opponent".'
    if not when.is_about_self or when not in node.when or len(node.when) > 1 or node.kind == "automatic":
        return
    zones = node.zones or (game.hand, game.supports)
    if face.rule:
        yield f'a rule is no card, so "{when.moment}: self" never comes. Write "any", a player or filters.'
    elif about in _OF_FIGHTERS and face.type.zone != game.fighters and not node.zones_given:
        yield f'"{when.moment}" never befalls a {face.kind}. In place of "self" write "you", "opponent" or filters.'
    elif about in _OF_FIGHTERS and about != "losers" and game.fighters not in zones:
        yield f'at "{when.moment}" the card is in "{game.fighters}". Leave out "from".'
    elif about in (*_ENDS_IN, "leaves-field", "returned") and set(zones) <= {*game.field_zones, game.hand}:
        role = _ENDS_IN.get(about)
        is_in_hand = game.hand in zones and node.zones_given and role in ("hand", None)
        if not is_in_hand and not (when.facts.get("to") and set(when.facts["to"]) & set(zones)):
            zone = getattr(game, role) if role else "anywhere"
            yield f'by "{when.moment}" the card has left the place where the effect works. Write "from: {zone}".'


def _keys(game: Game, face: Face, effect: Effect, node: tree.Effect) -> Iterator[str]:
    for key in (key for key in _IDLE_KEYS.get(node.kind, ()) if getattr(node, key)):
        way_out = {
            "continuous": 'Make it a second effect; what is to linger goes in "do: {apply: ...}".',
            "automatic": 'Write "automatic: false", or say it in "do" or "if".',
        }
        yield f'"{key}" has no effect beside "{node.kind}". {way_out.get(node.kind, "Make it a second effect.")}'
    if any(each.until for each in node.continuous):
        yield '"until" has no effect under "continuous". For a time, write "do: {apply: {..., until: ...}}".'
    if node.kind != "procedure" and (node.position or node.on_arrival or node.onto):
        yield '"position", "with" and "onto" belong to a "procedure", or beside "special-summon".'
    if node.kind == "procedure" and "special_summon" not in game.words.verbs:
        yield 'this game has no summon without a chain. Write "from" and "do: {special-summon: self}".'
    if node.kind == "automatic" and not (node.when or node.condition or node.during or node.turn):
        yield 'it would happen again and again without end. Give it "when" or "if".'
    yield from _never_its_turn(game, effect, node)
    if node.mandatory and node.kind in ("ignition", "activation") and not node.answers:
        yield 'nothing sets off a "mandatory" effect that has no "when".'
    ends = {label for point in game.book.timing.values() for label in point.expires}
    if node.limit and node.limit.per in ("turn", "damage-step") and node.limit.per not in ends:
        yield f'no point has "expires: {node.limit.per}", so its "limit" would never be renewed.'


def _never_its_turn(game: Game, effect: Effect, node: tree.Effect) -> Iterator[str]:
    is_slow = node.kind == "ignition" and not any(each.admits & effect.classes for each in game.nodes.values())
    if is_slow and node.turn == "opponent":
        yield 'a slow effect is used only in its own player\'s turn. Add "quick: true".'


def _selector(game: Game, node: tree.Effect, cards: tree.Cards) -> Iterator[str]:
    is_nested = any(node.terms("actions", "later", "perform", "copy-effect")) or any(
        node.terms("grants", "effects", "instead")
    )
    if "target" in cards.of and not node.target and not is_nested:
        yield 'it speaks of its "target", but has none. Add "target: {...}" to the effect.'
    if {"subject", "victim"} & set(cards.of) and not node.when and not is_nested:
        yield f'it speaks of "{cards.of[0]}", a card of the event that sets it off, but has no "when".'
    if "answered" in cards.of and not node.answers and not is_nested and not any(node.terms("grants")):
        yield 'it speaks of the link "answered", but has no "answers".'
    kinds = cards.filters.get("kind") or ()
    if kinds and cards.zones and not any(set(cards.zones) & set(zones_for(game, kind)) for kind in kinds):
        where = ", ".join(zones_for(game, kinds[0]))
        yield f'no {kinds[0]} is ever in "{cards.zones[0]}". After "from", use one of: {where}.'


def _step(game: Game, face: Face, node: tree.Effect, step: tree.Step) -> Iterator[str]:
    action, cards, book = step.action, step.cards, game.book
    if action is None:
        return
    if step.word == "add-counter" and action["on"].is_self and not action["among"] and action.value != face.counter:
        is_loose = action.value in (book.counter, *book.values.get("counter", ()))
        if not is_loose:
            yield f'the card cannot hold a "{action.value}" counter. Give the card "counter: {action.value}".'
    cards = node.target if cards and cards.of == ("target",) else cards
    kinds = ([face.kind] if cards.is_self and face.kind else cards.filters.get("kind") or ()) if cards else ()
    holds = book.zones[game.hand].holds
    if step.word == "to-hand" and kinds and holds and not set(kinds) & set(holds):
        yield f'a {kinds[0]} is never in a hand, so it would go to its deck. Write "to-deck".'
    if step.word == "change-position" and len(book.zones[game.fighters].positions) < 2 and action["to"] != "set":
        yield "in this game a card has no position to change to."
    if step.word == "special-summon" and kinds and all(book.types[each].zone != game.fighters for each in kinds):
        yield f'a {kinds[0]} cannot be summoned. "summon-as" makes it another kind of card first.'
    if step.word in ("damage", "gain-life", "draw", "lose-life") and type(action.value) is int and action.value <= 0:
        yield f'"{step.word}: {action.value}" does nothing. The amount must be 1 or more.'
    yield from _price(game, step)


def _lost_references(steps: Sequence[tree.Step], gone: Mapping[str, str]) -> Iterator[str]:
    """*gone* has the references whose cards the effect has surely moved by now, each with the word that did it."""
    for step in steps:
        if (action := step.action) is None:
            continue
        for name in (each.of[0] for each in _acted_on(action) if len(each.of) == 1 and each.of[0] in gone):
            way_out = f'Write "as: moved" beside "{gone[name]}", and then "moved" in place of "{name}".'
            yield f'after "{gone[name]}" the card is no longer "{name}", so "{step.word}" misses it. {way_out}'
        if step.word in ("do", "later"):
            yield from _lost_references(action.value["do"] if step.word == "later" else action.value, gone)
        moved = step.cards.of if step.word in _MOVES and step.cards and step.cards.is_bare else ()
        before = {name: word for name, word in gone.items() if name != step.name}
        after = before | {name: step.word for name in moved if name != step.name}
        yield from _lost_references((*step.also, *step.then), after)
        yield from _lost_references(step.otherwise, before)
        gone = before if step.condition or step.optional or step.otherwise else after


def _acted_on(action: tree.Term) -> Iterator[tree.Cards]:
    """What stands under `with` is about the cards that arrive, though it calls them `self`."""
    for value in (action.value, *(each for key, each in action.keys.items() if key != "with")):
        for each in value if type(value) is tuple else (value,):
            if isinstance(cards := each.to if isinstance(each, tree.Grants) else each, tree.Cards):
                yield cards


def _price(game: Game, step: tree.Step) -> Iterator[str]:
    for name, amount in step.action.value.items() if step.action and step.word == "spend" else ():
        most = game.book.resources[name].most
        most = game.value(most) if isinstance(most, str) else most
        if type(amount) is int and most is not None and amount > most:
            yield f"it needs {amount} {name}, and nobody can have more than {most}."


def _grants(game: Game, node: tree.Grants) -> Iterator[str]:
    for term in node.all:
        deeds = (
            term.value
            if term.word == "cannot"
            else [each["of"] for each in term.value]
            if term.word == "instead"
            else ()
        )
        said = next((each for each in deeds if each in _PLAYERS_DEEDS), None)
        if (said or term.word in _FOR_PLAYERS) and not node.player:
            yield f'"{said or term.word}" concerns a player, not a card. Add "player: you", "opponent" or "both".'
        is_immunity = any(each in ("be-destroyed", "be-targeted", "be-negated") for each in deeds)
        if term.word in _FOR_CARDS and node.player and not is_immunity:
            yield f'"{term.word}" concerns cards, not a player. In place of "player" write "to: {{side: you}}".'
        for deed in (each for each in deeds if each in _NEEDS_PLAY and _NEEDS_PLAY[each] not in game.words.verbs):
            yield f'this game has no "{deed}" to forbid.'
