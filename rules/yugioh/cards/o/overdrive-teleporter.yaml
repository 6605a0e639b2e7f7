name: Overdrive Teleporter
limits: no-special-summon
effects:
  - {limit: stay, cost: {pay-life: 2000}, do: {special-summon: {from: deck, race: Psychic, level: 3, count: 2}}}
