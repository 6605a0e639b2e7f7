"""Puts the reply together."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from judge.engine.state.game import Game
from judge.questions.ask import ask, declined
from judge.questions.card_facts import card_facts
from judge.questions.entries import unmodelled_card
from judge.questions.replies import ranking
from judge.questions.replies.question import Question, read
from judge.questions.replies.rules import rules_for, shown_by
from judge.questions.replies.stored import Collection, Stored
from judge.questions.replies.words import terms
from judge.rulebook.errors import InputError
from judge.wording import because
from judge.wording.phrases import series

MAX_LENGTH = 2000
_MOST_CARDS = 4
_WORKING = ("guessed", "lenders")
"""The keys of `ask` that are no part of a reply."""
Result = dict[str, Any]


def reply(typed: str, games: Iterable[Game], collection: Callable[[], Collection], *, unnamed: bool = False) -> Result:
    """The reply under those of *games* that have the question's cards, as plain data. It reads no file itself.

    `answer` is `yes`, `no`, `depends` or `decline`. A stored ruling of *collection* may lend its board,
    which is played again: what that ruling expects never decides. An answer that is only a guess is withheld.
    *games* are `unnamed` if they are all that there are, since the asker chose none.
    """
    if not typed.strip():
        raise InputError(None, 'the question is empty. Ask one such as "can I activate a trap the turn I set it?".')
    if len(typed) > MAX_LENGTH:
        raise InputError(None, f"the question has {len(typed):,} characters, past the limit of {MAX_LENGTH:,}.")
    known = list(games)
    question = read(typed, known)
    result: Result = {"question": typed, "cards": question.cards, "kind": question.kind, "value": None}
    result |= {"rulings": [], "nearest": [], "facts": []}
    if question.not_rules:
        return result | _declined(f"That is not a rules question. {question.not_rules}") | {"kind": None}
    cards = [_facts(question, name) for name in question.cards[:_MOST_CARDS]]
    lacking = [each["card"] for each in cards if not each["modelled"]]
    asked = question.text, question.games, question.mentions
    result |= (
        declined("")
        if lacking
        else ask(*asked, unnamed=unnamed, stored=lambda e: collection().having(e, question.terms))
    )
    guessed, lenders = map(result.pop, _WORKING)
    if guessed and result["answer"] != "decline":
        result |= _declined("I cannot answer that: I may have misread it, and know no ruling like my board.")
    is_declined = result["answer"] == "decline"
    game, rules = rules_for(question) if is_declined and not cards else (None, [])
    if game:
        question.games = [each for each in question.games if each.book.game == game.book.game]
        question.games.sort(key=lambda each: each is not game)
    offers = ranking.best(
        question,
        collection(),
        [each.rule for each in rules] or result["rules"],
        guessed and {key: value for key, value in guessed.items() if key not in ("title", "question")},
        lenders,
        is_answered=not is_declined,
    )
    result["rulings"] = [each.to_json(question.games if len(known) == 1 else known) for each in offers]
    if is_declined:
        result["nearest"] = [_nearest(each.entry) for each in offers if not each.is_made]
        has_pair = any(len(each.cards) > 1 and not each.is_made for each in offers)
        rules = shown_by(game, rules, [each.said.because for each in offers]) if game else []
        result["facts"] = cards if lacking or not has_pair else []
        result |= {
            "unread": result["summary"],
            "summary": _summary(question, result, lacking, game if len(known) > 1 else None, rules),
        }
        result |= {
            "because": [each._asdict() for each in rules] or _texts(question, cards),
            "rules": [each.rule for each in rules],
        }
    return result


def _declined(summary: str) -> Result:
    return {key: value for key, value in declined(summary).items() if key not in _WORKING}


def _nearest(entry: Stored) -> Result:
    return {
        "kind": "ruling",
        "name": entry.name,
        "summary": entry.data.get("title", entry.name),
        "rulesets": entry.rulesets,
    }


def _facts(question: Question, name: str) -> Result:
    """What can be said of a card with no board, under the first ruleset, with the others that say the same."""
    having = [game for game in question.games if name in game.ruleset.cards and not game.face(name).about("unmodelled")]
    if having:
        first, *rest = (card_facts(game, name) for game in having)
        alike = [game.name for game, facts in zip(having, (first, *rest), strict=True) if facts == first]
        first["effects"].sort(
            key=lambda each: -len(question.terms & terms(f"{each['text']} {each['when'].split('. ')[0]}"))
        )
        return first | {"modelled": True, "rulesets": alike, "everywhere": len(alike) == len(having)}
    game = next(
        (game for game in question.games if game.ruleset.printed(name) and name not in game.ruleset.cards), None
    )
    printed = unmodelled_card(game, name) if game else {}
    facts = {key: printed.get(key, "") for key in ("type", "address", "stand_in")}
    return {
        "card": name,
        **facts,
        "modelled": bool(printed.get("playable")),
        "limits": [],
        "effects": [],
        "everywhere": True,
    }


def _texts(question: Question, cards: list[Result]) -> list[Result]:
    """With one card, its own text is the nearest thing to a deciding rule."""
    game = next((game for game in question.games if len(cards) == 1 and cards[0]["card"] in game.ruleset.cards), None)
    face = game and game.face(cards[0]["card"])
    return (
        [because.of_effect(game, face, each)._asdict() for each in face.effects[: because.MOST]]
        if game and face
        else []
    )


def _summary(
    question: Question, result: Result, lacking: list[str], game: Game | None, rules: list[because.Ground]
) -> str:
    parts = ["I cannot answer that directly."]
    if lacking:
        parts = [f"I cannot answer that: {series(lacking)} {'is' if len(lacking) == 1 else 'are'} not modelled yet."]
    if rules:
        parts.append(f"The nearest rule{f' of {game.name}' if game else ''}: {rules[0].statement}")
        parts += [f"Also: {each.statement}" for each in rules[1:2]]
    if len(question.cards) == 1 and not lacking:
        parts.append(_told(result["facts"][0]))
    others = [card for card in question.cards if card not in lacking]
    if result["rulings"] and lacking:
        parts.append(
            f"The rulings below are on {series(others, 'or') or 'cards of the same kind'}, and may differ from yours."
        )
    elif result["rulings"]:
        parts.append("Each ruling below holds for the situation that it states: check that it is yours.")
    elif not result["facts"] and not rules:
        parts.append('I found no card and no rule in it. Name a card, or a term such as "chain" or "cost".')
    return " ".join(parts)


def _told(card: Result) -> str:
    """The effect that fits the question best comes first."""
    under = "" if card["everywhere"] else f", under {series(card['rulesets'])}"
    effects = [f"{each['text']} {each['summary']}" for each in card["effects"]]
    said = " Also: ".join([*effects, *filter(None, [" ".join(card["limits"])])]) or "It has no effect."
    return f"{card['card']}{under}: {said}"
