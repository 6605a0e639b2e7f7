name: Fire Ant Ascator
nicknames: ascator
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    target: {from: graveyard, level: 5}
    do:
      special-summon: target
      with: {negated: true, note: on-loan}
      as: revived
      and: {later: {when: end-phase, until: turn, do: {send: {of: revived, noted: on-loan}}}}
