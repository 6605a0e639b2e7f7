name: Horus the Black Flame Dragon LV4
known-wrong:
  with: Interdimensional Matter Transporter
  says: After Interdimensional Matter Transporter it forgets here that it destroyed a monster, though by its ruling it can still level up.
effects:
  - continuous: {immune: {against: control-change}}
  - when: end-phase
    optional: true
    if: {is: {past: {destroys-by-battle: any, within: [turn, face-up]}}}
    cost: {send: self}
    do: {special-summon: {from: [hand, deck], name: Horus the Black Flame Dragon LV6}}
