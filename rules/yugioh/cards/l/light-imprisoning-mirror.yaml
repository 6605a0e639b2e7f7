name: Light-Imprisoning Mirror
nicknames: [light mirror, lim]
effects:
  - continuous: {silence: {kind: monster, from: [monsters, graveyard], card: {attribute: LIGHT}}}
