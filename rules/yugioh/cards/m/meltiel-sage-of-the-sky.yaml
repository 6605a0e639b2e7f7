name: Meltiel, Sage of the Sky
effects:
  - use: after-each
    card: {kind: trap, card: {subtype: counter}}
    do: {gain-life: 1000, and: {destroy: {side: opponent}, if: {exists: {name: The Sanctuary in the Sky}}}}
