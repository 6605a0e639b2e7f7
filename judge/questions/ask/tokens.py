"""A question as stretches of the terminals of `question.lark`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.questions.card_names import Mentioned
from judge.questions.card_names.english import Rarity, is_common, one_slip_from, rarity, stems
from judge.rulebook import yamlfile
from judge.rulebook.names import fold
from judge.rulebook.yamlfile import listed

UNKNOWN, ERA, OTHER_CARD = "UNKNOWN", "ERA", "another card"
_LONGEST = 12
_PIECES = re.compile(r"\0(\d+)(d?)\0(?:['’]s\b)?|([.,;:!?()]+(?!\d)|\s[-–—]+\s|\n)|(\w+(?:['’]\w+)?|[+&])")
_VERBS, _NOUNS = ("VERB", "DONE", "DOING"), ("CARD", "KIND")
_OF_THE_GAME = (*_VERBS, *_NOUNS, "CARDED", "ZONE", "TIME", "STAT", "TRAIT", "PART", "OPEN")
_NONE = ("", "", "")


class Word(NamedTuple):
    terminal: str
    meaning: str
    typed: str


class Stretch(NamedTuple):
    """What stands between two punctuation marks. It `asks` if the second is a question mark."""

    words: list[Word]
    asks: bool


@cache
def _table() -> dict[str, Any]:
    path = Path(__file__).with_name("words.yaml")
    return dict(yamlfile.parse(path.read_text("utf-8"), str(path)))


@cache
def _irregular() -> dict[str, str]:
    return dict(each.split() for each in _table()["IRREGULAR"].split(","))


def traces_of(word: Word) -> list[str]:
    """What must show on a board that is true to the word: any one of these, if there are any."""
    if word.terminal == "TIME":
        return [word.meaning] * (word.meaning != "turn" and not word.meaning.startswith("before-"))
    table: dict[str, list[str]] = {
        key: traces.split() for keys, traces in _table()["TRACES"].items() for key in keys.split()
    }
    is_meant = word.terminal != "CARD" and word.meaning != "revive"
    return table.get(word.typed if word.meaning == "revive" else word.meaning if is_meant else "", [])


def _of_ruleset(game: Game) -> Iterator[tuple[str, str, str]]:
    book = game.book
    declared = {**book.values, "archetypes": sorted(game.ruleset.printed_values(("archetypes",)))}
    yield from (
        (ERA, name, each.format(name)) for name in game.ruleset.lineage for each in ("{}", "in {}", "{} format")
    )
    kinds = [(name, name) for name in book.types]
    kinds += [(f"{key}={each}", each) for key in ("archetypes", *book.properties) for each in declared.get(key, ())]
    kinds += [
        (f"archetypes={each}", short)
        for short, word in book.spoken.abbreviations.items()
        for each in declared["archetypes"]
        if fold(each).split()[0] == fold(word)
    ]
    yield from (("KIND", meaning, name + ending) for meaning, name in kinds for ending in ("", " type"))
    yield from (("STAT", name, name) for name in (*book.stats, *book.resources))
    yield from (("TIME", name, f"{name} phase") for name in book.phases)
    yield from (("TIME", name, name) for name in game.point_names if not name.endswith("-phase"))


@cache
def _lexicon(game: Game) -> dict[str, tuple[str, str]]:
    """A point that is named after a verb, as `targeting` is, gives way to the verb."""
    found = {fold(phrase): (terminal, meaning) for terminal, meaning, phrase in _of_ruleset(game)}
    for terminal, meanings in _table().items():
        for meaning, phrases in (
            meanings.items() if terminal not in ("CONTRACTED", "IRREGULAR", "ORDER", "TRACES") else ()
        ):
            found |= {fold(phrase): (terminal, str(meaning)) for phrase in phrases.split(",") if fold(phrase)}
    verbs = {phrase for phrase, (terminal, _) in found.items() if terminal == "VERB"}
    return {phrase: each for phrase, each in found.items() if each[0] != "TIME" or verbs.isdisjoint(stems(phrase))}


def _phrase(lexicon: dict[str, tuple[str, str]], words: Sequence[str]) -> Word | None:
    """A verb may have its ending on its first word or on its second, as in `runs over` and `flip summoned`."""
    typed = " ".join(words)
    if found := lexicon.get(typed):
        return Word("DONE" if found == ("VERB", "set") else found[0], found[1], typed)
    for index, word in enumerate(words[:2]):
        for stem in (*listed(_irregular().get(word)), *stems(word)):
            terminal, meaning = lexicon.get(" ".join([*words[:index], stem, *words[index + 1 :]]), ("", ""))
            if terminal == "VERB":
                return Word("VERB" if word[-1] == "s" else "DOING" if word[-3:] == "ing" else "DONE", meaning, typed)
            if terminal in ("KIND", "PART") and word[-1] == "s":
                return Word(terminal, meaning, typed)
    return None


def _respelt(game: Game, word: str) -> str:
    """A word that is not English, and is one slip from just one meaning, is taken for that."""
    lexicon = _lexicon(game)
    if (
        len(word) < 4
        or word.isdecimal()
        or is_common(word)
        or rarity(word) < Rarity.NOT_ENGLISH
        or _phrase(lexicon, [word])
    ):
        return word
    near = {
        found[:2]: each for each in sorted(one_slip_from(word)) if len(each) > 3 and (found := _phrase(lexicon, [each]))
    }
    return next(iter(near.values())) if len(near) == 1 else word


def _read(game: Game, typed: list[str]) -> Iterator[Word]:
    words, index = [_respelt(game, each) for each in typed], 0
    while index < len(words):
        sizes = range(min(_LONGEST, len(words) - index), 0, -1)
        found = next((each for size in sizes if (each := _phrase(_lexicon(game), words[index : index + size]))), None)
        word = words[index]
        found = found or Word("NUMBER" if word.isdecimal() and len(word) < 7 else UNKNOWN, word, word)
        index += len(found.typed.split())
        yield from [found] * (found.terminal != "IGNORED")


def _in_context(word: Word, before: Sequence[Word], after: Sequence[Word]) -> list[tuple[str, str]] | None:
    """A few words are told by their neighbours: a `normal trap`, a card `that` comes down, `when` can I."""
    last, (following, then) = before[-1] if before else Word(*_NONE), [*after, Word(*_NONE), Word(*_NONE)][:2]
    match word.typed, last.terminal, following.terminal:
        case (("normal" | "synchro" | "flip" | "equip" | "effect" | "field" | "spirit"), _, "KIND") if (
            following.meaning in ("monster", "spell", "trap", "card") and last.terminal != "PLAYER"
        ):
            return [("KIND", word.typed)]
        case "synchro", ("ARTICLE" | "OWNER" | "CARD"), _:
            return [("VERB", word.meaning)]
        case "cards", ("NUMBER" | "ARTICLE" | "OWNER" | "OPEN" | "TRAIT" | "DONE"), _ if (
            last.terminal != "DONE" or last.meaning == "set"
        ):
            return [("KIND", "card")]
        case "both", _, "VERB" if last.terminal in ("GET", "VERB"):
            return [("FLAG", "twice"), ("ARTICLE", "the")]
        case "that", ("CARD" | "KIND"), ("VERB" | "DONE" | "GET" | "IS" | "PLAYER" | "CARDED"):
            return [("LINK", "that")]
        case (("that" | "this"), _, ("CARD" | "KIND" | "PART")) | (("that" | "this"), _, "VERB") if (
            following.meaning in ("attack", "summon") or following.terminal != "VERB"
        ):
            return [("ARTICLE", "the")]
        case ("when", _, "ASKS") | ("when", "", "IS"):
            return [("OPEN", "when")]
        case "attack", "NUMBER", _:
            return [("STAT", "atk")]
        case "set", ("CARD" | "KIND"), ("" | "PREP" | "FLAG" | "LINK" | "AND" | "ASKS"):
            return [("TRAIT", "position=set")]
        case "def", "TO", _:
            return [("TRAIT", "position=defense")]
        case (("tributes" | "materials"), "NUMBER", _):
            return [("KIND", "fighter")]
        case "her", _, ("PART" | "STAT" | "VERB"):
            return [("OWNER", "its")]
        case "its", _, ("DONE" | "DOING" | "CARDED" | "ARTICLE" | "OWNER" | "TRAIT" | "PREP" | "FLAG"):
            return [("PRONOUN", "it"), ("IS", "is")]
        case "his", _, ("VERB" | "") if following.meaning in ("die", "survive", ""):
            return [word[:2], ("KIND", "card")]
        case (("do" | "does" | "did"), ("CARD" | "PRONOUN" | "PLAYER"), "PART"):
            return [("VERB", "burn")]
        case "one", ("VERB" | "DONE" | "CARD"), ("PREP" | "TO" | ""):
            return [("PRONOUN", "one")]
        case "on it", _, _ if not any(each.meaning in ("have", "with") for each in before[-3:-1]):
            return [("PREP", "on"), ("PRONOUN", "it")]
        case "equipped", _, ("PREP" | "TO"):
            return [("DONE", "equip")]
        case (("the same turn" | "same turn" | "in the same turn"), _, "PLAYER") if before:
            return [("LINK", "turn")]
        case "after", _, "":
            return [("FLAG", "later")]
        case "only", _, ("NUMBER" | "KIND" | "CARD") if last.terminal not in ("PLAYER", "OWNER"):
            return [("ARTICLE", "only")]
        case "only", "OWNER", _:
            return [("ARTICLE", "only")]
        case "got", ("PLAYER" | ""), "ARTICLE" if following.meaning == "no":
            return [("VERB", "have")]
        case "got", "", ("ARTICLE" | "NUMBER") if any(each.terminal in ("TRAIT", "FLAG", "KIND") for each in after):
            return [("VERB", "have")]
        case "first", ("OWNER" | "ARTICLE" | "CARD"), ("CARD" | "KIND" | "VERB" | "NUMBER"):
            return []
        case "myself", ("CARD" | "KIND"), _:
            return [("FLAG", "left")]
        case "own", _, _:
            return [("VERB", "have") if last.terminal == "PLAYER" else ("OWNER", "own")]
        case "using", _, _:
            return [("PREP", "with")] if last.terminal not in ("", "PLAYER", "IS") else None
    if word.typed in ("ok to", "legal to") and last.terminal in _NOUNS:
        return [("VERB", "usable"), ("TO", "to")]
    if word.typed == "what" and following.terminal == "STAT":
        return [("OPEN", "value"), ("ARTICLE", "the")]
    if (
        word.terminal == "CARD"
        and last.meaning in ("monster", "spell", "trap", "card")
        and following.terminal in _VERBS
    ):
        return [(UNKNOWN, OTHER_CARD)]  # "the monster X summons" is another card than X
    if (
        word[:2] == ("PLAYER", "each")
        and following.meaning == "have"
        and "CARD" in [each.terminal for each in after[:3]]
    ):
        return [(UNKNOWN, "")]  # a name stands for one card
    if word.terminal == "EXISTS":
        return [("PLAYER", "each"), ("VERB", "have")]
    if word.typed == "works" and before:
        return [("VERB", "work")]
    if word.typed == "got" and last.terminal == "IS" and len(before) > 1 and before[-2].terminal == "PLAYER":
        return [("VERB", "have")]
    if word.terminal == "WISH":
        return [("PLAYER", "A"), ("FLAG", "wish")]
    if word.typed in ("me", "him", "them") and last.terminal in _VERBS:
        return [("VICTIM", word.meaning)]
    if (
        word.terminal == "ASKS"
        and following.terminal in ("VERB", "DONE", "FLAG", "GET")
        and (last.terminal in ("", "LINK", "AND") or " " in word.typed)
    ):
        return [word[:2], ("PLAYER", "A")]
    if word.terminal == "ASKS" and word.typed.endswith(" to") and following.terminal == "CARD":
        return [word[:2], ("PLAYER", "A")]
    if word.terminal == "IS" and (
        last.terminal in ("", "LINK", "AND", "TIME", "FLAG", "ZONE")
        and last.meaning != "that"
        and following.terminal not in ("DONE", "CARDED")
        or following.terminal == "PRONOUN"
    ):
        return [("ASKS_IS", "is")]
    if (
        word.terminal == "VERB"
        and last.terminal in ("GET", "IS")
        and word.typed.split()[0] in ("hit", "run", "beat", "put")
    ):
        return [("DONE", word.meaning)]
    if word.terminal == "DOING" and last.terminal == "IS" and len(before) == 1:
        return [("ARTICLE", "the"), ("VERB", word.meaning)]
    if word.terminal in ("STAT", "VERB") and last.terminal == "OPEN" and last.meaning in ("amount", "value"):
        return [("ARTICLE", "the"), word[:2]]
    if word.terminal == "TAG" and word.meaning == "can" and last.terminal in (*_NOUNS, "PRONOUN", "DOING") and after:
        return [("VERB", "usable")] if following.terminal != "TO" else None
    if word.terminal == "VERB" and len(before) > 1 and before[-2].meaning == "let":
        return [("DOING", word.meaning)]
    if (
        word.terminal == "PLAYER"
        and last.terminal in _NOUNS
        and (following.terminal == "DONE" or (following.meaning == "revive" and last.terminal == "KIND"))
        and then.terminal in ("", "PREP")
    ):
        return [("LINK", "that"), word[:2]]
    if word.terminal == "CARDED" and last.terminal in ("ARTICLE", "OWNER", "PREP"):
        return [("CARD", word.meaning)]
    return None


def _settled(words: list[Word], asks: bool) -> list[Word]:
    """What someone is said to think changes no board, and nor does a stretch of small talk with no word of the game."""
    opinion = next((index for index, each in enumerate(words) if each.terminal == "HEARSAY"), None)
    if opinion is not None:
        joints = [index for index, each in enumerate(words[:opinion]) if each.terminal in ("LINK", "AND")]
        words = words[: opinion if words[opinion].meaning == "though" else max(joints, default=0)]
    for index in [at for at, each in enumerate(words[:-1]) if each.typed == "like"][::-1]:  # "a trap like X" is X
        kinds = len(list(takewhile(lambda each: each.terminal in ("KIND", "ARTICLE"), words[:index][::-1])))
        words = (
            [*words[: index - kinds], *words[index + 1 :]] if kinds and words[index + 1].terminal == "CARD" else words
        )
    terminals = {each.terminal for each in words}
    if "CHATTER" in terminals and terminals.isdisjoint(_OF_THE_GAME):
        return []
    if (
        asks
        and terminals <= {"OWNER", "PRONOUN", "STAT", "PART", "VERB"}
        and len(words) < 3
        and words
        and words[-1].typed in ("atk", "attack", "damage")
    ):
        words = [Word("OPEN", "value" if words[-1].typed != "damage" else "amount", ""), *words]
    if [each.terminal for each in words[-2:]] == ["ASKS", "PLAYER"] and words[-2].meaning == "can":
        words = [*words[:-2], Word("TAG", "can", "can I")]
    settled = []
    for index, word in enumerate(words):
        meant = _in_context(word, words[:index], words[index + 1 :])
        meant = [word[:2]] if meant is None else meant
        settled += [
            Word(UNKNOWN if each[0] == "CHATTER" else each[0], each[1], word.typed * (not at))
            for at, each in enumerate(meant)
        ]
    return settled


def _asks_for_order(words: list[str]) -> int:
    """Where the words begin that ask for the order of a chain, of which there are too many ways to list."""
    order = _table()["ORDER"]
    opening = set(order["opening"].split())
    for start, word in enumerate(words):
        is_within = word in opening and set(words[start:]) <= opening | set(order["words"].split())
        if is_within and re.search(order["key"], " ".join(words[start:])):
            return start
    return len(words)


def stretches(game: Game, text: str, mentions: Sequence[Mentioned]) -> list[Stretch]:
    spans = sorted((span, index) for index, each in enumerate(mentions) for span in each.spans)
    for (start, end), index in reversed(spans):
        typed = text[start:end].lower().replace("’", "'")
        is_verb = typed.endswith(("ed", "'d")) and fold(typed).split()[-1] not in fold(mentions[index].name).split()
        text = f"{text[:start]} \0{index}{'d' * is_verb}\0{text[end:]}"
    found: list[Stretch] = []
    words: list[Word] = []
    plain: list[str] = []
    for card, ending, mark, word in _PIECES.findall(f"{text}."):
        if word:
            folded = re.sub("['’]", "", re.sub("(?i)^(it)['’]s$|^(we)['’]re$", r"\1\2 is", word))
            plain += str(_table()["CONTRACTED"].get(fold(folded), "and" if word in "+&" else fold(folded))).split()
            continue
        start = _asks_for_order(plain) if mark else len(plain)
        words += [*_read(game, plain[:start]), *[Word("OPEN", "order", " ".join(plain[start:]))] * (start < len(plain))]
        plain = []
        if card:
            words.append(Word("CARDED" if ending else "CARD", mentions[int(card)].name, mentions[int(card)].name))
        else:
            found, words = (
                [*found, *(Stretch(each, "?" in mark) for each in [_settled(words, "?" in mark)] if each)],
                [],
            )
    return found
