name: Trident Dragion
limits: no-special-summon
synchro: {tuner: {race: Dragon}, others: {race: Dragon}}
effects:
  - when: {summoned: self, how: synchro}
    optional: true
    target: {side: you, except: self, count: {max: 2}}
    do: {destroy: target, as: lost, and: {apply: {to: {of: self, face: up}, attacks: {count: lost, plus: 1}, until: turn}}}
