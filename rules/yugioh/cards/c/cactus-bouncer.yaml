name: Cactus Bouncer
limits: no-special-summon
effects:
  - {if: {exists: {race: Plant, except: self}}, continuous: {player: both, cannot: special-summon}}
