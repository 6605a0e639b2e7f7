name: Ancient Sacred Wyvern
synchro: {tuner: {attribute: LIGHT}}
effects:
  - continuous: {gain: {atk: {life: you, minus: {life: opponent}}}}
  - {when: {destroyed-by-battle: self}, from: graveyard, optional: true, cost: {pay-life: 1000}, do: {special-summon: self}}
