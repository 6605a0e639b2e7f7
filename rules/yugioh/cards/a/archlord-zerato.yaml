name: Archlord Zerato
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, if: {exists: {name: The Sanctuary in the Sky}}, cost: {tribute: {name: Warrior of Zera, face: up}}}
  - if: &sanctuary {exists: {side: you, name: The Sanctuary in the Sky}}
    cost: {discard: {attribute: LIGHT}, to: graveyard}
    do: {destroy: {side: opponent, kind: monster, count: all}, if: *sanctuary, required: true}
