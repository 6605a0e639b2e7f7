"""The one function behind the site's editor, ask box and deck sheet: JSON in, JSON out, the same on both hosts."""

from __future__ import annotations

import base64
import gc
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from typing import Any

from judge.hosts import asking, editor, starts
from judge.hosts.catalogue import cards_for, catalogue
from judge.hosts.knowledge import Knowledge
from judge.hosts.practice import Trainer
from judge.questions.between import between
from judge.questions.card_names import find_cards
from judge.questions.deck import deck_sheet
from judge.questions.position import Position
from judge.questions.replies import reply
from judge.questions.replies.stored import Collection, Stored
from judge.questions.session import plain
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.text import decoded
from judge.rulebook.yamlfile import Map, mapping
from judge.scenario.reader import from_text

MAX_REQUEST = 200_000
_REHEARSALS = 40
_INDEXED_AT_ONCE = 50
_SEARCHING = ("ask", "start")


def fault(cause: str) -> str:
    return json.dumps({"format": 1, "error": cause})


class Service:
    """Answers from what `knowledge.pack` wrote. A request names no file, and an answer depends on it alone."""

    def __init__(self, packed: str) -> None:
        self._knowledge = Knowledge(packed)
        self._editor = editor.Editor(self._knowledge)
        self._trainer = Trainer(self._knowledge)
        self._catalogue = cache(catalogue)
        self._indexed: list[Stored] = []
        self._unindexed = self._knowledge.entries()
        self._rehearsals = self._rehearse()
        self._jobs: dict[str, Callable[[Map], dict[str, Any]]] = {
            "rulesets": self._rulesets,
            "play": self._play,
            "read": self._read,
            "decode": self._decode,
            "card": self._card,
            "start": self._start,
            "ask": self._ask,
            "between": self._between,
            "deck": self._deck,
            "topics": self._topics,
            "practice": self._practice,
        }

    def answer(self, request: str) -> str:
        """*request* is an object whose `do` names the job. Whatever goes wrong is answered as `error`."""
        try:
            asked = _parse(request)
            if not isinstance(job := asked.get("do"), str) or job not in self._jobs:
                raise unknown("job", job, self._jobs, None)
            return json.dumps({"format": 1, **self._jobs[job](asked)})
        except InputError as error:
            return fault(str(error) if error.place and error.place.line else error.cause)
        except Exception as error:  # a page can show this, where a traceback would end in a console that nobody reads
            return fault(f"judge failed on this, which is a bug; please report it with the link. ({error!r})")

    def load(self, request: str) -> None:
        """Load what any request of this kind needs, so that a host can leave that out of its limit on work."""
        with suppress(Exception):  # `answer` tells what is wrong
            games = list(self._knowledge.values())
            if _parse(request).get("do") in _SEARCHING and "_collection" not in vars(self):
                self._collection  # noqa: B018
                for game in games:
                    find_cards("a card", [game])

    def warm_up(self) -> bool:
        """Do a little of what makes a first tap slow, and say whether more is left. A host calls it when idle."""
        more = next(self._rehearsals, False)
        gc.freeze()  # the rules last as long as the process, and a collector that walks them all stalls a tap
        return more

    def _rehearse(self) -> Iterator[bool]:
        """Cards and sentences are compiled when first used, so some stored rulings are played through."""
        scenarios = list(self._knowledge.scenarios)
        stage = editor.Editor(self._knowledge)
        for scenario in scenarios[:: len(scenarios) // _REHEARSALS + 1]:
            for name in [name for name in scenario.rulesets if name in self._knowledge][:1]:
                yield True
                with suppress(Exception):  # whoever asks for this ruling is told what is wrong with it
                    stage.view(self._knowledge[name], scenario.data, [], every_window=False)
        if self._knowledge.reuses_index:  # if that is not made yet, it is made in one piece, which would hold up a tap
            return
        while batch := list(islice(self._unindexed, _INDEXED_AT_ONCE)):
            self._indexed += batch
            yield True

    def _rulesets(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "ruleset"])
        games = [self._knowledge.game(asked["ruleset"])] if "ruleset" in asked else self._knowledge.values()
        return {"rulesets": [self._catalogue(game) for game in games]}

    def _play(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "ruleset", "scenario", "position", "moves", "every_window", "why_not"])
        game = self._knowledge.game(asked.get("ruleset"))
        data = mapping(asked.get("scenario"), "a scenario", Place("request"))
        moves, every_window = _given(asked, "moves", list, []), _given(asked, "every_window", bool, False)
        position, why_not = Position.read(plain(asked.get("position"))), _given(asked, "why_not", bool, False)
        return self._editor.view(game, data, moves, every_window=every_window, position=position, why_not=why_not)

    def _card(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "ruleset", "name"])
        return {"cards": cards_for(self._knowledge.game(asked.get("ruleset")), _given(asked, "name", str, ""))}

    def _start(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "ruleset", "text", "question", "cards", "deck"])
        game = self._knowledge.game(asked.get("ruleset"))
        if "cards" in asked:
            return starts.from_cards(_texts(asked, "cards"), game)
        if "deck" in asked:
            return starts.from_deck(_given(asked, "deck", str, ""), game)
        if "question" in asked:
            return starts.from_question(_given(asked, "question", str, ""), game, lambda: self._collection)
        return starts.from_text(_given(asked, "text", str, ""), game, lambda: self._collection)

    def _read(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "text"])
        scenarios = from_text(_given(asked, "text", str, ""), "YAML")
        if len(scenarios) != 1:
            raise InputError(None, f"the editor holds one scenario, and this text has {len(scenarios)}.")
        if scenarios[0].error:
            raise scenarios[0].error
        return {"scenario": scenarios[0].data}

    def _decode(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "base64"])
        try:
            content = base64.b64decode(_given(asked, "base64", str, ""), validate=True)
        except ValueError:
            raise InputError(None, '"base64" must be the bytes of a file, in Base64.') from None
        return {"text": decoded(content)}

    def _ask(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "question", "ruleset"])
        typed, games = _given(asked, "question", str, ""), list(self._knowledge.values())
        if "ruleset" in asked:
            chosen = self._knowledge.game(asked["ruleset"])
            found = asking.reply_under(typed, chosen, games, self._knowledge.usual, lambda: self._collection)
        else:
            found = reply(typed, games, lambda: self._collection, unnamed=True)
        stored = {entry.name: entry for entry in self._collection.entries} if found["nearest"] else {}
        return found | {"nearest": [hit | {"scenario": stored[hit["name"]].data} for hit in found["nearest"]]}

    @cached_property
    def _collection(self) -> Collection:
        return Collection([*self._indexed, *self._unindexed])

    def _between(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "cards", "ruleset", "compare"])
        games = [self._knowledge.game(asked["ruleset"])] if "ruleset" in asked else list(self._knowledge.values())
        if _given(asked, "compare", bool, False):
            games = asking.chosen_first(games[0], list(self._knowledge.values()), self._knowledge.usual)
        cards = _given(asked, "cards", list, [])
        if not all(type(each) in (str, int) for each in cards):
            raise InputError(None, '"cards" must be a list of names.')
        return between([str(each) for each in cards], games)

    def _deck(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "ruleset", "text"])
        game = self._knowledge.game(asked.get("ruleset"))
        return deck_sheet(_given(asked, "text", str, ""), game, "deck", self._knowledge.values())

    def _topics(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "ruleset", "deck", "cards"])
        game = self._knowledge.game(asked.get("ruleset"))
        return self._trainer.syllabus(game, _given(asked, "deck", str, ""), _texts(asked, "cards"))

    def _practice(self, asked: Map) -> dict[str, Any]:
        asked.allow(["do", "ruleset", "seed", "topic", "strict", "cards", "seen"])
        game = self._knowledge.game(asked.get("ruleset"))
        seed, topic = (_given(asked, key, str, "") for key in ("seed", "topic"))
        cards, seen, strict = _texts(asked, "cards"), _texts(asked, "seen"), _given(asked, "strict", bool, True)
        return self._trainer.question(game, seed, topic, cards, seen, strict=strict)


def _texts(asked: Map, key: str) -> list[str]:
    return [str(each) for each in _given(asked, key, list, [])]


def _parse(request: str) -> Map:
    if len(request) > MAX_REQUEST:
        raise InputError(None, f"past the size limit of {MAX_REQUEST:,} bytes a request.")
    try:
        # As in a scenario file, whatever is not a whole number stays as it was typed.
        return mapping(json.loads(request, parse_float=str, parse_constant=str), "a request", Place("request"))
    except RecursionError:
        raise InputError(None, "the request is nested too deeply.") from None
    except ValueError as error:
        raise InputError(None, f"the request is not valid JSON: {error}.") from None


def _given(asked: Map, key: str, kind: type, default: Any) -> Any:
    value = asked.get(key, default)
    if not isinstance(value, kind):
        wanted = {str: "text", list: "a list", bool: "true or false"}[kind]
        raise InputError(None, f'"{key}" must be {wanted}.')
    return value
