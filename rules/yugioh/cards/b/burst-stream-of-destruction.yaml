name: Burst Stream of Destruction
nicknames: burst stream
effects:
  - if: {exists: {side: you, name: Blue-Eyes White Dragon}}
    cost: {forgo: attack, with: {name: Blue-Eyes White Dragon}}
    do: {destroy: {side: opponent, kind: monster, count: all}}
