name: Grave Protector
note: >-
  Against a card that banishes the same monster the order of the board decides. By its rulings Banisher of the Light prevails over
  it, and Lesser Fiend does not.
effects:
  - continuous: {to: {kind: monster}, instead: {of: going-to-graveyard, cause: battle, goes: deck}}
