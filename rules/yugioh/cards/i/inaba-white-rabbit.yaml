name: Inaba White Rabbit
limits: no-special-summon
effects:
  - name: return
    when: end-phase
    if: {is: {past: [{summoned: any, how: normal, within: [turn, face-up]}, {flipped: any, within: [turn, face-up]}]}}
    do: {to-hand: self}
  - continuous: {direct-attack: true, attack-targets: {direct: only}}
