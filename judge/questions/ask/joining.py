"""Two clauses that tell of one play: a price and what it buys, or a card and what it is used for."""

from __future__ import annotations

from judge.engine.state.game import Game
from judge.questions.ask.abilities import able, cost_words, face_of, is_standing
from judge.questions.ask.clauses import Clause
from judge.questions.ask.context import Context
from judge.questions.ask.story import Event


def join(context: Context, clause: Clause, events: list[Event]) -> None:
    """In "tribute X to summon Y" the first is the price of the second."""
    play = events[0] if events and clause.link in ("to", "and") and not clause.subject else None
    told = context.story.asked if context.asking else context.story.events
    prices = [each for each in context.latest if each in told and each.patient and not each.agent]
    means = context.latest[-1] if context.latest and context.latest[-1] in told else None
    if play and means and means.verb == "use" and play.verb in ("negate", "stop") and play.agent is means.agent:
        is_lock = is_standing(face_of(context.game, means.agent)) and not able(
            face_of(context.game, means.agent), "negate"
        )
        if not (is_lock or means.patient or means.answers or means.flags & {"chained", "priority"}):
            told.remove(means)
            play.times, play.turn = play.times or means.times, play.turn or means.turn
            play.paid = [each for each in means.paid if each is not play.agent]
    elif play and play.agent and means and {"priority", "implied"} <= means.flags and play.agent is not means.agent:
        told.remove(means)
        play.flags.add("priority")
    elif play and means and means.verb == "use" and not play.agent and _is_price(context.game, play, means):
        means.paid += [each.patient for each in events if each.patient]
        events.clear()
    elif play and means and means.verb == "use" and play.verb == "position" and play.patient is means.patient:
        means.aspect = "position"
        events.clear()
    elif play and not play.paid and play.verb in ("summon", "use"):
        for price in (each for each in prices if each.verb in ("tribute", "discard") and each.player):
            told.remove(price)
            play.paid += price.things
            play.how = play.how or ("tribute" if (play.verb, price.verb) == ("summon", "tribute") else None)


def _is_price(game: Game, event: Event, play: Event) -> bool:
    costs = cost_words(face_of(game, play.agent))
    return event.verb in costs and event.patient not in (None, play.agent) and not play.paid
