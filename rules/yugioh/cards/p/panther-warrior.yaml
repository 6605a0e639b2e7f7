name: Panther Warrior
nicknames: panther
effects:
  - continuous: {attack-cost: {tribute: {except: self}}}
