name: Alien Ammonite
effects:
  - when: {summoned: self, how: normal}
    optional: true
    target: {from: graveyard, archetype: Alien, level: {max: 4}}
    do:
      special-summon: target
      with: {note: borrowed}
      as: revived
      and: {later: {when: end-phase, do: {destroy: {of: revived, noted: borrowed}}}}
