"""English for what an effect waits for or looks back on: moments and links."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from judge.language.tree import Filters, LinkFilter, Term, When
from judge.wording.amounts import Amounts
from judge.wording.grammar import agreeing, article, either, in_the_past, joined, phrases, spaced
from judge.wording.phrases import series
from judge.wording.selectors import SIDES

_OF_PLAYERS = (
    "takes-damage",
    "gains-life",
    "pays-life",
    "uses-normal-summon",
    "summons",
    "enters-battle-phase",
    "about-to-draw",
    "coin-won",
)
_ARRIVALS = ("destroyed", "sent-to-graveyard", "banished", "discarded", "tributed")
"""What a card came by to where it is, so that "since it came there" goes without saying."""
_OF_CARDS = (None, "link", "resolved-link", "link-targets", "cleared-cards")


def _period(node: When) -> str:
    within = phrases()["within"] | (phrases()["since-arriving"] if node.moment in ("summoned", "flipped") else {})
    named = [each for each in node.within if each != "duel" or len(node.within) == 1]
    named = [each for each in named if each != "stay" or node.moment not in _ARRIVALS]
    return " ".join(within.get(each, f"in this {spaced(each)}") for each in named)


class Moments(Amounts):
    def stage(self, name: str) -> str:
        phase = self.game.book.phases.get(name)
        return phase.title[:1].lower() + phase.title[1:] if phase else spaced(name)

    def stages(self, value: Sequence[str], whose: str | None = None) -> str:
        """`your main phase 1 or 2`, `the damage step`"""
        names = series([self.stage(each) for each in value], "or")
        names = re.sub(r"\b(\w+ phase) 1 or \1 2", r"\1 1 or 2", names)
        return f"{SIDES[whose]} {names}" if whose else "the " * (not re.match(r"\w+ phase \d", names)) + names

    def when(self, value: Sequence[When]) -> str:
        moments = [self._moment(each) for each in value]
        own = bool(moments) and all(each.startswith("when this card ") for each in moments)
        return f"when {joined([each[5:] for each in moments], 'or')}" if own else series(moments, "or")

    def past(self, value: Sequence[When], *, as_predicate: bool = False) -> str:
        """`a Dragon monster was discarded this turn`. As a predicate it is said of a card that is already named."""
        if [(each.moment, each.within, each.facts, each.other) for each in value] == [
            ("battled", ("battle",), {}, None)
        ]:
            return " ".join((self._subject(value[0], None), "has been through damage calculation")[as_predicate:])
        periods = [_period(node) for node in value]
        periods = [""] * (len(value) - 1) + periods[-1:] if len(set(periods)) == 1 else periods
        events = [self._event(each, past=True)[as_predicate:] for each in value]
        if as_predicate:
            events = [(*event, *self._as_what(node)) for event, node in zip(events, value, strict=True)]
        return joined([" ".join([*event, period]).strip() for event, period in zip(events, periods, strict=True)], "or")

    def _as_what(self, node: When) -> list[str]:
        """What the subject of an event would have said, where the card is already named."""
        traits = [either(node.facts[name]) for name in self.game.book.properties if name in node.facts]
        said = [f"as {article(' '.join([*traits, self.fighter]))}"] if traits else []
        is_sided = isinstance(node.who, Term) and node.who.word != "both"
        return said + ([f"on {self.whose(node.who)} side"] if is_sided and isinstance(node.who, Term) else [])

    def _text(self, name: str) -> tuple[str, str | None]:
        """The moment as a predicate, and what it is about."""
        words, moment = self.game.words, self.game.book.moments.get(name)
        text = moment.text if moment else words.moments.get(name) or words.logged.get(name) or spaced(name)
        return phrases()["moments"].get(text, text), moment.about if moment else None

    def _moment(self, node: When) -> str:
        text, about = self._text(node.moment)
        if about != "turn-player":
            return " ".join(["when", *self._event(node)])
        whose = self.whose(node.who) if isinstance(node.who, Term) and node.who.word != "both" else "the"
        if found := re.fullmatch(r"it is the (.+)|the (.+) is under way", text):
            return f"in {whose} {found[1] or found[2]}"
        if text in ("ends a turn", "begins a turn"):
            return f"when {'a' if whose == 'the' else whose} turn {text.split()[0]}"
        if text.startswith("begins "):
            return f"when {whose} {text.removeprefix('begins ').removeprefix('the ').removeprefix('a ')} begins"
        turn = f" in {whose} turn" * (whose != "the")
        return f"when {whose} {text[4:]}" if text.startswith("the ") else f"when {text}{turn}"

    def _event(self, node: When, *, past: bool = False) -> tuple[str, str]:
        """Its subject, and its predicate."""
        text, about = self._text(node.moment)
        if about == "turn-player":
            return "there was a time", self._moment(node)
        if node.moment == "changes-position" and dict(node.facts) == {"to": ("set",)}:
            text, node = "is turned face-down", replace(node, facts={})
        if (how := node.facts.get("how")) and (plain := phrases()["ways"].get(f"{node.moment} {' '.join(how)}")):
            text = plain.replace("{}", self.fighter)
        elif how == ("direct",):
            text += " in a direct attack"
        elif how:
            way = spaced(either(how))
            if how == ("own",):
                text, way = f"{text} in its own way", "special"
            text = (
                text.replace("summoned", f"{way} summoned")
                if "summoned" in text
                else text.replace("a summon", f"{article(way)} summon")
                if text.endswith("a summon")
                else f"is {way} and {text[3:]}"
                if text.startswith("is ")
                else f"{text}, by being {way}"
            )
        if about == "link-targets" and node.by_card and "an effect" in text:
            text, node = text.replace("an effect", self._culprit(node)), replace(node, by_card=(), by=None)
        subject = self._subject(node, about)
        if text == "has resolved" and node.by_card and node.who == "any":
            subject, node = self._culprit(node), replace(node, by_card=(), by=None)
        elif node.moment == "silenced" and node.by_card:
            text, node = text.replace("an effect", self._culprit(node)), replace(node, by_card=(), by=None)
        text = agreeing(
            in_the_past(text) if past else text,
            plural=subject == "you" or (isinstance(node.who, str) and node.who in self.several),
        )
        rest = " ".join(self._circumstances(node))
        rest = rest.replace("and sends it", "and sent it").replace("and goes", "and went") if past else rest
        return subject, f"{text} {rest}".strip().replace(" ,", ",")

    def _subject(self, node: When, about: str | None) -> str:
        who = node.who
        if isinstance(who, Filters):
            return self.description(who)
        if about in ("damaged-players", "summoner") or node.moment in _OF_PLAYERS:
            return self.player(who) if isinstance(who, Term) else "a player"
        traits = [either(node.facts[name]) for name in self.game.book.properties if name in node.facts]
        noun = " ".join([*traits, self.fighter if traits or about not in _OF_CARDS else "card"])
        if isinstance(who, Term):
            sided = {"you": f"{article(noun)} of yours", "opponent": f"an opposing {noun}", "both": article(noun)}
            return sided.get(who.word) or f"{article(noun)} of {self.whose(who)}"
        return article(noun) if who == "any" else self.reference([who])

    def _culprit(self, node: When) -> str:
        by = [Term(place=node.place, table="link_filters", word="by", name="by", value=node.by, keys={})]
        return self.link(tuple((*(by if node.by else ()), *each) for each in node.by_card))

    def _circumstances(self, node: When) -> list[str]:
        facts = node.facts
        if node.moment == "changes-position" and (ends := facts.keys() & {"was", "to"}):
            turn = [f"{'from' if key == 'was' else key} {either(facts[key])}" for key in sorted(ends, reverse=True)]
            return [*turn, *self._circumstances(replace(node, facts={k: v for k, v in facts.items() if k not in ends}))]
        parts = [f"from {self.zones(facts['from'])}"] if "from" in facts else []
        sends = "and sends it" if self._text(node.moment)[1] == "victors" else "and goes"
        parts += [f"on {self.whose(node.player)} side"] if node.player else []
        parts += [f"while {either(facts['was'])}"] if "was" in facts else []
        known = phrases()["causes"]
        causes = [
            known.get(f"{node.moment} {each}") or known.get(each, f"by {each}") for each in facts.get("cause", ())
        ]
        if facts.get("cause") == ("effect",) and node.by and not node.by_card:
            parts.append(f"by {self.whose(node.by)} effect")
        elif node.by_card:
            plain = facts.get("cause") == ("effect",)
            parts += ["" if plain else series(causes, "or"), f"by {self._culprit(node)}", ", not as a cost" * plain]
        else:
            parts += [
                series(causes, "or"),
                f"{'caused ' * bool(causes or parts or node.moment in _OF_PLAYERS)}by {self.player(node.by)}"
                if node.by
                else "",
            ]
        parts += [f"from {article(either(facts['source']))}"] if "source" in facts else []
        parts += [f"with {self.cards(node.other, 'a').rstrip(',')}"] if node.other else []
        parts += (
            [f"after being {either(facts['came'])} summoned".replace("set summoned", "set")] if "came" in facts else []
        )
        parts += [f"{sends} to {self.zones(facts['to'])}"] if "to" in facts else []
        told = ("came", "from", "to", "was", "cause", "source", "how", *self.game.book.properties)
        parts += [f"with {spaced(key)} {either(values)}" for key, values in facts.items() if key not in told]
        return list(filter(None, parts))

    def link(self, value: LinkFilter) -> str:
        parts = [self._link(each) for each in value] or [("an effect", "")]
        if len({tail for _, tail in parts}) == 1:
            tail = re.sub("^ that ", ", if it ", parts[0][1]) if len(parts) > 1 else parts[0][1]
            return series([head for head, _ in parts], "or") + tail
        said: list[str] = []
        for (head, tail), before in zip(parts, [("", ""), *parts], strict=False):
            if head == before[0] and tail.startswith(" that ") and before[1].startswith(" that "):
                said[-1] += f", or{tail}"
            else:
                said.append(head + tail)
        return "; or ".join(said) if any(", or " in each for each in said) else series(said, "or")

    def _link(self, terms: Sequence[Term]) -> tuple[str, str]:
        """What kind of link it is, and what else is asked of it."""
        given = {each.word: each.value for each in terms}
        if given.keys() == {"answered"}:
            return "that effect", ""
        kinds, by, is_other = either(given.pop("kind", ())), given.pop("by", None), bool(given.pop("other", None))
        whose = {"you": "your", "opponent": "an opposing"}.get(by.word if by else "")
        is_activation = given.pop("card-activation", None)
        if is_activation:
            card = f"{kinds or 'spell or trap'} card"
            sorts = [each.word for each in given["card"].all] if "card" in given else []
            if sorts == ["subtype"]:
                card = f"{either(given.pop('card').get('subtype'))} {kinds or ''} card".replace("  ", " ")
            elif sorts == ["name"] and not kinds:
                card = either(given.pop("card").get("name"))
            head = (
                f"the activation of {f'{whose} {card}' if whose else f'another {card}' if is_other else article(card)}"
            )
        else:
            noun = " ".join(filter(None, ("other" * bool(whose and is_other), kinds, "effect")))
            head = f"{whose} {noun}" if whose else f"another {noun}" if is_other else article(noun)
        parts = [f"activated {self.lying(given.pop('from'))}"] if "from" in given else []
        lead = "by" if parts else "that is" if is_activation else "of"
        parts += [f"{lead} {self.description(given.pop('card'))}"] if "card" in given else []
        parts += [f"used by {self.player(by)}"] if by and not whose else []
        parts += ["that is no card's activation"] * (is_activation is False)
        count = given.get("target-count")
        if "targets" in given and count and count.is_exact and count.min == 1:
            del given["target-count"]
            parts.append(f"that targets only {self.cards(given.pop('targets'), 'a')}")
        parts += [self.declared(each, "with ") for each in terms if each.word in given]
        for place in range(len(parts) - 1, 0, -1):
            if parts[place].startswith("that ") and parts[place - 1].startswith("that "):
                parts[place] = "and " + parts[place].removeprefix("that ")
        return head, "".join(f" {part}" for part in parts)
