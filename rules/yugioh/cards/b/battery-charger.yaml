name: Battery Charger
effects:
  - {cost: {pay-life: 500}, target: {from: graveyard, kind: monster, archetype: Batteryman}, do: {special-summon: target}}
