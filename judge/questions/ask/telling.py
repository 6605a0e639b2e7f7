"""Says how a question was understood, and why the answer is what it is."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.state.game import Game
from judge.questions.ask.barriers import barrier
from judge.questions.ask.search import Attempt
from judge.questions.ask.story import ANY, Event, Story, Thing
from judge.scenario.ruling import Ruling
from judge.wording.headline import headline, told
from judge.wording.phrases import series, stat_name
from judge.wording.sentences import Narrator

_PLAYERS = {"A": "you", "B": "your opponent"}
_OWNERS = {"A": "your", "B": "their"}
_VERBS = {
    "destroy": ("destroy", "destroyed"),
    "banish": ("banish", "banished"),
    "bounce": ("return to the hand", "returned to the hand"),
    "spin": ("return to the deck", "returned to the deck"),
    "steal": ("take control of", "taken by the other player"),
    "search": ("add to the hand", "added to the hand"),
    "send": ("send to the graveyard", "sent to the graveyard"),
    "tribute": ("tribute", "tributed"),
    "flip": ("flip", "flipped face-up"),
    "hit": ("affect", "affected"),
    "lose": ("beat", "beaten in battle"),
    "perish": ("remove", "sent to the graveyard or banished"),
    "leave": ("remove", "removed from the field"),
    "boost": ("change the strength of", "changed in strength"),
    "boosted": ("boost", "stronger"),
    "weakened": ("weaken", "left weaker"),
    "negate": ("negate", "negated"),
    "stop": ("stop", "stopped"),
}
_STATES = {
    "works": "get its effect",
    "miss": "miss the timing",
    "links": "take a chain link",
    "mandatory": "have to activate",
    "optional": "have an optional effect",
    "limited": "have a limit of once a turn",
    "costs": "have that as a cost",
    "finish": "end the battle phase",
    "heal": "gain life",
    "pierce": "deal piercing damage",
    "connect": "go on with its attack",
    "search": "add a card to the hand",
}
_FLAGS = {
    "twice": "a second time",
    "free": "with no tribute",
    "priority": "before the opponent can answer the summon",
    "on-summon": "in answer to the summon",
    "ahead": "before the summoned card's effect can be activated",
    "in-battle": "in one battle",
}
_TURNS = {"A": "in your turn", "B": "in their turn", "same": "in the same turn", "first": "in the first turn"}
_TURNS |= {"last": "in the turn before", "next": "in a later turn"}


def _named(game: Game, thing: Thing) -> str:
    kind = (
        "card"
        if thing.kind == ANY
        else next(name for name, each in game.book.types.items() if each.zone == game.fighters)
    )
    name = thing.name or kind
    if thing.names:
        name = "/".join(dict.fromkeys(str(game.face(each).kind) for each in thing.names))
    elif thing.name and name not in game.ruleset.cards:
        name = name.partition(" ")[2]
    position = {"set": "face-down", "face-up": "face-up", None: None}.get(thing.position, f"{thing.position} position")
    traits = [
        f"{value} {stat_name(key)}" if isinstance(value, int) else str(value) for key, value in thing.traits.items()
    ]
    zone = f"(from the {thing.zone})" if thing.zone not in (None, "field") else None
    return " ".join(filter(None, [_OWNERS.get(thing.side or "", "the"), position, thing.size, *traits, name, zone]))


def _clause(game: Game, event: Event) -> tuple[str, str, str]:
    """A subject, a verb in its plain form, and the rest."""
    agent, patient = (_named(game, each) if each else "" for each in (event.agent, event.patient))
    patient = "itself" if event.patient and event.patient is event.agent else patient
    verb, owner = event.verb, event.agent or event.patient
    player = _PLAYERS.get(str(owner and owner.side), "you")
    part = f"the {event.against} of " if event.against else ""
    if verb == "use":
        player = _PLAYERS[str(event.player)] if "borrowed" in event.flags else player
        return player, "activate", agent + (f" on {part}{patient}" if patient else "")
    if verb == "attack":
        return agent, "attack", "directly" if not event.patient else "" if event.patient.tacit else patient
    if verb in ("summon", "set", "position") and not event.agent:
        how = {"revive": "special", "position": ""}.get(event.how or "", event.how or "")
        return player, "change the position of" if verb == "position" else f"{how} {verb}".strip(), patient
    if verb == "summon":
        what = patient or ("tokens" if event.aspect == "token" else "a card")
        return agent, "summon", what + (f" in {event.position} position" if event.position else "")
    if verb == "damage":
        what = " ".join(str(each) for each in (event.amount, event.how, "damage") if each)
        taker = _PLAYERS.get(event.player or "")
        return (
            (agent, "deal", what + (f" to {taker}" if taker else "")) if agent else (taker or "a player", "take", what)
        )
    if verb == "speed":
        return agent, "have", f"speed {event.amount}"
    if verb == "calculated":
        return "damage", "get", "calculated"
    if verb == "refund":
        return "the cost", "get", "paid back"
    if verb == "replay":
        return "the attack", "get", "replayed"
    active, passive = _VERBS.get(verb, (verb, f"{verb}ed"))
    cause = {"battle": " by battle", "effect": " by an effect", "cost": " as a cost"}.get(event.how or "", "")
    if not agent and patient:
        return patient, "get", passive + cause
    first, _, rest = (active if patient else _STATES.get(verb, active)).partition(" ")
    return agent or _PLAYERS.get(event.player or "A", "you"), first, " ".join(f"{rest} {part}{patient}{cause}".split())


def _sentence(game: Game, event: Event, mode: str | None) -> str:
    subject, verb, rest = _clause(game, event)
    more = (
        [f"in answer to {_named(game, event.answers)}"] if event.answers else ["in answer"] * ("chained" in event.flags)
    )
    more += [f"giving up {series([_named(game, each) for each in event.paid])}"] if event.paid else []
    more += [
        f"at {each.replace('-', ' ')}" if each not in game.book.phases else f"in the {Narrator(game).phase(each)}"
        for each in event.times
    ]
    more += [text for flag, text in _FLAGS.items() if flag in event.flags] + [_TURNS.get(event.turn or "", "")]
    if event.inverted:
        verb = f"fail to {verb}" if verb != "get" else "avoid being"
    if mode is None and subject != "you":
        head, _, tail = verb.partition(" ") if verb.startswith(("change", "fail", "avoid")) else (verb, "", "")
        head = "has" if head == "have" else head + ("es" if head.endswith(("sh", "ss", "ch", "go")) else "s")
        verb = f"{head} {tail}".strip()
    opening = "" if mode is None else "do" if mode == "does" and subject == "you" else mode
    text = " ".join(filter(None, [opening, subject, verb, rest, *more]))
    return text[0].upper() + text[1:] + ("." if mode is None else "?")


def understood(game: Game, story: Story) -> str:
    parts = [f"{_OWNERS[side].capitalize()} life is {life}." for side, life in story.life.items()]
    parts += [f"{_OWNERS[side].capitalize()} {name} is {count}." for (side, name), count in story.resources.items()]
    if story.standing:
        there = series([_named(game, each) for each in story.standing])
        parts.append(f"There {'is' if len(story.standing) == 1 else 'are'} {there}.")
    zones = {"fighters": game.fighters, "supports": game.supports, "fighter-deck": "deck"}
    parts += [
        f"Nothing else is in {_OWNERS[side]} {zones.get(role, role)} zone." for side, role in sorted(story.closed)
    ]
    parts += [
        f"No {' '.join(map(str, traits.values()))} card is in {_OWNERS[side]} {zones.get(role, role)} zone."
        for side, role, traits in story.barred
    ]
    parts += ["It is the first turn."] * story.first_turn
    parts += [_sentence(game, event, None) for event in story.events]
    asked = [_sentence(game, event, story.mode) for event in story.asked]
    parts += [f"Is the answer to this no: {each}" for each in asked] if story.reverses else asked
    return " ".join([*parts, *{"outcome": ["What happens?"], "order": ["Which resolves first?"]}.get(story.mode, [])])


def deciding_steps(attempt: Attempt) -> list[int]:
    """The steps of the ruling that bear on the question."""
    line, steps = attempt.line, attempt.line.ruling.steps
    if line.ruling.reason:
        return [len(steps) - 1]
    checks = [attempt.failed] if attempt.failed else [check for check in line.draft.checks if check.asked]
    found = [index for check in checks for index in line.find(check.event)[:2] if check.event.verb != "applies"]
    if found and (attempt.holds or checks[0].event.inverted):
        used = [check.event.agent for check in checks if check.event.verb in ("use", "trigger")]
        return sorted({*found, *(index for thing in used for index in line.steps("effect-negated", about=thing))})
    things: list[Thing | None] = [thing for check in checks for thing in check.event.things] or [None]
    telling: tuple[str, ...] = (
        "does-not-activate",
        "effect-negated",
        "effects-negated",
        "link-negated",
        "must-remain",
        "no-result",
        "target-gone",
    )
    telling += ("survives-battle", "no-battle-damage", "attack-stops", "berserk", "no-draw")
    for kinds in (telling, ("moved", "turned", "resolves", "compared", "damage")):
        if found := sorted({index for thing in things for index in line.steps(*kinds, about=thing)}):
            return found[-2:]
    return [len(steps) - 1] if not line.steps(*telling) else line.steps(*telling)[-2:]


def deciding_rules(attempt: Attempt) -> list[str]:
    ruling = attempt.line.ruling
    return [name for index in deciding_steps(attempt) for name in ruling.rules_of(ruling.steps[index])]


def refusal(ruling: Ruling) -> str:
    """Why a play is illegal, without its number in a scenario that the asker has not seen."""
    return headline(ruling).text if ruling.reason else ""


def grounds(attempt: Attempt) -> tuple[str, Sequence[str]]:
    """Why the answer is what it is, and the rules that decide it."""
    return barrier(attempt) or (_because(attempt), deciding_rules(attempt))


def _because(attempt: Attempt) -> str:
    ruling, failed = attempt.line.ruling, attempt.failed
    if ruling.reason:
        return refusal(ruling)
    assert ruling.game is not None
    if failed and failed.event.verb == "chain":
        return "It cannot be added to that chain, and can be activated only once the chain is over."
    return told(ruling, deciding_steps(attempt))
