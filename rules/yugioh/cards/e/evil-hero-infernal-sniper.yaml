name: Evil HERO Infernal Sniper
fusion: [{name: Elemental HERO Clayman}, {name: Elemental HERO Burstinatrix}]
summoned-only: {how: fusion, by: {name: [Dark Fusion, Dark Calling]}}
effects:
  - continuous: {immune: {against: destruction, by-card: {kind: spell}}}
  - {when: {standby-phase: you}, if: &aiming {is: {face: up, position: defense}}, do: {damage: 1000, if: *aiming}}
