name: Over Destiny
effects:
  - target: {from: graveyard, kind: monster, archetype: Destiny HERO}
    do:
      special-summon: {from: deck, archetype: Destiny HERO, level: {max: {level: {of: target, from: graveyard}, over: 2}}}
      with: {note: on-loan}
      as: hero
      and: {later: {when: end-phase, do: {destroy: {of: hero, noted: on-loan}}}}
