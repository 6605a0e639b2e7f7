name: Shadow-Imprisoning Mirror
nicknames: shadow mirror
effects:
  - continuous: {silence: {kind: monster, from: [monsters, graveyard], card: {attribute: DARK}}}
