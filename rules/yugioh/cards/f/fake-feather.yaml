name: Fake Feather
effects:
  - cost: {send: {from: hand, kind: monster, archetype: Blackwing}}
    targets: {trap: {from: graveyard, side: opponent, kind: trap, subtype: normal}}
    do: {perform: trap, conditions: true, late-targets: true}
errata:
  - from: unknown
    erratum: The targets of the copied effect are picked on activation.
    revise: {1: {do: {perform: trap, conditions: true}}}
