# One idea to a rule. A step cites the rules of its timing point, and those that name its kind under `explains`.
format: 2
rules:
  duel.winning:
    statement: A player loses when they have no life left, or must draw for their turn from an empty deck.
    source: &rules The rules of $title
    explains: [no-life, deck-out, duel-over]
  turn.order:
    statement: A turn is a start phase, a main phase and a battle phase.
    source: *rules
  turn.start:
    statement: As their turn starts, a player gains energy and draws a card.
    source: *rules
  cards.price:
    statement: To play a card from the hand, a player pays its energy.
    source: *rules
    explains: price
  cards.summon:
    statement: In their main phase a player may summon any number of units from the hand.
    source: *rules
    explains: normal-summon
  battle.attack:
    statement: Each unit may attack once in its player's turn. It attacks the opponent only if they have no unit.
    source: *rules
    explains: [already-attacked, no-direct-attack]
  battle.clash:
    statement: The unit with less power is destroyed. An attack on a player takes as much life as the unit has power.
    source: *rules
  chain.activation:
    statement: Costs are paid and targets picked as an effect is activated. A target stays one until it changes zone.
    source: *rules
  chain.resolution:
    statement: A chain resolves from its last link to its first. A tactic then goes to the graveyard.
    source: *rules
    explains: chain-order

glossary:
  energy: {meaning: What pays for cards. It is kept from turn to turn., rules: cards.price}
  power: {meaning: A unit's strength in battle., rules: battle.clash}
