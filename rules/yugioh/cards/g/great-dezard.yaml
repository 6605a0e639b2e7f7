name: Great Dezard
needs-history: how many monsters it has destroyed by battle
effects:
  - if: {compare: &wins {how-often: {destroys-by-battle: self, within: face-up}}, min: 1}
    mandatory: true
    answers: {kind: [spell, trap], card-activation: true, targets: self}
    do: {negate-activation: true, and: {destroy: answered}}
  - if: {compare: *wins, min: 2}
    cost: {tribute: self}
    do: {special-summon: {from: [hand, deck], name: Fushioh Richie}}
