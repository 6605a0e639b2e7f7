format: 2
readings:
  chain-order:
    question: Which link of a chain resolves first?
    value: last-first
    answers:
      last-first: A chain resolves from its last link down to the first.
      first-first: A chain resolves from its first link up to the last.
    reason: The sentence is garbled, and negation works only if the later link resolves first.
    source: Starlight rulebook, section 6
  equal-spirit:
    question: What happens when followers of equal spirit battle?
    value: neither-destroyed
    answers:
      neither-destroyed: When followers of equal spirit battle, neither is destroyed.
      both-destroyed: When followers of equal spirit battle, both are destroyed.
    reason: The rulebook lets only a higher value destroy.
    source: Starlight rulebook, section 8
  berserk-defender:
    question: Does a berserk duelist deal damage when their follower wins while defending?
    value: deals-damage
    answers:
      deals-damage: A berserk duelist's winning follower deals damage whether it attacked or was attacked.
      attacker-only: A berserk duelist's winning follower deals damage only if it attacked.
    reason: The rulebook's example spares the attacker because the defender is not berserk.
    source: Starlight rulebook, section 8
  second-main:
    question: Is there a main phase after the battle phase?
    value: none
    answers:
      none: There is no main phase after the battle phase.
      after-battle: A second main phase follows the battle phase.
    reason: Only four phases are ever named.
    source: Starlight rulebook, sections 2 to 4
  first-turn-attack:
    question: May the first player attack in the first turn?
    value: allowed
    answers:
      allowed: The first player may attack in the first turn.
      forbidden: Nobody may attack in the first turn of the duel.
    reason: No exception is stated.
    source: Starlight rulebook, section 4
  level-match:
    question: Which duelists may be matched?
    value: same-band
    answers:
      same-band: Duelists may be matched if their levels lie in the same band.
      same-level: Only duelists of the very same level may be matched.
    reason: The sentence is about unequal starting life.
    source: Starlight rulebook, section 5
  instant-turn:
    question: May an instant spell be used from the hand in the opponent's turn?
    value: either-turn
    answers:
      either-turn: An instant spell may be activated from the hand in either duelist's turn.
      own-turn: An instant spell may be activated from the hand only in its holder's own turn.
    reason: The rulebook says any phase.
    source: Starlight rulebook, section 4
    explains: instant
  deck-effect:
    question: Where is a follower after its effect is activated from the follower deck?
    value: stays-in-deck
    answers:
      stays-in-deck: A follower whose effect is activated from the follower deck stays there.
      to-graveyard: A follower whose effect is activated from the follower deck goes to the graveyard.
    reason: The rulebook moves no card.
    source: Starlight rulebook, section 5
    explains: deck-effect-cost
  spell-cleanup:
    question: When does a used spell go to the graveyard?
    value: after-own-link
    answers:
      after-own-link: A used spell goes to the graveyard as soon as its own link has resolved.
      after-chain: A used spell goes to the graveyard when the whole chain has resolved.
    reason: The rulebook lists it as the last point of each card's effect.
    source: Starlight rulebook, section 6
    explains: spent
  lost-target:
    question: What happens to an attack whose target leaves?
    value: attack-ends
    answers:
      attack-ends: An attack whose target leaves, or changes sides, ends and stays spent.
      replay: When the target of an attack leaves, or changes sides, the attacker picks a target again or calls the attack off.
    reason: No replay is described.
    source: Starlight rulebook, section 6
    explains: replay
  transformation:
    question: Must a follower transform when its condition is met?
    value: automatic
    answers:
      automatic: A follower transforms by itself as soon as its condition is met.
      optional: A follower whose condition is met transforms only when its controller chooses.
    reason: Section 9 says that it will; section 4 says that it can.
    source: Starlight rulebook, section 4 and section 9
  effect-points:
    question: May a card be activated by choice at the points of a card's effect, of a peek's payment and of a transformation?
    value: triggers-only
    answers:
      triggers-only: The points of a card's effect, of a peek's payment and of a transformation only set off triggers.
      answerable: >-
        A card that names a point of a card's effect, of a peek's payment or of a transformation may be activated in
        answer to it: once the targets are picked, between two links, or as soon as the chain is over.
    reason: The rulebook lists these points, but gives no way to interrupt an effect that is under way.
    source: Starlight rulebook, section 6
    explains: [card-use, cost, targeting, resolution, after-resolution, affected, spell-to-graveyard, summon-payment, transforming, after-transformation]
