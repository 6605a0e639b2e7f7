name: Gora Turtle of Illusion
effects:
  - continuous:
      - silence: {kind: [spell, trap], by: opponent, targets: self}
      - {to: {side: opponent, from: spells, attached-to: self}, negated: true}
