name: Horus the Black Flame Dragon LV6
effects:
  - continuous: {immune: {against: effects, by-card: {kind: spell}}}
  - when: end-phase
    optional: true
    if: {is: {past: {destroys-by-battle: any, within: [turn, face-up]}}}
    cost: {send: self}
    do: {special-summon: {from: [hand, deck], name: Horus the Black Flame Dragon LV8}}
