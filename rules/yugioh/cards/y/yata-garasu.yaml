name: Yata-Garasu
limits: no-special-summon
effects:
  - use: spirit
  - {name: skip, when: {deals-battle-damage: self}, do: {skip: draw, player: opponent}}
