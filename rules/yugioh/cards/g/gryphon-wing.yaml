name: Gryphon Wing
effects:
  - answers: {by: opponent, card-activation: true, card: {name: Harpie's Feather Duster}}
    do: {negate-effect: true, and: {destroy: {side: opponent, kind: [spell, trap], count: all}}}
