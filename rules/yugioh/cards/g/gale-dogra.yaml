name: Gale Dogra
effects:
  - {cost: {pay-life: 3000}, do: {send: {from: extra, kind: monster}}}
