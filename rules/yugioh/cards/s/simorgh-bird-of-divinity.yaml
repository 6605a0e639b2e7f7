name: Simorgh, Bird of Divinity
limits: no-special-summon
effects:
  - from: hand
    always: true
    continuous:
      to: {kind: monster, hidden: true, not: {attribute: WIND}}
      as-material: {for: tribute, of: {same: {name: self}}, never: true}
  - when: end-phase
    do:
      if: {is: {face: up}}
      do: {who: both, damage: {number: 1000, minus: {count: {side: you, kind: [spell, trap]}, times: 500}, at-least: 0}, player: you}
