name: Mausoleum of the Emperor
effects:
  - from: field
    either-player: true
    one-of:
      - {name: one, cost: {pay-life: 1000}, do: {normal-summon: {}, sparing: 1, as-own: true}}
      - {name: two, cost: {pay-life: 2000}, do: {normal-summon: {}, sparing: 2, as-own: true}}
  - {name: play}
