name: Great Dezard
needs-history: how many monsters it has destroyed by battle
effects:
  - if: {compare: &wins {how-often: {destroys-by-battle: self, within: face-up}}, min: 1}
    continuous: {silence: {kind: [spell, trap], targets: self}}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - if: {compare: *wins, min: 2}
    cost: {tribute: self}
    do: {special-summon: {from: [hand, deck], name: Fushioh Richie}}
