format: 2
rules:
  duel.life:
    statement: A duelist whose life reaches 0 loses, and nothing is played after that.
    source: Starlight rulebook, section 1
    explains: [no-life, duel-over]
  duel.deck-out:
    statement: A duelist who is due to draw in their draw phase with an empty spell deck loses.
    source: Starlight rulebook, section 1
    explains: [deck-out]
  duel.card-victory:
    statement: A card may state another way to win.
    source: Starlight rulebook, section 1
    explains: [card-wins]
  duel.draw:
    statement: If both duelists reach 0 life at once, the duel is a draw.
    basis: interpretation
    source: Starlight rulebook, section 1
    explains: [draw-game]
  duel.card-text:
    statement: Card text overrides the rules. Where it is silent, the rules apply.
    source: Starlight rulebook, section 10
    explains: [card-text, forbidden, lingers, effects-negated, stats-changed, expired, gained-life, promised]
  duel.amendments:
    statement: The author may amend the rules at any time. An amendment is a ruleset that extends this one.
    source: Starlight rulebook, section 99
    explains: [amended]
  duel.choices:
    statement: >-
      Where an effect or a rule leaves a choice, the duel cannot go on until it is made, and only what fits may be
      picked.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [choice-needed, pick-unfit, pick-count]
  duel.loops:
    statement: A line of play that never comes to rest cannot be ruled.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [endless]
  zones.graveyard:
    statement: Used, destroyed and released cards go to the graveyard.
    source: Starlight rulebook, section 2
    explains: [destroyed, sent, released, spent, battle-loser]
  zones.discards:
    statement: Discarded cards go to the graveyard.
    basis: interpretation
    source: Starlight rulebook, section 2
    explains: [discarded]
  zones.banished:
    statement: Banished cards cannot be used.
    source: Starlight rulebook, section 2
    explains: [banished, banished-zone]
  zones.returning:
    statement: >-
      A follower that is returned to a deck is shuffled in. So is one that would go to a hand, which holds only
      spells. The top card of a shuffled deck is a random one.
    basis: interpretation
    source: Starlight rulebook, section 3
    explains: [returned, shuffled-deck]
  zones.tokens:
    statement: A token that a card makes is a follower of no deck, and is gone once it leaves the field.
    basis: interpretation
    source: Starlight rulebook, section 10
    explains: [vanished]
  zones.control:
    statement: A card is controlled by the duelist on whose field it is, who alone may use it.
    source: Starlight rulebook, section 7
    explains: [control, not-yours]
  zones.ownership:
    statement: >-
      A card is owned by the duelist whose deck it began in, and goes to its owner's graveyard, banished zone or deck.
    source: Starlight rulebook, section 7
    explains: [to-owner]
  turn.phases:
    statement: >-
      A turn has a draw, a main, a battle and a discard phase. Each has a start, a middle and an end, at which effects
      can be activated.
    source: Starlight rulebook, section 6
    explains: [start, phase, turn-begins, point-never-came]
  turn.rest:
    statement: >-
      The game rests in the middle of a phase, which comes again after every play. Peeks, releases, sets, attacks, and
      ordinary and permanent spells from the hand belong to it.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [not-open, play-not-admitted, not-your-turn]
  turn.draw:
    statement: >-
      A duelist draws one card from the spell deck in each of their own draw phases.
    source: Starlight rulebook, section 3
    explains: [turn-draw]
  summon.peek:
    statement: >-
      A peek looks at the top card of the follower deck. The duelist then normal summons that card or shuffles the
      deck.
    source: Starlight rulebook, section 3
    explains: [peeked, normal-summon, blank-on-top]
  summon.peek-needs:
    statement: >-
      A peek needs a card in the follower deck. With a full follower zone a duelist may peek, but not summon.
    basis: interpretation
    source: Starlight rulebook, section 3
    explains: [nothing-to-peek]
  summon.kinds:
    statement: Followers appear by normal summon, by special summon through an effect, or in a new form by transformation.
    source: Starlight rulebook, section 4
    explains: [special-summon, not-a-fighter]
  summon.points:
    statement: >-
      A summon passes through its payment if it is a normal summon, the summoning, its success, and the moment after.
      A summon that fails goes no further.
    source: Starlight rulebook, section 6
    explains: [summoning, summoned, negates-summon]
  summon.is-use:
    statement: To summon a card is to use it. What waits for a card to be used is set off as the card is being summoned.
    source: Starlight rulebook, section 6
    explains: [summoning]
  summon.in-chain:
    statement: A summon that is made while a chain resolves raises its triggers, but opens no window.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [summon-in-chain]
  spells.ordinary:
    statement: >-
      An ordinary spell is activated from the hand only in its user's main phase, and is never chained from there.
      Once set, it can be used in any phase of a later turn when its condition is met.
    source: Starlight rulebook, section 4
    explains: [ordinary, too-slow, set-this-turn]
  spells.instant:
    statement: An instant spell may be activated from the hand in any phase, and may be chained.
    source: Starlight rulebook, section 4
    explains: [instant]
  spells.permanent:
    statement: A permanent spell is activated as an ordinary one is, but stays on the field and keeps applying.
    source: Starlight rulebook, section 4
    explains: [permanent, must-remain]
  spells.setting:
    statement: >-
      Any spell may be set in its holder's main phase, and cannot be activated in that turn. A set spell may be
      chained, and needs no second slot.
    basis: interpretation
    source: Starlight rulebook, section 4
    explains: [card-set, must-be-set, set-this-turn, cannot-be-set]
  life.damage:
    statement: Direct attacks, berserk battles and effects deal damage, which is taken from life.
    source: Starlight rulebook, section 5
    explains: [damage]
  life.payment:
    statement: Life that is paid as a cost is not damage.
    source: Starlight rulebook, section 5
    explains: [paid-life]
  effects.timing:
    statement: >-
      An effect is activated at a timing point where it applies, from the place that it names, and may be chained to
      another.
    source: Starlight rulebook, section 6
    explains: [activated, condition-unmet, wrong-turn, wrong-stage, moment-not-now, not-triggered, nothing-to-answer, wrong-link, wrong-zone, not-face-up, no-effect, effect-not-given, no-longer-there, limit-reached, would-do-nothing, window-closed, not-in-graveyard, not-by-battle]
  effects.order:
    statement: >-
      A card is used, its cost is paid, its effect is activated and its targets are picked. Later it resolves, and a
      spell then goes to the graveyard.
    source: Starlight rulebook, section 6
    explains: [targeted, no-target, cannot-pay, no-cost, resolves, no-result]
  effects.use:
    statement: A trigger activates by itself, so it is no use of its card.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [card-use]
  effects.priority:
    statement: >-
      The turn player acts first in every window. A link can be answered once its targets are picked, and the other
      duelist may answer first.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [chained]
  effects.triggers:
    statement: >-
      A trigger that is met while a chain resolves waits until that chain is over. It does not activate if its card
      has moved on by then.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [trigger-effect, trigger-waits, already-activated, triggers-first, moved-on]
  effects.simultaneous:
    statement: Simultaneous triggers form one chain, the turn player's first.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [simultaneous]
  effects.negation:
    statement: A negated effect resolves and does nothing. Its cost stays paid.
    basis: interpretation
    source: Starlight rulebook, section 10
    explains: [negates-effect, effect-negated]
  effects.lost-target:
    statement: An effect whose target has left does nothing.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [target-gone]
  combat.attack:
    statement: >-
      A follower attacks once in its controller's battle phase, and must attack a follower if the opponent has one.
    source: Starlight rulebook, section 4
    explains: [attack-declared, already-attacked, no-direct-attack, attack-target]
  combat.fresh-attacker:
    statement: A follower may attack in the turn in which it arrives.
    basis: interpretation
    source: Starlight rulebook, section 4
    explains: [fresh-attacker]
  combat.points:
    statement: >-
      A combat passes through the declaration, the choice of target, the combat itself and damage calculation. If a
      follower lost, it is then destroyed, enters the graveyard, and is there.
    source: Starlight rulebook, section 6
    explains: [target-selected]
  combat.ends:
    statement: >-
      An attack ends when its attacker leaves or changes sides, or when an effect ends it. It stays spent.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [attacker-gone, attacker-unable, attack-negated, called-off]
  combat.comparison:
    statement: Spirit is compared once the chains at damage calculation have resolved.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: [compared]
  combat.spirit:
    statement: The follower with more spirit destroys the one with less.
    source: Starlight rulebook, section 8
    explains: [spirit-against-spirit]
  combat.direct:
    statement: A direct attack deals the attacker's spirit as damage.
    basis: interpretation
    source: Starlight rulebook, section 5
    explains: [direct-attack]
  combat.late-arrival:
    statement: A direct attack that has been declared goes on even if a follower then arrives to defend.
    basis: interpretation
    source: Starlight rulebook, section 4
    explains: [late-arrival]
  combat.berserk:
    statement: >-
      The loser's controller takes the difference in spirit as damage only if the winner's controller is berserk.
    source: Starlight rulebook, section 3 and section 8
    explains: [berserk]
  form.condition:
    statement: >-
      A follower with a Starlight form transforms when its condition is met. That is not a follower effect, and takes
      no chain link.
    source: Starlight rulebook, section 9
    explains: [by-condition, cannot-transform]
  form.by-effect:
    statement: A transformation takes a chain link only when the follower's own effect brings it about.
    source: Starlight rulebook, section 9
    explains: [transformed-by-effect]
  form.checking:
    statement: A condition for transforming is checked whenever nothing is resolving, and between links.
    basis: interpretation
    source: Starlight rulebook, section 9
    explains: [by-condition]
  form.same-card:
    statement: >-
      A follower that transforms stays the same card, with its used attack, its changes of spirit and the effects
      aimed at it. It does not change back by itself. Transforming is not a summon.
    basis: interpretation
    source: Starlight rulebook, section 9
    explains: [transformed]
  form.points:
    statement: >-
      A transformation has two timing points: while it happens, and after it.
    source: Starlight rulebook, section 6
    explains: [transformation-begins]
