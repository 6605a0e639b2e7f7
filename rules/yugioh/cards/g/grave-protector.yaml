name: Grave Protector
effects:
  - continuous: {to: {kind: monster}, instead: {of: going-to-graveyard, cause: battle, goes: deck}}
