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
errata:
  - from: unknown
    erratum: It needs an Elemental HERO in your hand.
    revise: {1: {if: [{may: special-summon}, {exists: {from: hand, archetype: Elemental HERO}}]}}
