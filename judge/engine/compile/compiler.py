"""Compiles a card's tree: its instructions, its grants and its effects."""

from __future__ import annotations

from functools import partial

from judge.engine.compile.activation_picks import cost_picks, target_pick
from judge.engine.compile.expressions import MANY, Expressions
from judge.engine.flow.events import turn_fits
from judge.engine.flow.instructions import every
from judge.engine.state.acts import Act
from judge.engine.state.definitions import Condition, Duration, Effect, End, Face, Grant, Instruction, Limit, Sought
from judge.engine.state.modifiers import NEGATED_ANYWHERE
from judge.language import tree
from judge.language.terms import Unread


class Compiler(Expressions):
    """`face` is the card being compiled, and `step` the instruction whose action is."""

    face: Face
    step: tree.Step
    gives: tuple[Effect, ...] = ()
    lends = False
    tokens: tuple[str, ...] = ()

    def card(self, node: tree.Card) -> Face:
        types = (node.kind, *node.subtypes)
        self.face = face = Face(
            node.name, node.kind, frozenset(types), self.game.card_type(types), node, dict(node.stats)
        )
        named = {"name": [node.name], "kind": [node.kind], "subtype": node.subtypes, "archetype": node.archetypes}
        face.traits = {name: frozenset(values) for name, values in (*node.properties.items(), *named.items())}
        if any(each.stays for each in node.effects):
            face.type = face.type.replace(stays=True)
        face.limits = frozenset((*node.limits, *(face.type.limits if face.type.zone == self.game.fighters else ())))
        face.counter, face.most_counters = node.counter, MANY if node.most_counters is None else node.most_counters
        face.effects = tuple(map(self.effect, node.effects))
        for key, term in node.extras.items():
            face.extras[key] = self._extra(term)
        face.recalls, face.gives, face.lends = frozenset(self.recalls), self.gives, self.lends
        face.tokens = self.tokens
        return face

    def _extra(self, term: tree.Term) -> object:
        """A card key with no shape is also given the face, and an effect that it makes is added to that."""
        if not isinstance(term.value, Unread):
            return self.term(term)
        made = self.game.words.card_keys[term.word](self.source(term), self.face)
        if isinstance(made, Effect):
            made.index, numbers = len(self.face.effects), [each.number or 0 for each in self.face.effects]
            made.number = max(numbers, default=0) + 1 if made.kind in tree.ACTIVATED else None
            self.face.effects += (made,)
        return made

    def effect(self, node: tree.Effect) -> Effect:
        game, face, kind = self.game, self.face, node.kind
        effect = Effect(kind, node, face.name, node.index, node.number, node.name or "")
        effect.zones = None if node.zones is None else frozenset(node.zones)
        effect.when, effect.answers = (
            tuple(map(self.when, node.when)),
            self.link(node.answers) if node.answers else None,
        )
        moments = [game.book.moments.get(each.moment) for each in node.when]
        if kind == "trigger" and any(moment and moment.sooner for moment in moments):
            self._bring_forward(effect, node)
        effect.lasting = kind == "trigger" and any(moment and moment.lasting for moment in moments)
        effect.speed = (face.type.speed or 1) if kind == "activation" else 2 if kind == "quick" else 1
        effect.mandatory, effect.can_miss, effect.turn = node.mandatory, node.can_miss, node.turn
        effect.always, effect.either_player, effect.unanswerable = node.always, node.either_player, node.unanswerable
        effect.even_face_down = node.even_face_down
        effect.during, effect.outlasts = frozenset(node.during), frozenset(node.outlasts)
        if limit := node.limit:
            scope = "uid" if limit.per == "duel" else "version" if limit.even_face_down else "face_up_epoch"
            effect.limit = Limit(limit.per, "name" if limit.by_name else scope, limit.shared or "", limit.times)
        effect.costs = self.steps(node.cost)
        effect.picks = tuple(cost_picks(effect.costs))
        for name, cards in (node.targets or ({"target": node.target} if node.target else {})).items():
            is_banished = any(each.word == "banish" and each.cards and name in each.cards.of for each in node.steps)
            chosen = self.to_banish(cards) if is_banished else self.cards(cards)
            effect.picks += (target_pick(chosen, effect.costs, mandatory=node.mandatory, name=name),)
        effect.condition = self.condition(node.condition)
        if kind in ("continuous", "automatic") and (node.turn or node.during):
            effect.condition = partial(_holds_now, effect, effect.condition)
        guards = [each.value for term in node.condition for each in term.terms("conditions", "guard")]
        compared = {each.partition("=")[0] for each in guards if "=" in each}
        effect.options = tuple(filter(compared.__contains__, game.ruleset.options)) if compared else ()
        effect.pledges, effect.steps = self.steps(node.pledge), self.steps(node.do)
        effect.picks += tuple(pick for each in every(effect.steps) if each.action for pick in each.action.targets)
        effect.grants, effect.on_arrival = self.grants(*node.continuous), self.grants(*node.on_arrival)
        self.summarise(effect)
        effect.classes = frozenset(name for name, test in game.words.classes.items() if test(face, effect))
        effect.classes |= {*(face.type.classes if kind == "activation" else ()), *node.counts_as}
        return effect

    def _bring_forward(self, effect: Effect, node: tree.Effect) -> None:
        """A trigger that has no need of the graveyard waits for its moment's `sooner`, and works on the field."""
        game, whens = self.game, list(effect.when)
        for index, pattern in enumerate(node.when):
            needs_graveyard = "to" in pattern.facts or effect.zones == frozenset({game.graveyard})
            if (sooner := game.moment(pattern.moment).sooner) and not needs_graveyard:
                whens[index] = whens[index]._replace(moment=sooner)
                if effect.zones and pattern.is_about_self:
                    effect.zones |= {game.fighters}
        effect.when = tuple(whens)

    def summarise(self, effect: Effect) -> None:
        instructions = list(every(effect.steps))
        effect.words = frozenset(each.word for each in instructions)
        selectors = [each.node.cards for each in instructions if each.node.cards]
        effect.filters = frozenset(term.word for each in selectors for term in each.filters.all)
        actions = [each.action for each in instructions if each.action]
        if any(action.stands_for for action in actions):  # by whichever word it copies
            effect.words |= {"perform"}
        effect.choices = sum(action.asks + bool(action.selector and action.selector.picks) for action in actions)
        effect.choices *= 2 if any(each.who for each in instructions) else 1

    def cost(self, steps: tuple[tree.Step, ...]) -> Effect:
        """A cost that belongs to no effect, such as that of an attack."""
        costs = self.steps(steps)
        return Effect("cost", None, costs=costs, picks=tuple(cost_picks(costs)))

    def steps(self, nodes: tuple[tree.Step, ...]) -> tuple[Instruction, ...]:
        return tuple(map(self._instruction, nodes))

    def _instruction(self, node: tree.Step) -> Instruction:
        self.step = node
        action = self.term(node.action) if node.action else None
        made = Instruction(
            node.word, node, action, node.name, self.condition(node.condition), node.optional, node.required
        )
        made.who = self.players(node.who) if node.who else None
        cards = node.cards
        is_choosy = cards and (cards.filters.all or node.word.endswith("-summon"))
        if cards and is_choosy and not (cards.of or cards.until or cards.random) and cards.top is None:
            game = self.game
            hidden = (game.draw_deck, game.hand)
            made.searches = tuple(zone for zone in cards.zones if zone in hidden or game.role.get(zone) == "reserve")
            made.sought = self._sought(cards.filters) if made.searches else None
        made.also, made.then, made.otherwise = map(self.steps, (node.also, node.then, node.otherwise))
        return made

    def _sought(self, filters: tree.Filters) -> Sought | None:
        for term in filters.all:
            if term.word == "name" or (term.word == "same" and list(term.value) == ["name"]):
                return Sought(self.term(term), len(term.value))
            if term.word == "any" and all(map(self._sought, term.value)):
                return Sought(self.term(term), len({repr(each.value) for one in term.value for each in one.all}))
        return None

    def grants(self, *nodes: tree.Grants) -> tuple[Grant, ...]:
        found = []
        for node in nodes:
            to, players = self.cards(node.to) if node.to else None, self.players(node.player) if node.player else None
            found += [Grant(key, value, to, players) for term in node.all for key, value in self.term(term)]
            if node.to and set(node.to.zones) - set(self.game.field_zones):
                found += [Grant(NEGATED_ANYWHERE, bool) for term in node.all if term.word == "negated"]
        return tuple(found)

    def duration(self, node: tree.Duration | None) -> Duration | None:
        if node is None:
            return None
        whose = self.players(node.turn) if node.turn else None
        return Duration(node.label, whose, node.count, node.next, node.only_then, self.condition(node.no_longer))

    def ends(self, node: tree.Grants) -> frozenset[End]:
        """What ends the grants on a card."""
        outlasted = {
            End.FACE_DOWN: node.even_face_down,
            End.IN_GRAVEYARD: node.into_graveyard,
            End.MOVED: node.anywhere,
        }
        return frozenset(end for end in End if not outlasted.get(end, not node.lost_if_negated))


def _holds_now(effect: Effect, condition: Condition | None, act: Act) -> bool:
    """No window judges the `turn` and `during` of an effect that is not activated."""
    node = act.duel.node
    is_in_time = not effect.during or bool(node and node.is_during(effect.during, act.duel.phase))
    return is_in_time and turn_fits(act, effect) and (condition is None or condition(act))
