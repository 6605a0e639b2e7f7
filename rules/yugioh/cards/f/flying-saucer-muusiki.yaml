name: Flying Saucer Muusik'i
effects:
  - when: {about-to-draw: you}
    optional: true
    if: {not: {granted: instead-of-drawing}}
    cost: {apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}}
    do: {to-hand: {from: deck, archetype: Alien}, if: {is: {face: up}}, required: true}
