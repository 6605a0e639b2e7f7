name: Double-Edged Sword Technique
effects:
  - if: {compare: {free-slots: monsters}, min: 2}
    target: {from: graveyard, kind: monster, archetype: Six Samurai, count: 2}
    do:
      special-summon: target
      position: attack
      as: revived
      and:
        later:
          when: end-phase
          do: {destroy: {of: revived, face: up}, as: gone, and: {damage: {atk: gone, value: last}, player: you}}
