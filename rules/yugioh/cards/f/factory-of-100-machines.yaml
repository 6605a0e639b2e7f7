name: Factory of 100 Machines
effects:
  - counts-as: spell-stats
    target: {side: you, race: Machine}
    do:
      banish: {from: graveyard, kind: monster, archetype: Morphtronic, count: all}
      as: parts
      and: {apply: {to: {of: target, face: up}, gain: {atk: {count: parts, times: 200}}, until: end-phase}}
