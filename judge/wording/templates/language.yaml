# English for the words of the effect language. In a phrase, {} is what the word is given, or else the game's kind of fighter.
references:
  self: this card
  target: the target
  host: the attached {}
  answered: that card
  paid: the cards paid
  subject: that card
  victim: the beaten {}
  materials: the cards used for its summon
  being-summoned: the {} being summoned
  attacker: the attacker
  attack-target: the attacked {}
  battlers: the two battling cards
  opposing-battler: the {} it battles
  your-battler: your battling {}
  their-battler: the opponent's battling {}
  it: it

players:
  you: you
  opponent: the opponent
  both: each player
  turn-player: the turn player
  that-player: that player
  any: a player

# A flag of a selector, as what a card is or does.
flags:
  attacked: has attacked this turn
  attacked-unnegated: has declared an attack that was not negated
  being-tributed: is being tributed for the summon
  banishes-itself: would have been banished anyway on leaving the field
  attacking: is still attacking
  battled: has battled this turn
  doomed: has lost the battle
  equipped: is an equip card
  negated: has its effects negated
  spent: is about to go to the graveyard
  yours: is under your control
  summonable: can be special summoned
  normal-summonable: could be normal summoned
  transformable: can still transform
  sendable: can go to the graveyard
  banishable: can be banished
  searchable: can be added to the hand
  gemini-status: has gained its effects

opposites:  # where "not" would not do
  attacking: is no longer attacking
  doomed: has not lost a battle
  negated: is not negated
  spent: will stay on the field
  transformable: cannot transform

# Actions whose value is a selector, with the zone that it defaults to.
on-cards:
  destroy: ["destroy {}", field]
  banish: ["banish {}", field]
  send: ["send {} to the graveyard", field]
  return-to-graveyard: ["return {} to the graveyard", banished]
  discard: ["discard {}", hand]
  tribute: ["tribute {}", field]
  to-hand: ["return {} to the hand", field]
  to-deck: ["return {} to the deck", field]
  special-summon: ["special summon {}", graveyard]
  normal-summon: ["normal summon or set {}", hand]
  fusion-summon: ["fusion summon {}", extra]
  send-materials: ["show {} and send its materials to the graveyard", extra]
  ritual-summon: ["ritual summon {}, tributing monsters from your hand or field that reach its level", hand]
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
  win: win the duel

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
  no-battle-damage: "you take no damage from {}'s battles"

player-grants:
  survives-battle: "no {fighter} controlled by {} can be destroyed by battle"
  no-battle-damage: "no battle damage is dealt to {}"

# What a player cannot do; what a card then cannot; and to what, if the effect names no cards.
deeds:
  activate: [activate, be activated, cards or effects]
  activate-card: [activate, be activated, cards]
  attack: [attack with, attack, "any {}"]
  declare-attack: [declare an attack with, declare an attack, "any {}"]
  be-attacked: [attack, be attacked, "any {}"]
  battle: [enter the battle phase, battle, ""]
  banish: [banish, be banished, cards]
  change-position: [change the position of, change position, "any {}"]
  normal-summon: [normal summon, be normal summoned, "{}s"]
  flip-summon: [flip summon, be flip summoned, "{}s"]
  special-summon: [special summon, be special summoned, "{}s"]
  special-summon-face-up: [special summon face-up, be special summoned face-up, "{}s"]
  set-fighter: [set, be set, "{}s"]
  set-card: [set, be set, spells or traps]
  search: ["add {} from the deck to the hand, except by drawing", be searched for, cards]
  tribute: [tribute, be tributed, cards]
  tribute-summon: ["tribute {} for a summon", be tributed for a summon, "{}s"]
  draw-for-turn: [make the normal draw, be drawn, ""]
  be-material: ["use {} as synchro material", be a synchro material, "{}s"]
  be-fusion-material: ["use {} as fusion material", be a fusion material, "{}s"]
  leave-graveyard: ["move {} out of the graveyard by an effect", be moved out of the graveyard by an effect, cards]

periods:  # what an "until" counts, where that is no span of time
  skipped-draw: draw phase

done:
  normal-summon: normal summoned
  turn-summon: normal summoned or set a monster
  flip-summon: flip summoned
  special-summon: special summoned
  battle: entered the battle phase

guards:  # when it holds, and when it does not
  first-turn: [it is the first turn, it is not the first turn]
  battle-forbidden: [no battle phase is possible, a battle phase is possible]
  battle-lost: ["a {} has lost the battle", "no {} has lost the battle"]
  would-take-battle-damage: [you would take battle damage, you would take no battle damage]
  phase-start: [nothing has yet been done in this phase, something has been done in this phase]
  attack-made: [an attack has been declared this turn, no attack has been declared this turn]

attacks:
  direct: direct
  on-a-card: on a {}

attacked-while:
  attack: in attack position
  defense: face-up in defense position
  set: face-down

causes:
  effect: by an effect
  cost: as a cost
  summon: for a summon
  substitute: as a substitute

moments:  # a ruleset's words for a moment, where a card's text has plainer ones
  is about to have damage calculated: battles and damage is about to be calculated
  is having damage calculated: battles and damage is being calculated
  has had damage calculated: battles and damage has been calculated

# A timing point in a sentence, by its title, where the title itself would not do.
points:
  Attack declaration: the attack's declaration
  Answering the summon: right after a summon
  A monster would be summoned: while a monster is being summoned
  Flipping the target: the flip of the attacked monster
  Damage calculation: during damage calculation
  Resolving effects: after damage calculation, when flip effects resolve
  Battle result: after damage calculation, when flip effects resolve
