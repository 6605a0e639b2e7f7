name: Ancient Gear Workshop
effects:
  - {target: {from: graveyard, kind: monster, archetype: Ancient Gear}, do: {to-hand: target}}
