name: Great Long Nose
limits: no-special-summon
effects:
  - use: spirit
  - {name: skip, when: {deals-battle-damage: self}, do: {skip: battle, player: opponent}}
