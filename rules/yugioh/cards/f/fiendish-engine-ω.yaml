name: Fiendish Engine Ω
remembers:
  overheated: has gained ATK by its own effect this turn
effects:
  - {name: token, when: {end-phase: you}, do: {summon-token: Engine Token, position: attack}}
  - {name: boost, limit: turn, do: {apply: {gain: {atk: 1000}, note: overheated, until: turn}}}
  - {name: burn-out, when: end-phase, if: {is: {noted: overheated}}, do: {destroy: self}}
