name: Shadow-Imprisoning Mirror
effects:
  - continuous: {silence: {kind: monster, from: [monsters, graveyard], card: {attribute: DARK}}}
