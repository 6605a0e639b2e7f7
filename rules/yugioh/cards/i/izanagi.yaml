name: Izanagi
effects:
  - {procedure: own, cost: {banish: {from: hand, subtype: spirit}}}
  - continuous: {to: {side: you, kind: monster, subtype: spirit}, effects-of: {card: self, named: return}}
  - name: return
    when: end-phase
    optional: true
    if: {is: {subtype: spirit, past: [{summoned: any, how: [normal, flip], within: [turn, face-up]}, {flipped: any, within: [turn, face-up]}]}}
    do: {to-hand: self}
