name: Fake Hero
effects:
  - do:
      special-summon: {from: hand, kind: monster, archetype: Elemental HERO}
      with: {cannot: attack, note: on-loan}
      as: hero
      and: {later: {when: end-phase, do: {to-hand: {of: hero, noted: on-loan}}}}
