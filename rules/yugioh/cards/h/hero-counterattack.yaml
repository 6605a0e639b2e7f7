name: Hero Counterattack
effects:
  - when: {destroyed-by-battle: {archetype: Elemental HERO}, player: you}
    if: {may: special-summon}
    do:
      reveal: {from: hand, random: true}
      as: seen
      then:
        destroy: {side: opponent, kind: monster}
        if: {exists: {of: seen, kind: monster, archetype: Elemental HERO}}
        and: {special-summon: seen, else: {destroy: seen}}
