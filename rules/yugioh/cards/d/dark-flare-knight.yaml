name: Dark Flare Knight
fusion: [{name: Dark Magician}, {name: Flame Swordsman}]
effects:
  - continuous: {instead: {of: damage, cause: battle}}
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {special-summon: {from: [hand, deck], name: Mirage Knight}}}
