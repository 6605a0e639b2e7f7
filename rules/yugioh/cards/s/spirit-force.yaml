name: Spirit Force
effects:
  - when: damage-calculation
    turn: opponent
    if: would-take-battle-damage
    do:
      apply: {player: you, instead: {of: damage, cause: battle}, until: damage-step}
      then: {to-hand: {from: graveyard, race: Warrior, subtype: tuner, def: {max: 1500}}, optional: true}
