name: Fifth Hope
effects:
  - target: {from: graveyard, archetype: Elemental HERO, count: 5}
    pledge: {apply: {note: last-card}, if: {none: {from: [hand, field], side: you, except: self}}}
    do:
      to-deck: target
      if: {compare: {count: {of: target, from: graveyard}}, min: 5}
      required: true
      then: {draw: 3, if: {compare: {noted: last-card}, min: 1}, else: {draw: 2}}
