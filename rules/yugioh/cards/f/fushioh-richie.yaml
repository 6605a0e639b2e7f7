name: Fushioh Richie
limits: no-normal-summon
summoned-only: {by: {name: Great Dezard}, first: true}
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - mandatory: true
    answers: {kind: [spell, trap], card-activation: true, targets: self}
    do: {negate-activation: true, and: {destroy: answered}}
  - {name: revive, when: {flipped: self}, optional: true, target: {from: graveyard, race: Zombie}, do: {special-summon: target}}
