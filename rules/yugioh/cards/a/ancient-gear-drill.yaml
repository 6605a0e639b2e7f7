name: Ancient Gear Drill
effects:
  - if: {exists: {side: you, kind: monster, archetype: Ancient Gear}}
    cost: {discard: {count: 1}}
    do:
      set-card: {from: deck, kind: spell}
      as: drilled
      and: {apply: {to: drilled, cannot: [activate, pay-with], even-face-down: true, into-graveyard: true, until: turn}}
errata:
  - from: unknown
    erratum: The set card only cannot be activated in that turn, and may pay a cost.
    revise:
      1:
        do:
          set-card: {from: deck, kind: spell}
          as: drilled
          and: {apply: {to: drilled, cannot: activate-card, even-face-down: true, until: turn}}
