name: Fushioh Richie
limits: no-normal-summon
summoned-only: {by: {name: Great Dezard}, first: true}
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - continuous: {silence: {kind: [spell, trap], targets: self}}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - {name: revive, when: {flipped: self}, optional: true, target: {from: graveyard, race: Zombie}, do: {special-summon: target}}
errata:
  - from: unknown
    erratum: Its negation is a chain link.
    revise:
      2: null
      3:
        automatic: null
        when: null
        mandatory: true
        answers: {kind: [spell, trap], card-activation: true, targets: self}
        do: {negate-activation: true, and: {destroy: answered}}
