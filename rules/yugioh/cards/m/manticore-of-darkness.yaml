name: Manticore of Darkness
nicknames: manticore
effects:
  - when: end-phase
    from: graveyard
    optional: true
    repeatable: true
    if: {is: {past: sent-to-graveyard}}
    cost: {send: {from: [hand, monsters], side: you, race: &beasts [Beast, Beast-Warrior, Winged Beast], hidden: true}}
    do: {special-summon: self}
errata:
  - from: unknown
    erratum: A monster that it sends from the field must be face-up.
    revise: {1: {cost: {send: {from: [hand, monsters], side: you, race: *beasts, not: {position: set}}}}}
