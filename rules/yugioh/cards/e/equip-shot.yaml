name: Equip Shot
known-wrong: Its battle is fought after the whole chain here, though by its ruling the damage step comes as it resolves.
effects:
  - during: battle
    if: {not: {happened: {battle-phase-ends: any, within: phase}}}
    targets:
      equipment: {equipped: true, attached-to: {side: you, position: attack}}
      foe: {side: opponent, position: attack, where: {exists: {of: equipment, could-equip: candidate}}}
    do:
      pick: {kind: monster, where: {exists: {of: equipment, attached-to: candidate}}}
      as: bearer
      and:
        equip: equipment
        to: {of: foe, face: up}
        and:
          later:
            when: chain-resolved
            do:
              if:
                - exists: {of: [bearer, foe], side: turn-player, free-to-attack: true, any: [{position: attack}, {granted: attack-in-defense}]}
                - {exists: {of: bearer, side: you}}
                - {exists: {of: foe, side: opponent}}
              do:
                - apply: {player: both, cannot: activate, until: damage-calculation}
                - {battle: {of: [bearer, foe], side: turn-player}, on: {of: [bearer, foe]}, at-once: true}
