name: Cyberdark Impact!
effects:
  - if:
      - may: special-summon
      - exists: {from: extra, name: Cyberdark Dragon}
      - &parts {compare: {count: {<<: &at-hand {from: [hand, field, graveyard], side: you, hidden: true}, name: [Cyberdark Horn, Cyberdark Edge, Cyberdark Keel]}, distinct: true}, min: 3}
      - any: [{room: monsters}, {exists: {side: you, kind: monster, hidden: true, name: [Cyberdark Horn, Cyberdark Edge, Cyberdark Keel]}}]
    do:
      to-deck: {<<: *at-hand, name: [Cyberdark Horn, Cyberdark Edge, Cyberdark Keel], count: 3, distinct: name}
      then: {special-summon: {from: extra, name: Cyberdark Dragon}, as-its-own-way: fusion}
