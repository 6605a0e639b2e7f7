name: Release Restraint
effects:
  - {cost: {tribute: {name: Gearfried the Iron Knight}}, do: {special-summon: {from: [hand, deck], name: Gearfried the Swordmaster}}}
