name: Cyber-Stein
nicknames: stein
effects:
  - {cost: {pay-life: 5000}, do: {special-summon: {from: extra, subtype: fusion}, position: attack}}
