name: Grave Protector
known-wrong: >-
  The order of the board decides here against a card that banishes the same monster, though by its rulings Banisher of the Light
  prevails and Lesser Fiend does not.
effects:
  - continuous: {to: {kind: monster}, instead: {of: going-to-graveyard, cause: battle, goes: deck}}
