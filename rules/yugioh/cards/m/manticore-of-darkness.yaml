name: Manticore of Darkness
nicknames: manticore
effects:
  - when: [end-phase, {discarded: self, cause: rule}]
    counts-as: mandatory
    from: graveyard
    optional: true
    repeatable: true
    if: {is: {past: sent-to-graveyard}}
    cost: {send: {from: [hand, monsters], side: you, race: &beasts [Beast, Beast-Warrior, Winged Beast], hidden: true}}
    do: {special-summon: self}
errata:
  - until: 2005-08-31
    erratum: It can also be used after it is discarded for the hand limit.
    revise: {1: {when: [end-phase, {discarded: self, cause: rule}]}}
  - from: unknown
    erratum: A monster that it sends from the field must be face-up, and a discard for the hand limit is too late for it.
    revise: {1: {when: end-phase, counts-as: null, cost: {send: {from: [hand, monsters], side: you, race: *beasts, not: {position: set}}}}}
