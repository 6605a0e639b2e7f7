# English for the words of the effect language. In a phrase, {} is what the word is given.
references:
  self: this card
  target: the target
  host: the card that this is attached to
  answered: that card
  paid: what was paid
  subject: that card
  victim: the beaten card
  materials: its materials
  being-summoned: the monster being summoned
  attacker: the attacker
  attack-target: the attack's target
  battlers: both battling cards
  opposing-battler: the card that it battles
  your-battler: your battling card
  their-battler: the opponent's battling card
  it: it

players:
  you: you
  opponent: the opponent
  both: each player
  turn-player: the turn player
  that-player: that player
  any: a player

# A flag of a selector: its phrase when true, and when false.
flags:
  attacked: [that has attacked in this turn, that has not attacked in this turn]
  attacked-unnegated: [that has declared an attack that was not negated, that has declared no attack that stood]
  being-tributed: [that is being tributed for the summon, that is not being tributed for the summon]
  banishes-itself: [that is banished whenever it leaves the field, that leaves the field as usual]
  attacking: [that is still attacking, that is not attacking]
  battled: [that has battled in this turn, that has not battled in this turn]
  doomed: [that has lost the battle, that has not lost a battle]
  equipped: [that is an equip, that is not an equip]
  negated: [whose effects are negated, whose effects are not negated]
  spent: [that is about to go to the graveyard, that will stay on the field]
  yours: [of yours, of the opponent's]
  summonable: [that can be special summoned, that cannot be special summoned]
  normal-summonable: [that could be normal summoned, that could not be normal summoned]
  transformable: [that can still transform, that cannot transform]
  sendable: [that can go to the graveyard, that cannot go to the graveyard]
  banishable: [that can be banished, that cannot be banished]
  searchable: [that can be added to the hand, that cannot be added to the hand]
  gemini-status: [that has gained its effects, that has not gained its effects]

# Actions whose value is a selector, with the zone that it defaults to.
on-cards:
  destroy: ["destroy {}", field]
  banish: ["banish {}", field]
  send: ["send {} to the graveyard", field]
  return-to-graveyard: ["return {} to the graveyard", banished]
  discard: ["discard {}", hand]
  tribute: ["tribute {}", field]
  to-hand: ["put {} into the hand", field]
  to-deck: ["return {} to the deck", field]
  special-summon: ["special summon {}", graveyard]
  normal-summon: ["normal summon or set {}", hand]
  fusion-summon: ["fusion summon {}", extra]
  send-materials: ["show {} and send its materials to the graveyard", extra]
  ritual-summon: ["tribute monsters from your hand or field that reach its level, and ritual summon {}", hand]
  set-card: ["set {}", hand]
  change-position: ["change the position of {}", field]
  take-control: ["take control of {}", field]
  swap-control: ["swap control of {}", field]
  equip: ["equip {}", field]
  bind: ["attach this card to {}", field]
  pick: ["pick {}", field]
  transform: ["transform {}", field]

done-to:  # a later instruction speaks of "the banished card"
  {destroy: destroyed, banish: banished, send: sent, discard: discarded, tribute: tributed, to-hand: added, to-deck: returned,
   special-summon: summoned, fusion-summon: summoned, send-materials: shown, equip: equipped}

plain-actions:
  negate-activation: negate that activation
  negate-effect: negate that effect
  negate-summon: negate the summon
  negate-attack: negate the attack
  end-battle-phase: end the battle phase
  toss: call a coin
  win: you win the duel

grants:
  negated: "{} has its effects negated"
  piercing: "{} deals piercing damage"
  direct-attack: "{} may attack directly"
  as-if-berserk: "{} deals battle damage as though its controller were berserk"
  banish-instead: "{} is banished instead of going to the graveyard"
  banish-on-leaving: "{} is banished when it leaves the field"
  needs-no-tribute: "{} needs no tribute"
  tribute-as-yours: "{} may be tributed as if it were yours"
  must-tribute: "{} must be among any tributes"
  gemini-status: "{} has gained its effects"
  extra-summon: "{} may be normal summoned once, besides the turn's normal summon"
  survives-battle: "{} cannot be destroyed by battle"
  survives-one-battle: "once per turn, {} is not destroyed by battle"
  no-battle-damage: "you take no damage from battles of {}"

player-grants:
  survives-battle: "monsters controlled by {} cannot be destroyed by battle"
  no-battle-damage: "no battle damage is dealt to {}"

# What a player cannot do, and what a card then cannot.
deeds:
  activate: [activate, be activated]
  activate-card: [activate, be activated]
  attack: [attack with, attack]
  declare-attack: [declare an attack with, declare an attack]
  be-attacked: [attack, be attacked]
  battle: [enter the battle phase, battle]
  banish: [banish, be banished]
  change-position: [change the position of, change position]
  normal-summon: [normal summon, be normal summoned]
  flip-summon: [flip summon, be flip summoned]
  special-summon: [special summon, be special summoned]
  special-summon-face-up: [special summon face-up, be special summoned face-up]
  set-fighter: [set as a monster, be set]
  set-card: [set as a spell or trap, be set]
  search: ["add from the deck to the hand, draws aside,", be searched for]
  tribute: [tribute, be tributed]
  tribute-summon: [tribute for a summon, be tributed for a summon]
  draw-for-turn: [draw in the draw phase, be drawn]
  be-material: [use as synchro material, be a synchro material]
  be-fusion-material: [use as fusion material, be a fusion material]
  leave-graveyard: [move out of the graveyard by an effect, be moved out of the graveyard by an effect]

done:
  normal-summon: normal summoned
  turn-summon: normal summoned or set a monster
  flip-summon: flip summoned
  special-summon: special summoned
  battle: entered the battle phase

guards:
  not-first-turn: it is not the first turn
  not-battle-forbidden: a battle phase is possible
  battle-lost: a card has lost the battle
  would-take-battle-damage: you would take battle damage
  phase-start: nothing has yet been done in this phase
  attack-made: an attack has been declared in this turn

attacks:
  direct: the attack is direct
  on-a-card: the attack is on a monster
  attack: the attack's target began the battle in attack position
  defense: the attack's target began the battle face-up in defense position
  set: the attack's target began the battle face-down

# A timing point in a sentence, by its title, where the title itself would not do.
points:
  Attack declaration: the attack's declaration
  Answering the summon: right after a summon
  A monster would be summoned: while a monster is being summoned
  Flipping the target: the flip of the attacked monster
  Damage calculation: during damage calculation
  Resolving effects: after damage calculation, when flip effects resolve
  Battle result: after damage calculation, when flip effects resolve
