name: Mysterious Triangle
effects:
  - target: {kind: monster, counters: A}
    do:
      destroy: {of: target, counters: A}
      then:
        special-summon: {from: deck, archetype: Alien, level: 4}
        optional: true
        as: alien
        and: {later: {when: end-phase, do: {destroy: {of: alien, face: up}}}}
