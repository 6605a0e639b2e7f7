name: Jigen Bakudan
needs-history: whether it has been flipped
effects:
  - {name: flip, when: {flipped: self}, do: {apply: {to: {of: self, face: up}, note: armed}}}
  - name: explode
    when: {standby-phase: you}
    if: {is: {noted: armed}}
    cost: {tribute: self}
    do: {destroy: {side: you, kind: monster, count: all}, as: lost, and: {damage: {atk: lost, value: printed, half: true}}}
