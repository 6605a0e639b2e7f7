"""What a scenario asks, and the value that answers it, in words."""

from __future__ import annotations

from dataclasses import replace

from judge.scenario.asks import NOWHERE, Asked
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.names import Named
from judge.wording.grammar import copies, is_token
from judge.wording.phrases import series, stat_name, zone_name
from judge.wording.ranges import at_point
from judge.wording.sentences import Narrator

_OF_CARDS = (
    "draws",
    "discards",
    "mills",
    "summons",
    "summoned",
    "destroyed",
    "tributed",
    "discarded",
    "milled",
    "banished",
    "to-graveyard",
    "to-hand",
    "to-deck",
)
"""Happenings that are counted in cards, and not in times."""
_CAUSES = {"battle": "battle", "effect": "an effect", "cost": "a cost"}


def subject(narrator: Narrator, asked: Asked) -> str:
    if asked.card:
        return (f"{asked.player}'s " if asked.player else "") + narrator.plain(asked.card)
    return asked.player or ("a player" if asked.word in HAPPENINGS and HAPPENINGS[asked.word].of_player else "a card")


def circumstances(narrator: Narrator, asked: Asked) -> str:
    """By what, when and how often a happening is asked about, to follow its verb."""
    by = narrator.plain(asked.by) if isinstance(asked.by, Named) else _CAUSES.get(asked.by or "", "")
    said = f" {'by' if HAPPENINGS[asked.word].did.startswith('is ') else 'through'} {by}" * bool(by)
    node = next((each for each in narrator.game.nodes.values() if asked.at in each.names), None)
    said += f" {at_point(node)}" if node else f" in the {narrator.phase(asked.at)}" if asked.at else ""
    return said + " again" * (asked.times > 1) + " after that" * bool(asked.from_play and asked.times == 1)


def question(narrator: Narrator, asked: Asked) -> str | None:
    """A plain question, if what is asked is simple enough to be put in one."""
    word, who = asked.word, subject(narrator, asked)
    if asked.from_play or asked.times > 1 or asked.by in ("effect", "cost"):
        return None
    if word == "not" and asked.inner[0].word in HAPPENINGS and question(narrator, inner := asked.inner[0]):
        denial = f"{subject(narrator, inner)} {HAPPENINGS[inner.word].did_not}"
        return f"Is it so that {denial}{circumstances(narrator, inner)}?"
    if asked.equals is not None:
        return None if asked.inner else f"Is it so that {measured(narrator, asked, asked.equals)}?"
    if word in HAPPENINGS:
        verb, is_plain, rest = {"works": "does not have its effect"}.get(word, HAPPENINGS[word].did_not).partition(
            " not "
        )
        verb, rest = (verb, rest) if is_plain else ("is it so that", HAPPENINGS[word].did)
        to = f" to {narrator.plain(asked.to)}" if asked.to else ""
        return f"{verb.capitalize()} {who} {rest}{to}{circumstances(narrator, asked)}?"
    if word in narrator.game.book.stats:
        return f"What is the {stat_name(word)} of {who} in the end?"
    return {
        "legal": None if asked.number else "Is that legal?",
        "order": "In what order is the chain built?",
        "where": f"Where does {who} end up?",
        "damage": f"How much damage does {who} take{circumstances(narrator, replace(asked, word='damaged'))}?",
        "gained": f"How much life does {who} gain{circumstances(narrator, replace(asked, word='gains-life'))}?",
    }.get(word)


def value(narrator: Narrator, asked: Asked, found: object) -> str:
    word, game = asked.word, narrator.game
    if isinstance(found, list) and word == "order":
        return series([f"{name} is link {number}" for number, name in enumerate(found, 1)])
    if isinstance(found, list):
        return series([at_point(game.nodes[each]) for each in found[:3]]) or "never"
    if word == "where":
        role = game.role.get(str(found))
        said = "gone" if found == NOWHERE else "banished" if role == "banished" else f"in {zone_name(str(found))}"
        return "on the field" if found in game.field_zones else said
    if word == "position":
        return "face-down" if found == "set" else f"in {found} position"
    counted = asked.inner[0] if word == "how-many" and asked.inner[0].word in _OF_CARDS else asked
    if counted.word in ("count", *_OF_CARDS) and counted.card and is_token(counted.card.name):
        return f"{found} {counted.card.name}{'s' * (found != 1)}"
    if word == "count":
        is_fighters = asked.zone == game.fighters
        what = (
            next(name for name, kind in game.book.types.items() if kind.zone == asked.zone) if is_fighters else "card"
        )
        what = ("copy" if found == 1 else "copies") if asked.card else what + "s" * (found != 1)
        return f"{found} {what}"
    is_of_cards = any(each.word in _OF_CARDS and _is_of_several(narrator, each) for each in asked.inner)
    units = {
        "gained": "life",
        "how-many": ("card" if is_of_cards else "time") + "s" * (found != 1),
        "battles-with": "",
        "counters": "counter" + "s" * (found != 1),
    }
    return f"level {found}" if word == "level" else f"{found} {units.get(word, stat_name(word))}".strip()


def _is_of_several(narrator: Narrator, asked: Asked) -> bool:
    """Whether cards are counted, and not the times that it happens to one card."""
    if not (asked.card and narrator.duel):
        return not asked.card
    uids = {card.uid for card in narrator.duel.cards if asked.card.fits(card)}
    subjects = (each for step in narrator.duel.steps for each in HAPPENINGS[asked.word].subjects(narrator.game, step))
    met = [each.uid for each in subjects if not isinstance(each, str) and each.uid in uids]
    return len(uids) > 1 and len(met) == len(set(met))


def measured(narrator: Narrator, asked: Asked, found: object) -> str:
    """What a value that was compared comes to."""
    said = value(narrator, asked, found)
    if asked.zone:
        what = narrator.plain(asked.card) if asked.card else "card" + "s" * (found != 1)
        holder = f"{asked.player} has" if asked.player else "the players have"
        held = copies(what, found) if asked.card and isinstance(found, int) and found else f"{found or 'no'} {what}"
        return f"{holder} {'one ' * (held == what and not what.startswith('the '))}{held} in {zone_name(asked.zone)}"
    if asked.inner:
        return f"it happens {said}" if asked.word == "when" else f"the number is {found}"
    verb = {"where": "is", "position": "is", "damage": "takes", "gained": "gains", "battles-with": "battles with"}
    return f"{subject(narrator, asked)} {verb.get(asked.word, 'has')} {said}"
