name: Beast Machine King Barbaros Ür
effects:
  - procedure: own
    cost:
      - banish: {from: [hand, monsters, graveyard], side: you, race: Machine, except: self}
      - banish: {from: [hand, monsters, graveyard], side: you, race: Beast-Warrior, except: self}
  - continuous: {player: opponent, instead: {of: damage, cause: battle, other: self}}
