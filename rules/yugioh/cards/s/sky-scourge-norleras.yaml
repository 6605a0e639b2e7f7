name: Sky Scourge Norleras
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    cost:
      - banish: {from: graveyard, attribute: LIGHT, race: Fairy}
      - banish: {from: graveyard, attribute: DARK, race: Fiend, count: 3}
  - cost: {pay-life: 1000}
    do: {send: {from: [hand, field], side: both, count: all}, and: {draw: 1, required: true}}
errata:
  - from: unknown
    erratum: The draw comes after the sending, and not with it.
    revise: {2: {do: {send: {from: [hand, field], side: both, count: all}, then: {draw: 1, required: true}}}}
