name: Ryu Senshi
fusion: [{name: Warrior Dai Grepher}, {name: Spirit Ryu}]
no-substitutes: true
effects:
  - answers: {kind: trap, card-activation: true, card: {subtype: normal}}
    cost: {pay-life: 1000}
    do: {negate-effect: true, if: {is: {face: up}}}
  - continuous: [{silence: {kind: spell, targets: self}}, {to: &spells {kind: spell, attached-to: self}, negated: true}]
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - {automatic: true, if: {exists: *spells}, do: {destroy: {<<: *spells, count: all}}}
