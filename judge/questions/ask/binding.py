"""Which cards or players of a board a noun may stand for, and how likely each is."""

from __future__ import annotations

from collections.abc import Iterator

from judge.questions.ask.clauses import Clause, Noun
from judge.questions.ask.deeds import SUMMONS, is_spent
from judge.questions.ask.describing import Describer
from judge.questions.ask.fit import FAR_FETCHED, UNLIKELY, Fit, State
from judge.questions.ask.frame import ABLE, FATE, MEANT, PLAY, Frame, Who
from judge.questions.ask.frames import Frames
from judge.questions.ask.plain import NUMBERS
from judge.questions.ask.telling import Telling

_OF_A_FIGHTER = ("tribute", "die", "attack", "revive", "steal", "take", "get", "summon", "survive")
_REMOTE = 1.5


class Binder(Describer):
    """`order` has the clauses that are to be true, and `named` the cards that the question names."""

    def __init__(self, telling: Telling, frames: Frames, me: str, order: list[Clause]) -> None:
        super().__init__(frames.record, me)
        self.telling, self.frames, self.order, names = telling, frames, order, telling.names
        self.named = {uid for uid, card in self.cards.items() if card.name in names}

    def bind(
        self, fit: Fit, noun: Noun, among: frozenset[Who], frame: Frame, clause: Clause, *, is_free: bool = False
    ) -> Iterator[Fit]:
        """One that `is_free` follows a preposition, and so may be the act that is answered."""
        use, is_subject = frame.use, noun in clause.subjects
        is_theirs = noun.owner == "mine" and use and use.player != self.me and not (clause.is_passive or is_subject)
        if noun.count == 0 or is_theirs:
            return
        if noun.player:
            yield from self._as_a_player(fit, noun, among, frame, clause)
            is_player = frame.kind == PLAY and use and use.verb != "attack" and is_subject and clause.objects
            if noun.player != "he" or (is_player and not clause.is_passive):
                return
        if noun.part and noun.part != "target" and not clause.is_implied:  # an act stands for the card that made it
            acts = frozenset(each[0] for each in frame.marks if isinstance(each, tuple) and each[1] == noun.part)
            among = acts if is_free or (clause.card_verb and noun in clause.objects) else among & acts
        if noun in fit.bound and not noun.player:
            yield from [fit.having(noun, 0, *fit.bound[noun])] * among.issuperset(fit.bound[noun])
            return
        cards = self._candidates(noun, among, frame, clause)
        fit = fit.stating(State(clause, noun, None, self.sides(noun.owner))) if noun.is_only else fit
        if noun.pronoun == "both" or (noun.count or 0) > 1:
            yield from self._several(fit, noun, cards, frame, clause)
            return
        costs = {each: self.likelihood(fit, noun, each, clause) for each in cards}
        yield from (fit.having(noun, cost, each) for each, cost in costs.items() if cost is not None)
        if self._is_any(noun, frame, clause):
            yield fit.having(noun, -0.05)

    def _as_a_player(self, fit: Fit, noun: Noun, among: frozenset[Who], frame: Frame, clause: Clause) -> Iterator[Fit]:
        if noun.player == "they" and frame.to - set("AB") and among is frame.to and noun in clause.subjects:
            both = Noun(pronoun="both")
            for each in self.bind(fit.dearer(0.3), both, among, frame, clause):
                yield each._replace(bound={**each.bound, noun: each.bound[both]})
        sides, use = self.sides(noun.player), frame.use
        yield from (fit.having(noun, 0, side) for side in sides if side in among)
        if clause.card_verb and noun in clause.objects and use and use.player not in sides and not use.targets:
            yield fit  # "he Mirror Forces me"
        if noun.is_guess and self.me not in among:
            yield fit.dearer(UNLIKELY)

    def _candidates(self, noun: Noun, among: frozenset[Who], frame: Frame, clause: Clause) -> list[int]:
        use, uses, sides = frame.use, self.record.uses, self.sides(noun.owner)
        is_attack = use and use.verb == "attack" and frame.kind == PLAY and not clause.is_implied
        start = max(0, frame.at - 1) if is_attack and "position" in noun.traits else 0
        end = frame.at if noun.zone and use and not clause.is_implied else frame.step  # where it is by then, not after
        moments = self.record.moments[start : end + 1 or None]
        cards = [each for each in among if isinstance(each, int) and each in self.cards]
        cards = [each for each in cards if self.is_of_kind(noun, each) and self.has_lain(noun, each, moments, sides)]
        if noun.part == "target":
            aiming = [each for each in uses if each is not use or each.card not in self.named or len(uses) == 1]
            cards = [uid for uid in cards if any(uid in each.targets for each in aiming)]
        if noun.pronoun == "itself":
            cards = [each for each in cards if each in frame.by | frame.means and (not use or each == use.card)]
        return cards

    def _several(self, fit: Fit, noun: Noun, cards: list[int], frame: Frame, clause: Clause) -> Iterator[Fit]:
        if noun.pronoun:
            cards = [each for each in cards if each in fit.cards or frame.kind not in (MEANT, ABLE, FATE)]
        else:
            cards = [each for each in cards if each not in fit.cards_of(*clause.nouns)]
        is_open = frame.kind in (MEANT, ABLE) and "aimed" not in frame.marks
        if len(cards) == (noun.count or 2) or (is_open and not noun.card and noun in clause.objects):
            yield fit.having(noun, 0, *cards)

    def _is_any(self, noun: Noun, frame: Frame, clause: Clause) -> bool:
        """As in "to search a monster": it is what the effect is for, and no card of the board."""
        is_definite = (
            noun.card or noun.player or noun.part or noun.traits or noun.article == "the" or noun.owner == "mine"
        )
        if is_definite or noun.pronoun not in (None, "any", "copy") or noun not in clause.objects:
            return False
        steps = (self.record.steps[each] for each in (frame.use.steps if frame.use else ()))
        has_moved = any(each.kind == "moved" and each.facts["cause"] == "effect" for each in steps)
        is_wished = clause.mode or clause.head or "intends" in clause.flags or not has_moved
        return bool(is_wished) and frame.kind in (MEANT, ABLE) and "aimed" not in frame.marks

    def likelihood(self, fit: Fit, noun: Noun, uid: int, clause: Clause) -> float | None:
        """The cost of taking the noun for that card."""
        ago = next((index for index, each in enumerate(fit.said[::-1]) if uid in each), None)
        frame, is_told = fit.frames.get(clause), ago is not None
        is_verb = (clause.head or clause).card_verb and frame and frame.use and frame.use.card == uid
        is_own = bool(is_verb) or uid in fit.cards_of(*clause.nouns)
        is_copy = any(self.cards[each].name == self.cards[uid].name for each in fit.cards)
        if noun.pronoun in ("itself", "any"):
            return 0
        if is_own and noun.kinds and noun.article == "a":
            return None
        if noun.pronoun in ("other", "copy") or noun.article == "another":
            is_alone = noun.card and sum(each.name == noun.card for each in self.cards.values()) < 2
            is_copy = any(
                (self.cards[e].name, self.cards[e].owner) == (self.cards[uid].name, self.cards[uid].owner)
                for e in fit.cards
            )
            is_new = ago is None or (noun.pronoun == "other" and ago > 1)
            pairs = [each for each in fit.bound.values() if len(each) > 1 and not noun.card and noun.pronoun != "copy"]
            is_new &= not pairs or any(uid in each for each in pairs)
            return 0 if is_new and not is_alone and (noun.pronoun != "copy" or is_copy) else None
        if noun.card:
            return 0 if (is_told and not is_own) or not is_copy else None if noun.article == "the" else UNLIKELY
        groups = [each for each in fit.bound.values() if len(each) > 1]
        if noun.pronoun == "one" and groups and not any(uid in each for each in groups):
            return None
        if noun.player or noun.pronoun in ("it", "one") or (noun.owner == "its" and noun.part):
            if not self._could_be_it(noun, uid, clause):
                return None
            if is_own and not noun.owner:
                return _REMOTE if any(uid in each for each in fit.said[:-1]) else None
            return self._as_it(fit, noun, uid, clause, ago)
        if noun.part == "target":
            return 0
        if noun.part and not noun.kinds:
            return 0 if uid in self.named or is_told else FAR_FETCHED if noun.part == "effect" and fit.cards else 0.3
        is_known = noun.owner or any("archetypes" in each for each in noun.kinds)
        if noun.article == "the" or (is_known and not noun.article):
            return 0.8 if is_own else 0.3 * (not is_told)
        return UNLIKELY * (is_told or uid in self.named)

    def _could_be_it(self, noun: Noun, uid: int, clause: Clause) -> bool:
        """Only a fighter is "he", and a card that is used up is not the "it" that dies or is tributed."""
        face = self.record.face(uid)
        is_doer = noun in clause.subjects[:1] and not clause.is_passive and clause.verb not in ("die", "survive")
        is_unfit = is_spent(face) and clause.verb in _OF_A_FIGHTER and not (is_doer or noun.part)
        return not is_unfit and not (noun.player and face.type.zone != self.game.fighters)

    def _as_it(self, fit: Fit, noun: Noun, uid: int, clause: Clause, ago: int | None) -> float | None:
        """The card that was spoken of last is likeliest, but not one that something was only done with."""
        if ago is None:
            frames = (each for said, each in fit.frames.items() if said is not clause)
            is_near = uid in self.named or any(uid in each.to | each.aims | each.by for each in frames)
            return (_REMOTE if fit.cards else 0.3) if is_near else None
        if clause.verb in self.game.book.stats and self.telling.question in NUMBERS:  # its figure is in doubt
            is_changed = len(set(self.values(uid, clause.verb or "")) - {None}) > 1
            is_changed |= any(each.kind == "continuous" for each in self.record.face(uid).effects)
            aims = {aim for each in self.record.uses for aim in each.targets}
            return UNLIKELY * (not is_changed) + 0.3 * bool(aims and uid not in aims) + 0.1 * ago
        deeds = (e for e in fit.frames if e.objects and e.verb not in ("attack", "use") and "material" not in e.flags)
        means = [noun for each in deeds for noun in each.phrases.get("with", ())]
        means += [
            each.noun
            for each in fit.states
            if each.noun in each.clause.phrases.get("with", ()) and each.clause.is_state
        ]
        sources = [noun for each in fit.frames if each.is_passive and each.verb in SUMMONS for noun in each.nouns[1:]]
        is_means = (uid in fit.cards_of(*means)) + 2 * (uid in fit.cards_of(*sources))
        distance = min(max(ago, 1) - 1, 2) + is_means
        return 0.6 * distance + UNLIKELY * bool(noun.player) + 0.1 * (fit.said[-1 - ago][-1] != uid)
