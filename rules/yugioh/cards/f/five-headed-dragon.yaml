name: Five-Headed Dragon
nicknames: [fhd, fgd]
limits: no-special-summon
fusion: [{race: Dragon, count: 5}]
effects:
  - continuous: {immune: {against: destruction, cause: battle, other: {attribute: [DARK, EARTH, WATER, FIRE, WIND]}}}
