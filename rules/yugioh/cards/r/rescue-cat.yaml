name: Rescue Cat
nicknames: cat
effects:
  - cost: {send: self}
    do:
      special-summon: {from: deck, race: Beast, level: {max: 3}, count: 2}
      as: beasts
      and: {later: {when: end-phase, do: {destroy: {of: beasts, face: up}}}}
errata:
  - from: 2017-03-30
    erratum: Once per turn by name, and the Beasts' effects are negated.
    revise:
      1:
        limit: {per: turn, by-name: true}
        do:
          special-summon: {from: deck, race: Beast, level: {max: 3}, count: 2}
          with: {negated: true}
          as: beasts
          and: {later: {when: end-phase, do: {destroy: {of: beasts, face: up}}}}
